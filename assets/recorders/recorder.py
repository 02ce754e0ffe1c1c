"""Runs a Python program unchanged, and logs its calls, lines and values. src/student/runner/log.rs has the protocol."""

from __future__ import annotations

import os
import sys
from opcode import opname
from types import CodeType, FrameType, ModuleType

from hanoi_tui_values import CODE, PLAIN, written

TYPE_CHECKING = False  # Importing typing would take longer than most programs do.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

IS_FUNCTION = 0x1
IS_GENERATOR = 0x20
# The calls that hanoi-tui allows, and room for our own.
DEEPEST = 1200
ABSENT = object()


class Call:
    """An open call, and what the log has been told of its variables."""

    __slots__ = ("frame", "plain", "texts")

    def __init__(self, frame: FrameType | None) -> None:
        self.frame = frame
        self.texts: dict[str, str] = {}
        # The values that cannot change. Others are not kept, since that would keep them alive.
        self.plain: dict[str, object] = {}


class Recorder:
    def __init__(self, path: str, log: str, program: ModuleType) -> None:
        self.path = path
        self.program = vars(program)
        paths = os.environ["HANOI_TUI_FILES"].split("\n")
        self.files = {os.path.normcase(file): index for index, file in enumerate(paths)}
        # Each file name that code has had, with its index if it is the student's.
        self.indices: dict[str, int | None] = {path: 0}
        self.global_names: dict[CodeType, list[str]] = {}
        self.log = os.open(log, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
        self.output = os.dup(1)
        self.open = [Call(None)]
        # Calls that an exception has ended stay on the stack, unless the program goes on.
        self.unwound = 0
        self.is_unwinding = False
        # While a generator waits, what is printed belongs to the line that yielded it.
        self.is_waiting = False

    def tell(self, kind: str, fields: str = "") -> None:
        """Logs an event, after the changes that the running call has made since the last."""
        printed = os.lseek(self.output, 0, os.SEEK_CUR)
        text = f"return\t{printed}\n" * self.unwound + f"{self.changes(self.open[-1])}{kind}\t{printed}{fields}\n"
        self.unwound = 0
        os.write(self.log, text.encode(errors="replace"))

    def variables(self, frame: FrameType | None) -> dict[str, object]:
        """A call's locals, and the globals that its code names."""
        if frame is None:
            return {name: value for name, value in self.program.items() if not name.startswith("__")}
        code, globals_ = frame.f_code, frame.f_globals
        if code not in self.global_names:
            self.global_names[code] = names_in(code)
        variables = dict(frame.f_locals)
        for name in self.global_names[code]:
            if name in globals_ and name not in variables:
                variables[name] = globals_[name]
        return variables

    def changes(self, call: Call) -> str:
        lines = ""
        variables = self.variables(call.frame)
        for name, value in variables.items():
            if call.plain.get(name, ABSENT) is value or issubclass(type(value), CODE):
                continue
            call.plain[name] = value if type(value) in PLAIN else ABSENT
            text = written(value)
            if call.texts.get(name) != text:
                call.texts[name] = text
                lines += f"set\t{name}\t{text}\n"
        for name in call.texts.keys() - variables.keys():
            del call.texts[name], call.plain[name]
            lines += f"unset\t{name}\n"
        return lines

    def index_of(self, code: CodeType) -> int | None:
        name = code.co_filename
        if name not in self.indices:
            self.indices[name] = self.files.get(os.path.normcase(os.path.realpath(name)))
        return self.indices[name]

    def on_call(self, frame: FrameType, _event: str, _result: object) -> Callable[..., Any] | None:
        code = frame.f_code
        file = self.index_of(code)
        if file is None:
            return None
        if code.co_name == "<module>":
            return self.on_step if code.co_filename == self.path else None
        if code.co_flags & IS_GENERATOR and self.is_open(frame):
            self.is_waiting = self.is_waiting and frame is not self.open[-1].frame
            return self.on_step
        is_comprehension = code.co_name.startswith("<") and code.co_name != "<lambda>"
        if self.is_waiting or is_comprehension or not code.co_flags & IS_FUNCTION:
            return None
        call, values, arguments = Call(frame), frame.f_locals, ""
        for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]:
            if name != "self":
                value = values.get(name)
                call.plain[name] = value if type(value) in PLAIN else ABSENT
                call.texts[name] = written(value)
                arguments += f"\t{name}\t{call.texts[name]}"
        self.tell("call", f"\t{file}\t{code.co_firstlineno}\t{code.co_name}{arguments}")
        self.open.append(call)
        return self.on_step

    def on_step(self, frame: FrameType, event: str, result: object) -> Callable[..., Any]:
        if event == "exception":
            self.is_unwinding = True
        elif event == "line":
            self.is_unwinding = False
            if not self.is_waiting:
                self.tell("line", f"\t{self.indices[frame.f_code.co_filename]}\t{frame.f_lineno}")
        elif self.is_open(frame):
            self.leave(frame, result)
        elif not self.is_unwinding and len(self.open) == 1:
            # The top level has ended, and its last line may have changed something.
            self.tell("return")
        return self.on_step

    def is_open(self, frame: FrameType) -> bool:
        return frame is self.open[-1].frame or any(call.frame is frame for call in self.open)

    def leave(self, frame: FrameType, result: object) -> None:
        code = frame.f_code
        is_generator = code.co_flags & IS_GENERATOR
        may_yield = is_generator and not self.is_unwinding
        self.is_waiting = bool(may_yield) and not opname[code.co_code[frame.f_lasti]].startswith("RETURN")
        if self.is_waiting:
            return
        while self.open[-1].frame is not frame:
            self.open.pop()
            self.unwound += 1
        if self.is_unwinding:
            self.unwound += 1
        else:
            self.tell("return", "" if is_generator else "\t" + written(result))
        self.open.pop()


def names_in(code: CodeType) -> list[str]:
    """The global names that a function uses, also in its comprehensions."""
    inner = [names_in(part) for part in code.co_consts if isinstance(part, CodeType)]
    return [*code.co_names, *(name for names in inner for name in names)]


def main() -> None:
    del sys.argv[0]
    path, log, call = sys.argv[0], os.environ.get("HANOI_TUI_LOG"), os.environ.get("HANOI_TUI_CALL")
    with open(path, "rb") as file:
        source = file.read()
    if call:
        import hanoi_tui_call
    if "HANOI_TUI_DRAFTS" in os.environ:
        import hanoi_tui_drafts

        source = hanoi_tui_drafts.fork_each()
    code = compile(source, path, "exec", dont_inherit=True)
    program = ModuleType("hanoi_tui_program" if call else "__main__")
    program.__file__ = path
    # A file with relative imports is run as a part of its package, as `python -m` would run it.
    program.__package__ = os.environ.get("HANOI_TUI_PACKAGE")
    # Its imports are looked for beside it, and not beside this recorder.
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    sys.modules[program.__name__] = program
    if call:
        hanoi_tui_call.load(source, path, vars(program))
    if log:
        recorder = Recorder(path, log, program)
        os.write(recorder.log, b"call\t0\t0\t1\t\n")
        sys.setrecursionlimit(DEEPEST)
        sys.settrace(recorder.on_call)
    if call:
        hanoi_tui_call.call(call, source, path, vars(program))
    else:
        exec(code, vars(program))  # noqa: S102


main()
