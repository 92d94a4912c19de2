CXXFLAGS = -g -Wall

pa3: main.o Board.o
	$(CXX) -o pa3 main.o Board.o

clean:
	rm -f *.o pa3
