"""Runs a C or C++ program in gdb, and logs its calls and lines. src/runner/log.rs has the protocol.

Stepping would walk into the C library, so each line has a breakpoint that never really stops.
"""

from __future__ import annotations

import os
import signal

import gdb

SETTINGS = (
    "startup-with-shell off",
    "disable-randomization off",
    "backtrace past-main on",
    "breakpoint always-inserted on",
    "print elements 60",
    "print address off",
)
REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)


def is_letter(kind: gdb.Type) -> bool:
    return kind.strip_typedefs().unqualified().name == "char"


def described(value: gdb.Value) -> tuple[str, str]:
    """Its text, and its address if that is what tells it from others."""
    kind = value.type.strip_typedefs()
    if kind.code in REFERENCES:
        target = value.referenced_value()
        text = described(target)[0]
        is_thing = target.type.strip_typedefs().code == gdb.TYPE_CODE_STRUCT and "string" not in str(target.type)
        return text, str(int(target.address)) if is_thing and target.address else ""
    if is_letter(kind) and int(value) >= ord(" "):
        return chr(int(value)), ""
    if kind.code == gdb.TYPE_CODE_PTR and is_letter(kind.target()):
        return value.string("utf-8", "replace")[:60], ""
    if kind.code == gdb.TYPE_CODE_PTR:
        return f"@{int(value) & 0xFFFF:04x}", str(int(value))
    text = str(value)
    return (text.rsplit(" = ", 1)[-1] if text.startswith("std::") else text).strip('"')[:60], ""


def argument(symbol: gdb.Symbol, frame: gdb.Frame) -> str:
    try:
        text, identity = described(symbol.value(frame))
    except gdb.error:
        text, identity = "?", ""
    return f"\t{symbol.name}\t{' '.join(text.split())}\t{identity}"


def function_at(address: int) -> gdb.Block | None:
    block = gdb.block_for_pc(address)
    while block is not None and block.function is None:
        block = block.superblock
    return block


class Recorder:
    def __init__(self) -> None:
        self.log = os.open(os.environ["HANOI_TUI_LOG"], os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
        self.printed = 0
        # For each open call, its caller's stack pointer.
        self.open: list[int] = []
        self.is_entering = True

    def tell(self, kind: str, fields: str = "") -> None:
        os.write(self.log, f"{kind}\t{self.printed}{fields}\n".encode(errors="replace"))

    def stop(self, line: int, function: gdb.Block) -> None:
        frame = gdb.newest_frame()
        caller = frame.older()
        base = int(caller.read_register("sp")) if caller else 0
        # A function's last stop is its closing brace, so what was printed since is its caller's.
        while len(self.open) > 1 and self.open[-1] < base + self.is_entering:
            self.open.pop()
            self.tell("return")
        self.printed = os.stat(os.environ["HANOI_TUI_OUTPUT"]).st_size
        if self.is_entering and function.function:
            self.open.append(base)
            name = function.function.name.split("(")[0].split("::")[-1]
            parameters = [symbol for symbol in function if symbol.is_argument and symbol.name != "this"]
            arguments = "".join(argument(symbol, frame) for symbol in parameters)
            self.tell("call", f"\t{function.function.line or line}\t{name}{arguments}")
        self.is_entering = False
        self.tell("line", f"\t{line}")


class Line(gdb.Breakpoint):
    def __init__(self, recorder: Recorder, address: int, line: int, function: gdb.Block) -> None:
        super().__init__(f"*{address}", internal=True)
        self.recorder, self.line, self.function = recorder, line, function
        self.is_first = address == function.start

    def stop(self) -> bool:
        # At a function's first instruction, its arguments are not yet in their places.
        if self.is_first:
            self.recorder.is_entering = True
        else:
            self.recorder.stop(self.line, self.function)
        return False


def end_like_the_program(event: gdb.StopEvent | gdb.ExitedEvent) -> None:
    if isinstance(event, gdb.SignalEvent):
        gdb.execute("kill")
        number = getattr(signal, event.stop_signal, signal.SIGABRT)
        signal.signal(number, signal.SIG_DFL)
        os.kill(os.getpid(), number)
    os._exit(getattr(event, "exit_code", 1))


def main() -> None:
    for setting in SETTINGS:
        gdb.execute(f"set {setting}")
    # hanoi-tui stops and resumes us on Ctrl-Z, which must not look like the program's end.
    gdb.execute("handle SIGSTOP SIGCONT nostop noprint nopass")
    gdb.execute("start")
    recorder, start = Recorder(), gdb.newest_frame().find_sal()
    lines = {entry.pc: entry.line for entry in start.symtab.linetable() if entry.line}
    for address, line in lines.items():
        function = function_at(address)
        if function:
            Line(recorder, address, line, function)
    function = function_at(start.pc)
    if function:
        recorder.stop(start.line, function)

    endings: list[gdb.StopEvent | gdb.ExitedEvent] = []
    gdb.events.stop.connect(endings.append)
    gdb.events.exited.connect(endings.append)
    gdb.execute("continue")
    end_like_the_program(endings[0])


main()
