// What Visual Studio's headers bring along unasked, and so its programs forget to include.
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

#define __int64 long long
#define printf_s printf
#define scanf_s scanf
#define sscanf_s sscanf
#define fprintf_s fprintf
