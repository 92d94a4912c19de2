// pch.cpp: source file corresponding to pre-compiled header
#include "pch.h"
