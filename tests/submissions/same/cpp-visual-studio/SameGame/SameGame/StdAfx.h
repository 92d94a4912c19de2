// stdafx.h : include file for standard system include files
#pragma once

#include "targetver.h"
#include <stdio.h>
#include <stdlib.h>
#include <tchar.h>
#include <fstream>
#include <sstream>
#include <string>
using namespace std;
