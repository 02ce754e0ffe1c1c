/* Runs each draft of a C or C++ program in a process of its own. src/student/runner/drafts.rs has the protocol. */

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* Each edited function chooses its body by this. */
int hanoi_tui_draft;

static long setting(const char *name) { return atol(getenv(name)); }

static void begin_draft(void) {
    const long milliseconds = setting("HANOI_TUI_DRAFT_TIME");
    const struct itimerval time = {{0, 0}, {milliseconds / 1000, (suseconds_t)(milliseconds % 1000 * 1000)}};
    const rlim_t end = (rlim_t)(lseek(1, 0, SEEK_CUR) + setting("HANOI_TUI_DRAFT_OUTPUT"));
    const struct rlimit output = {end, end}, no_core = {0, 0};
    setitimer(ITIMER_PROF, &time, NULL);
    setrlimit(RLIMIT_FSIZE, &output);
    setrlimit(RLIMIT_CORE, &no_core);
    lseek(0, 0, SEEK_SET);
    close(2);
}

static char ending(int status) {
    if (WIFEXITED(status)) return WEXITSTATUS(status) == 0 ? 'e' : 's';
    if (WTERMSIG(status) == SIGPROF) return 't';
    return WTERMSIG(status) == SIGXFSZ ? 'o' : 'f';
}

/* This comes before the program's own start. Only a child returns from it. */
__attribute__((constructor(101))) static void fork_each(void) {
    char *rest = getenv("HANOI_TUI_DRAFTS");
    for (long stops_left = setting("HANOI_TUI_DRAFT_STOPS"); *rest && stops_left > 0;) {
        int status = 0;
        hanoi_tui_draft = (int)strtol(rest, &rest, 10);
        const pid_t child = fork();
        if (child == 0) {
            begin_draft();
            return;
        }
        if (waitpid(child, &status, 0) != child) break;
        const char mark[] = {0, 0x1d, 0, ending(status)};
        if (write(1, mark, sizeof mark) < 0) break;
        stops_left -= ending(status) == 't';
    }
    _exit(0);
}
