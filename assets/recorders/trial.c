/* What gdb and lldb are tried on. src/student/runner/languages/debuggers.rs says why it opens this file. */

#include <stdio.h>

static int can_open(const char *path) {
    return fopen(path, "r") != NULL;
}

int main(void) {
    printf("%d\n", can_open("/proc/version"));
    return 0;
}
