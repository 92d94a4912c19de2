// The standard headers that most submissions include. Reading them takes longer than the student's
// own code does, so boardsh can precompile this file. <cassert> is left out, since it obeys NDEBUG.
#include <ctime>
#include <fstream>
#include <iomanip>
#include <list>
#include <map>
#include <set>
#include <sstream>
#include <unordered_map>
#include <vector>

#include "common.h"
