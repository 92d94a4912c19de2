// stdafx.h : include file for standard system include files
#pragma once

#include "targetver.h"

#include <stdio.h>
#include <tchar.h>

// TODO: reference additional headers your program requires here
#include <conio.h>
#include <stdlib.h>
#include <iostream>
#include <map>
using namespace std;
