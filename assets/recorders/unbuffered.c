/* Linked with a C or C++ program, so that its output appears as each line prints it, and survives a crash. */

#include <errno.h>
#include <signal.h>
#include <stdio.h>

#ifdef __cplusplus
#include <iostream>
/* This outlasts sync_with_stdio(false), which gives cout a buffer of its own. */
static const bool flushes = static_cast<bool>(std::cout << std::unitbuf);
#endif

/* C says nothing when a file is refused: the program exits, or crashes on the NULL from fopen. So this tells the cause. */
__attribute__((destructor)) static void tell_refusal(void) {
    if (errno == EACCES || errno == EPERM) perror(NULL);
}

static void crash(int number) {
    tell_refusal();
    signal(number, SIG_DFL);
    raise(number);
}

__attribute__((constructor)) static void unbuffer(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
    signal(SIGSEGV, crash);
}

/* Built alone with this defined, the file shows that the compiler and its libraries work. */
#ifdef HANOI_TUI_TRIAL
int main(void) { return 0; }
#endif
