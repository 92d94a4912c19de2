// Stands in for the headers that only Visual Studio has, as far as console programs use them.
// Colors, pauses and key presses do nothing.
#ifndef BOARDSH_WINDOWS_H
#define BOARDSH_WINDOWS_H

#include <cstdio>
#include <cstdlib>
#include <cstring>

#define _T(text) text
#define TEXT(text) text
#define STD_OUTPUT_HANDLE 1
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define CP_UTF8 65001
#define _CrtDumpMemoryLeaks() 0
#define _CrtSetDbgFlag(flags) 0
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif

typedef char _TCHAR, TCHAR;
typedef void* HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;

inline HANDLE GetStdHandle(int) { return nullptr; }
inline int SetConsoleTextAttribute(HANDLE, int) { return 1; }
inline int SetConsoleTitle(const char*) { return 1; }
inline int SetConsoleOutputCP(int) { return 1; }
inline void Sleep(DWORD) {}
inline int _getch() { return '\r'; }
inline int getch() { return '\r'; }
inline int _kbhit() { return 1; }

#endif
