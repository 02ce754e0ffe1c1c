/* Stands in for Windows's <conio.h>. Keys come from standard input, and at its end every key is Enter. */
#ifndef HANOI_TUI_CONIO_H
#define HANOI_TUI_CONIO_H

#include <stdio.h>

static inline int getch(void) {
    int key = getchar();
    return key == EOF || key == '\n' ? '\r' : key;
}
static inline int _getch(void) { return getch(); }
static inline int getche(void) { return getch(); }
static inline int _getche(void) { return getch(); }
static inline int kbhit(void) { return 1; }
static inline int _kbhit(void) { return 1; }

/* There is no screen to clear. */
#define clrscr() ((void)0)

#endif
