/* Stands in for <windows.h>, with what console programs use of it. Pauses, colours and the cursor do nothing. */
#ifndef HANOI_TUI_WINDOWS_H
#define HANOI_TUI_WINDOWS_H

/* The real header brings these in, and programs rely on that. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned char BYTE;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef void *HANDLE;
typedef struct { SHORT X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

#define GetStdHandle(...) ((HANDLE)0)
#define GetTickCount() ((DWORD)0)
#define Sleep(...) ((void)0)
#define Beep(...) TRUE
#define SetConsoleCP(...) TRUE
#define SetConsoleOutputCP(...) TRUE
#define SetConsoleTitle(...) TRUE
#define SetConsoleTitleA(...) TRUE
#define SetConsoleTextAttribute(...) TRUE
#define SetConsoleCursorInfo(...) TRUE
#define SetConsoleCursorPosition(...) TRUE

#endif
