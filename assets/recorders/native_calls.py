"""Logs a C or C++ program's calls, lines and values, under either debugger. src/student/runner/log.rs has the protocol.

Stepping would walk into the C library, so each line of the student's has a breakpoint instead.
"""

from __future__ import annotations

import os
import signal
from typing import NamedTuple, NoReturn

from native_debugger import Debugger, Value
from native_values import Memory, written
from native_variables import Variables


class Source(NamedTuple):
    """One of the student's files. It was built in another copy, so it is known by its name."""

    number: int
    name: str
    lines: list[str]


class Function(NamedTuple):
    full_name: str
    line: int
    start: int
    returns_value: bool

    def is_written(self, source: Source) -> bool:
        """The compiler adds functions of its own, to set up a file's globals."""
        is_added = self.full_name.lstrip(":").startswith(("__static", "_GLOBAL", "__cxx"))
        return 0 < self.line <= len(source.lines) and not is_added

    def name(self) -> str:
        return self.full_name.split("(")[0].split("[")[0].split("<")[0].split("::")[-1]


class Place(NamedTuple):
    """An instruction at which a line begins."""

    address: int
    source: Source
    line: int
    function: Function


class Call:
    def __init__(self, base: int, variables: Variables) -> None:
        self.base = base
        self.variables = variables
        # Its objects may have been destroyed, so they must not be read again.
        self.is_closing = False
        self.is_awaited = False


class Recorder:
    def __init__(self, debugger: Debugger) -> None:
        self.log = os.open(os.environ["HANOI_TUI_LOG"], os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
        self.printed = 0
        self.debugger = debugger
        self.memory = Memory(debugger)
        self.open: list[Call] = []
        self.is_entering = False
        # A call that has just begun, and whose value the debugger is to wait for.
        self.to_await: Call | None = None

    def write(self, text: str) -> None:
        os.write(self.log, text.encode(errors="replace"))

    def tell(self, kind: str, fields: str = "") -> None:
        self.write(f"{kind}\t{self.printed}{fields}\n")

    def leave(self, fields: str = "") -> None:
        self.open.pop().variables.forget()
        self.tell("return", fields)

    def stop(self, place: Place) -> None:
        # At a function's first instruction, its arguments are not yet in their places.
        if place.address == place.function.start:
            self.is_entering = True
            return
        base = self.debugger.frame_base()
        # A function's last stop is its closing brace, so what was printed since is its caller's.
        while self.open and self.open[-1].base < base + self.is_entering:
            self.leave()
        self.printed = os.stat(os.environ["HANOI_TUI_OUTPUT"]).st_size
        if self.is_entering or not self.open:
            self.enter(place, base)
        call = self.open[-1]
        is_brace = call.variables.text_of(place.line).strip() == "}"
        if not (call.is_closing and is_brace):
            self.write(call.variables.changes(place.line))
        call.is_closing = is_brace
        self.tell("line", f"\t{place.source.number}\t{place.line}")

    def enter(self, place: Place, base: int) -> None:
        self.is_entering = False
        function = place.function
        call = Call(base, Variables(self.memory, place.source.lines))
        self.open.append(call)
        self.tell("call", f"\t{place.source.number}\t{function.line}\t{function.name()}{call.variables.arguments()}")
        if function.returns_value and function.name() != "main":
            self.to_await = call

    def finish(self, call: Call, value: Value | None) -> None:
        if call not in self.open:
            return
        while self.open[-1] is not call:
            self.leave()
        self.leave("" if value is None else "\t" + written(value, self.memory))


def sources() -> list[Source]:
    found = []
    for number, path in enumerate(os.environ["HANOI_TUI_FILES"].split("\n")):
        with open(path, encoding="utf-8", errors="replace") as file:
            found.append(Source(number, os.path.basename(path), file.read().split("\n")))
    return found


def end_by_signal(number: int) -> NoReturn:
    """Ends the debugger as the program ended, so that hanoi-tui sees the same cause."""
    if number != getattr(signal, "SIGKILL", None):
        signal.signal(number, signal.SIG_DFL)
    os.kill(os.getpid(), number)
    os._exit(1)
