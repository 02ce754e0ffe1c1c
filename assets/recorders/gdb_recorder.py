"""Runs a C or C++ program in gdb, and logs its calls, lines and values. src/runner/log.rs has the protocol.

Stepping would walk into the C library, so each line has a breakpoint that never really stops. The program is stopped
only around a function that returns a value, since breakpoints cannot safely be added or removed while it runs.
"""

from __future__ import annotations

import contextlib
import os
import signal
import sys

import gdb

sys.path.insert(0, os.path.dirname(__file__))
from gdb_values import Memory, bare, written
from gdb_variables import Variables

SETTINGS = (
    "startup-with-shell off",
    "disable-randomization off",
    "backtrace past-main on",
    "breakpoint always-inserted on",
    "may-call-functions off",
    "print address off",
)


def function_at(address: int) -> gdb.Block | None:
    block = gdb.block_for_pc(address)
    while block is not None and block.function is None:
        block = block.superblock
    return block


class Call:
    def __init__(self, base: int, variables: Variables) -> None:
        # Its caller's stack pointer, which tells it from the other calls.
        self.base = base
        self.variables = variables
        # Its objects may have been destroyed, so they must not be read again.
        self.is_closing = False
        self.is_awaited = False


class Place:
    """An instruction at which a line begins."""

    def __init__(self, file: int, lines: list[str], line: int, function: gdb.Block) -> None:
        self.file, self.lines, self.line, self.function = file, lines, line, function


class Recorder:
    def __init__(self) -> None:
        self.log = os.open(os.environ["HANOI_TUI_LOG"], os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
        self.printed = 0
        self.memory = Memory()
        self.open: list[Call] = []
        self.is_entering = False
        # The call whose value is to be waited for, once the program has stopped.
        self.to_await: Call | None = None
        # A line that begins where a call returns to. It is told after that call's value.
        self.put_off: Place | None = None

    def write(self, text: str) -> None:
        os.write(self.log, text.encode(errors="replace"))

    def tell(self, kind: str, fields: str = "") -> None:
        self.write(f"{kind}\t{self.printed}{fields}\n")

    def leave(self, fields: str = "") -> None:
        self.open.pop().variables.forget()
        self.tell("return", fields)

    def stop(self, place: Place) -> bool:
        """Returns whether the program must really stop."""
        frame = gdb.newest_frame()
        caller = frame.older()
        base = int(caller.read_register("sp")) if caller else 0
        if self.open and self.open[-1].base < base and self.open[-1].is_awaited:
            self.open[-1].is_awaited = False
            self.put_off = place
            return True
        # A function's last stop is its closing brace, so what was printed since is its caller's.
        while self.open and self.open[-1].base < base + self.is_entering:
            self.leave()
        self.printed = os.stat(os.environ["HANOI_TUI_OUTPUT"]).st_size
        if self.is_entering or not self.open:
            self.enter(place, frame, base)
        call = self.open[-1]
        is_brace = place.line <= len(place.lines) and place.lines[place.line - 1].strip() == "}"
        if not (call.is_closing and is_brace):
            self.write(call.variables.changes(frame, place.line))
        call.is_closing = is_brace
        self.tell("line", f"\t{place.file}\t{place.line}")
        return self.to_await is not None

    def enter(self, place: Place, frame: gdb.Frame, base: int) -> None:
        self.is_entering = False
        symbol = place.function.function
        assert symbol is not None and symbol.type is not None
        call = Call(base, Variables(self.memory, place.lines))
        name = symbol.name.split("(")[0].split("[")[0].split("<")[0].split("::")[-1]
        arguments = call.variables.arguments(place.function, frame)
        self.open.append(call)
        self.tell("call", f"\t{place.file}\t{symbol.line or place.line}\t{name}{arguments}")
        if name != "main" and bare(symbol.type.target()).code != gdb.TYPE_CODE_VOID:
            self.to_await = call

    def finish(self, call: Call, value: gdb.Value | None) -> None:
        if call not in self.open:
            return
        while self.open[-1] is not call:
            self.leave()
        self.leave("" if value is None else "\t" + written(value, self.memory))


class Line(gdb.Breakpoint):
    def __init__(self, recorder: Recorder, address: int, place: Place) -> None:
        super().__init__(f"*{address}", internal=True)
        self.recorder, self.place = recorder, place
        self.is_first = address == place.function.start

    def stop(self) -> bool:
        # At a function's first instruction, its arguments are not yet in their places.
        if self.is_first:
            self.recorder.is_entering = True
            return False
        return self.recorder.stop(self.place)


class Return(gdb.FinishBreakpoint):
    def __init__(self, recorder: Recorder, call: Call) -> None:
        super().__init__(gdb.newest_frame(), internal=True)
        self.recorder, self.call = recorder, call
        call.is_awaited = True

    def stop(self) -> bool:
        self.recorder.finish(self.call, self.return_value)
        # gdb removes this breakpoint only if the program really stops.
        return True


def places() -> dict[int, Place]:
    """Where each line of the student's files begins, by its address."""
    found: dict[int, Place] = {}
    for file, path in enumerate(os.environ["HANOI_TUI_FILES"].split("\n")):
        with open(path, encoding="utf-8", errors="replace") as source:
            lines = source.read().split("\n")
        for table in line_tables(path):
            for entry in table:
                function = function_at(entry.pc) if entry.line else None
                if function and function.function and is_written(function.function, lines):
                    found[entry.pc] = Place(file, lines, entry.line, function)
    return found


def line_tables(path: str) -> list[gdb.LineTable]:
    """The program was built in another copy, so a file is known by its name. A header may have several tables."""
    tables = []
    with contextlib.suppress(gdb.error):
        for start in gdb.decode_line(f"'{os.path.basename(path)}':1")[1] or ():
            if start.symtab and not start.symtab.fullname().startswith("/usr/"):
                tables.append(start.symtab.linetable())
    return tables


def is_written(function: gdb.Symbol, lines: list[str]) -> bool:
    """The compiler adds functions of its own, to set up a file's globals."""
    return 0 < function.line <= len(lines) and not function.name.startswith(("__static", "_GLOBAL"))


def end_like_the_program(event: gdb.StopEvent | gdb.ExitedEvent) -> None:
    if isinstance(event, gdb.SignalEvent):
        gdb.execute("kill")
        number = getattr(signal, event.stop_signal, signal.SIGABRT)
        signal.signal(number, signal.SIG_DFL)
        os.kill(os.getpid(), number)
    os._exit(getattr(event, "exit_code", 1))


def main() -> None:
    for setting in SETTINGS:
        # Not every build of gdb has every setting.
        with contextlib.suppress(gdb.error):
            gdb.execute(f"set {setting}")
    # hanoi-tui stops and resumes us on Ctrl-Z, which must not look like the program's end.
    gdb.execute("handle SIGSTOP SIGCONT nostop noprint nopass")
    gdb.execute("start")
    recorder, start = Recorder(), gdb.newest_frame().pc()
    all_places = places()
    for address, place in all_places.items():
        Line(recorder, address, place)
    if start in all_places:
        recorder.stop(all_places[start])

    events: list[gdb.StopEvent | gdb.ExitedEvent] = []
    gdb.events.stop.connect(events.append)
    gdb.events.exited.connect(events.append)
    while not events or not isinstance(events[-1], (gdb.SignalEvent, gdb.ExitedEvent)):
        events.clear()
        place, recorder.put_off = recorder.put_off, None
        if place:
            recorder.stop(place)
        if recorder.to_await:
            Return(recorder, recorder.to_await)
            recorder.to_await = None
        gdb.execute("continue")
    end_like_the_program(events[-1])


main()
