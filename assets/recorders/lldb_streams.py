"""Gives a program that lldb starts our own standard streams. lldb can only give it files by their paths."""

from __future__ import annotations

import array
import contextlib
import fcntl
import os
import stat
import termios
import threading

# lldb prints a message when it loads the program, just after this import. It must not pass for the program's.
OUR_OUTPUT = os.dup(1)
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


class Streams:
    def __init__(self) -> None:
        self.output_path = os.environ["HANOI_TUI_OUTPUT"]
        self.errors_path = os.environ["HANOI_TUI_LOG"] + "-errors"
        self.input_path = os.environ["HANOI_TUI_LOG"] + "-input"
        os.mkfifo(self.input_path)
        # With both ends open here, the program can open its end without waiting.
        self.reader = os.open(self.input_path, os.O_RDONLY | os.O_NONBLOCK)
        self.writer = os.open(self.input_path, os.O_WRONLY)
        self.is_from_file = stat.S_ISREG(os.fstat(0).st_mode)
        self.passed_on = 0
        self.has_read = False

    def start(self) -> None:
        """This is called once the program has opened its input."""
        threading.Thread(target=self.pass_input_on, daemon=True).start()

    def pass_input_on(self) -> None:
        # A file's position tells hanoi-tui whether the program has read it, so it is left where it is.
        with contextlib.suppress(OSError):
            while block := os.pread(0, 512, self.passed_on) if self.is_from_file else os.read(0, 512):
                self.passed_on += os.write(self.writer, block)
        os.close(self.writer)

    def note_reading(self) -> None:
        if self.is_from_file and not self.has_read:
            passed_on, waiting = self.passed_on, array.array("i", [0])
            fcntl.ioctl(self.reader, termios.FIONREAD, waiting)
            self.has_read = waiting[0] < passed_on
            os.lseek(0, int(self.has_read), os.SEEK_SET)

    def finish(self) -> None:
        """Leaves our streams as they would be if the program had had them."""
        self.note_reading()
        os.lseek(OUR_OUTPUT, 0, os.SEEK_END)
        with open(self.errors_path, "rb") as errors:
            os.write(2, errors.read(1 << 16))
