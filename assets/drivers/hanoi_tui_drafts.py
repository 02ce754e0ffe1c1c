"""Runs each draft of a program in a process of its own. src/student/runner/drafts.rs has the protocol."""

from __future__ import annotations

import atexit
import io
import os
import resource
import signal
import sys


def setting(name: str) -> int:
    return int(os.environ[name])


def leave(status: int) -> None:
    """Python's own way out, with its traceback, takes longer than most drafts do."""
    sys.stdout.flush()
    os._exit(status)


def begin_draft() -> None:
    end = os.lseek(1, 0, os.SEEK_CUR) + setting("HANOI_TUI_DRAFT_OUTPUT")
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_FSIZE, (end, end))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.setitimer(signal.ITIMER_PROF, setting("HANOI_TUI_DRAFT_TIME") / 1000)
    os.lseek(0, 0, os.SEEK_SET)
    # Unbuffered, each word is a system call, and most of the time of a draft that prints for ever.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(write_through=False, line_buffering=True)
    sys.excepthook = lambda *_: leave(1)
    atexit.register(leave, 0)


def ending(status: int) -> bytes:
    if os.WIFEXITED(status):
        return b"e" if os.WEXITSTATUS(status) == 0 else b"s"
    limits: dict[int, bytes] = {signal.SIGPROF: b"t", signal.SIGXFSZ: b"o"}
    return limits.get(os.WTERMSIG(status), b"f")


def fork_each() -> bytes:
    """Only a child returns from this, with its draft's source."""
    with open(os.environ["HANOI_TUI_DRAFT_FILE"], "rb") as file:
        sources = file.read().split(b"\0")
    stops_left = setting("HANOI_TUI_DRAFT_STOPS")
    for number in os.environ["HANOI_TUI_DRAFTS"].split():
        child = os.fork()
        if child == 0:
            begin_draft()
            return sources[int(number)]
        letter = ending(os.waitpid(child, 0)[1])
        os.write(1, b"\0\x1d\0" + letter)
        stops_left -= letter == b"t"
        if stops_left == 0:
            break
    os._exit(0)
