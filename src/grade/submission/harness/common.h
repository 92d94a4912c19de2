// What Visual Studio's headers bring along unasked, and so its programs forget to include.
#ifndef BOARDSH_COMMON_H
#define BOARDSH_COMMON_H

#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include "microsoft.h"

#endif
