CXXFLAGS = -std=c++17 -Wall -Iinclude
same: src/driver.cpp src/Pieces.cpp
	$(CXX) $(CXXFLAGS) $^ -o $@
check: src/check_pieces.cpp src/Pieces.cpp
	$(CXX) $(CXXFLAGS) $^ -o $@
