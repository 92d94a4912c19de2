// Tips for Getting Started: use the Solution Explorer window to add/manage files
#ifndef PCH_H
#define PCH_H
#include <windows.h>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <map>
#endif //PCH_H
