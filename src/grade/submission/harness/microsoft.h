// What Visual Studio's library has and the standard does not.
#ifndef BOARDSH_MICROSOFT_H
#define BOARDSH_MICROSOFT_H

#include <strings.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <exception>
#include <string>

// Takes the place of std::exception in a program that gives one a message.
class boardsh_exception : public std::exception {
  public:
    boardsh_exception(const char* text = "Unknown exception", int = 0) : boardsh_text(text) {}
    const char* what() const noexcept override { return boardsh_text.c_str(); }

  private:
    std::string boardsh_text;
};

// The compilers for Windows have the rest already.
#ifndef _WIN32

#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define _int64 long long
#define __cdecl
#define __stdcall
#define __forceinline inline
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define _TRUNCATE (static_cast<std::size_t>(-1))
#define _strdup strdup
#define _stricmp strcasecmp
#define _strcmpi strcasecmp
#define stricmp strcasecmp
#define _strnicmp strncasecmp
#define strnlen_s strnlen
#define strtok_s strtok_r
#define printf_s printf
#define fprintf_s fprintf
#define _snprintf snprintf

typedef int errno_t;

// Visual Studio ends a program whose text does not fit where it is to go.
inline errno_t memcpy_s(void* to, std::size_t room, const void* from, std::size_t count) {
    if (count > room) std::abort();
    std::memcpy(to, from, count);
    return 0;
}

inline errno_t strncpy_s(char* to, std::size_t room, const char* from, std::size_t count) {
    const std::size_t length = strnlen(from, count == _TRUNCATE ? room - 1 : count);
    if (length >= room) std::abort();
    std::memcpy(to, from, length);
    to[length] = '\0';
    return 0;
}

inline errno_t strncat_s(char* to, std::size_t room, const char* from, std::size_t count) {
    const std::size_t used = std::strlen(to);
    return strncpy_s(to + used, room - used, from, count);
}

inline errno_t strcpy_s(char* to, std::size_t room, const char* from) {
    return strncpy_s(to, room, from, std::strlen(from));
}

inline errno_t strcat_s(char* to, std::size_t room, const char* from) {
    return strncat_s(to, room, from, std::strlen(from));
}

template <class... Values>
int sprintf_s(char* to, std::size_t room, const char* format, Values... values) {
    return std::snprintf(to, room, format, values...);
}

inline errno_t _itoa_s(int number, char* to, std::size_t room, int base) {
    std::snprintf(to, room, base == 16 ? "%x" : base == 8 ? "%o" : "%d", number);
    return 0;
}

inline char* _itoa(int number, char* to, int base) {
    _itoa_s(number, to, sizeof "-2147483648", base);
    return to;
}

inline char* itoa(int number, char* to, int base) { return _itoa(number, to, base); }

inline errno_t fopen_s(std::FILE** file, const char* name, const char* mode) {
    *file = std::fopen(name, mode);
    return *file == nullptr ? errno : 0;
}

inline errno_t localtime_s(std::tm* to, const std::time_t* time) {
    return localtime_r(time, to) == nullptr ? EINVAL : 0;
}

inline errno_t ctime_s(char* to, std::size_t room, const std::time_t* time) {
    return strcpy_s(to, room, std::ctime(time));
}

// The room may be left out if the text goes into an array.
#define BOARDSH_FOR_ARRAYS(function)                                   \
    template <std::size_t kRoom, class... Rest>                        \
    int function(char (&to)[kRoom], const char* text, Rest... rest) {  \
        return function(static_cast<char*>(to), kRoom, text, rest...); \
    }
BOARDSH_FOR_ARRAYS(strcpy_s)
BOARDSH_FOR_ARRAYS(strcat_s)
BOARDSH_FOR_ARRAYS(strncpy_s)
BOARDSH_FOR_ARRAYS(strncat_s)
BOARDSH_FOR_ARRAYS(sprintf_s)

template <std::size_t kRoom>
errno_t _itoa_s(int number, char (&to)[kRoom], int base) {
    return _itoa_s(number, to, kRoom, base);
}

// The scanf_s functions take a size after each place for text. The standard ones take only the places.
struct BoardshPlaces {
    void* at[12] = {};
    int count = 0;

    void add() {}

    template <class... Rest>
    void add(void* place, Rest... rest) {
        static_assert(sizeof...(rest) < 12, "boardsh can scan at most 12 values at once");
        at[count++] = place;
        add(rest...);
    }

    template <class... Rest>
    void add(std::size_t, Rest... rest) {
        add(rest...);
    }
};

template <class Scan, class Input, class... Arguments>
int boardsh_scan(Scan scan, Input input, const char* format, Arguments... arguments) {
    BoardshPlaces places;
    places.add(arguments...);
    void** at = places.at;
    return scan(input, format, at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], at[8], at[9], at[10], at[11]);
}

#define sscanf_s(...) boardsh_scan(std::sscanf, __VA_ARGS__)
#define fscanf_s(...) boardsh_scan(std::fscanf, __VA_ARGS__)
#define scanf_s(...) boardsh_scan(std::fscanf, stdin, __VA_ARGS__)

#endif
#endif
