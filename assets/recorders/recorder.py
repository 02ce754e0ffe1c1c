"""Runs a Python program unchanged, and logs its calls and lines. src/runner/log.rs has the protocol."""

from __future__ import annotations

import os
import sys
from opcode import opname
from types import FrameType, ModuleType

TYPE_CHECKING = False  # Importing typing would take longer than most programs do.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

IS_FUNCTION = 0x1
IS_GENERATOR = 0x20
MOST_ITEMS = 12
# The calls that hanoi-tui allows, and room for our own.
DEEPEST = 1200


def shown(value: object, levels: int = 2) -> str:
    """Never calls the program's own __repr__, which might print or fail."""
    if value is None or type(value) in (str, int, float, bool):
        return str(value)[:60] or '""'
    if isinstance(value, dict) or not levels:
        return "{...}" if isinstance(value, dict) else "..."
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(shown(item, levels - 1) for item in value[:MOST_ITEMS]) + "]"
    fields = getattr(value, "__dict__", {}).values()
    return next((field[:60] for field in fields if type(field) is str), type(value).__name__)


def argument(name: str, value: object) -> str:
    identity = "" if isinstance(value, (str, int, float, tuple)) else id(value)
    text = shown(value).replace("\t", " ").replace("\n", " ")
    return f"\t{name}\t{text}\t{identity}"


class Recorder:
    def __init__(self, path: str, log: str) -> None:
        self.path = path
        self.log = os.open(log, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
        self.output = os.dup(1)
        self.open: list[FrameType] = []
        # Calls that an exception has ended stay on the stack, unless the program goes on.
        self.unwound = 0
        self.is_unwinding = False
        # While a generator waits, what is printed belongs to the line that yielded it.
        self.is_waiting = False

    def tell(self, kind: str, fields: str = "") -> None:
        printed = os.lseek(self.output, 0, os.SEEK_CUR)
        text = f"return\t{printed}\n" * self.unwound + f"{kind}\t{printed}{fields}\n"
        self.unwound = 0
        os.write(self.log, text.encode(errors="replace"))

    def on_call(self, frame: FrameType, _event: str, _result: object) -> Callable[..., Any] | None:
        code = frame.f_code
        if code.co_filename != self.path:
            return None
        if code.co_name == "<module>":
            return self.on_step
        if code.co_flags & IS_GENERATOR and frame in self.open:
            self.is_waiting = self.is_waiting and frame is not self.open[-1]
            return self.on_step
        is_comprehension = code.co_name.startswith("<") and code.co_name != "<lambda>"
        if self.is_waiting or is_comprehension or not code.co_flags & IS_FUNCTION:
            return None
        values = frame.f_locals
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        arguments = "".join([argument(name, values.get(name)) for name in names if name != "self"])
        self.open.append(frame)
        self.tell("call", f"\t{code.co_firstlineno}\t{code.co_name}{arguments}")
        return self.on_step

    def on_step(self, frame: FrameType, event: str, _result: object) -> Callable[..., Any]:
        if event == "exception":
            self.is_unwinding = True
        elif event == "line":
            self.is_unwinding = False
            if not self.is_waiting:
                self.tell("line", f"\t{frame.f_lineno}")
        elif self.open and (frame is self.open[-1] or frame in self.open):
            self.leave(frame)
        return self.on_step

    def leave(self, frame: FrameType) -> None:
        code = frame.f_code
        may_yield = code.co_flags & IS_GENERATOR and not self.is_unwinding
        self.is_waiting = bool(may_yield) and not opname[code.co_code[frame.f_lasti]].startswith("RETURN")
        if self.is_waiting:
            return
        while self.open.pop() is not frame:
            self.unwound += 1
        if self.is_unwinding:
            self.unwound += 1
        else:
            self.tell("return")


def show(result: object) -> None:
    """What --call returns counts as printed."""
    if isinstance(result, (list, tuple)) or hasattr(result, "__next__"):
        for item in result:  # type: ignore[attr-defined]
            print(item)
    elif result is not None:
        print(result)


def main() -> None:
    del sys.argv[0]
    path, log, call = sys.argv[0], os.environ.get("HANOI_TUI_LOG"), os.environ.get("HANOI_TUI_CALL")
    with open(path, "rb") as file:
        source = file.read()
    code = compile(source, path, "exec", dont_inherit=True)
    program = ModuleType("hanoi_tui_program" if call else "__main__")
    program.__file__ = path
    # A file with relative imports is run as a part of its package, as `python -m` would run it.
    program.__package__ = os.environ.get("HANOI_TUI_PACKAGE")
    # Its imports are looked for beside it, and not beside this recorder.
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    sys.modules[program.__name__] = program
    if log:
        recorder = Recorder(path, log)
        recorder.tell("call", "\t1\t")
        sys.setrecursionlimit(DEEPEST)
        sys.settrace(recorder.on_call)
    exec(code, vars(program))  # noqa: S102
    if call:
        # It is shown as a line after the last.
        placed = "\n" * len(source.splitlines()) + call
        show(eval(compile(placed, path, "eval", dont_inherit=True), vars(program)))


main()
