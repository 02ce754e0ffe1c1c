"""Records a C or C++ program in gdb. native_calls.py does what is the same in any debugger.

A line's breakpoint never really stops. The program is stopped only around a function that returns a value, since
breakpoints cannot safely be added or removed while it runs.
"""

from __future__ import annotations

import contextlib
import os
import signal
import sys
from itertools import islice
from typing import Any

import gdb

sys.path.insert(0, os.path.dirname(__file__))
from native_calls import Call, Function, Place, Recorder, Source, end_by_signal, sources
from native_debugger import Debugger, Kind, Local, Type, Value

SETTINGS = (
    "startup-with-shell off",
    "disable-randomization off",
    "backtrace past-main on",
    "breakpoint always-inserted on",
    "may-call-functions off",
    "print address off",
    # The C library's debugging symbols take longer to read than a small program does to record.
    "debug-file-directory",
)
KINDS = {
    gdb.TYPE_CODE_REF: Kind.REFERENCE,
    gdb.TYPE_CODE_RVALUE_REF: Kind.REFERENCE,
    gdb.TYPE_CODE_PTR: Kind.POINTER,
    gdb.TYPE_CODE_ARRAY: Kind.ARRAY,
    gdb.TYPE_CODE_STRUCT: Kind.STRUCT,
    gdb.TYPE_CODE_INT: Kind.INTEGER,
    gdb.TYPE_CODE_FLT: Kind.FLOAT,
    gdb.TYPE_CODE_VOID: Kind.OPAQUE,
    gdb.TYPE_CODE_FUNC: Kind.OPAQUE,
}


def type_of(declared: gdb.Type) -> Type:
    bare = declared.strip_typedefs().unqualified()
    kind = Kind.LETTER if bare.name == "char" else KINDS.get(bare.code, Kind.OTHER)
    return Type(kind, bare.sizeof, bare.name or str(bare))


class GdbValue(Value):
    def __init__(self, value: gdb.Value) -> None:
        self.value = value
        self.type = type_of(value.type)
        self.address = int(value.address or 0)

    def target(self) -> Type:
        return type_of(self.value.type.strip_typedefs().target())

    def element(self, index: int) -> Value:
        return GdbValue(self.value.referenced_value() if self.type.kind is Kind.REFERENCE else self.value[index])

    def fields(self) -> list[tuple[str, Value]]:
        if self.type.kind is not Kind.STRUCT:
            return []
        fields = self.value.type.strip_typedefs().fields()
        stored = [field for field in fields if hasattr(field, "bitpos") and not field.artificial]
        return [(field.name or "", GdbValue(self.value[field])) for field in stored]

    def integer(self) -> int:
        return int(self.value)

    def text(self) -> str:
        # gdb prints a letter after its number.
        return self.value.format_string().split(" ", 1 if self.type.kind is Kind.LETTER else 0)[-1]

    def library_items(self, most: int) -> list[tuple[Value, ...]] | None:
        printer: Any = gdb.default_visualizer(self.value)
        if not hasattr(printer, "children"):
            return None
        is_map = hasattr(printer, "display_hint") and printer.display_hint() == "map"
        children = [GdbValue(gdb.Value(child)) for _, child in islice(printer.children(), most * (1 + is_map))]
        return list(zip(children[::2], children[1::2]) if is_map else zip(children))

    def library_text(self) -> str | None:
        return self.text() if gdb.default_visualizer(self.value) else None


class Gdb(Debugger):
    def __init__(self) -> None:
        self.globals: dict[str, gdb.Symbol | None] = {}

    def read(self, address: int, size: int) -> bytes:
        return bytes(gdb.selected_inferior().read_memory(address, size)) if size else b""

    def frame_base(self) -> int:
        caller = gdb.newest_frame().older()
        return int(caller.read_register("sp")) if caller else 0

    def locals(self) -> list[Local]:
        found = []
        frame = gdb.newest_frame()
        block: gdb.Block | None = frame.block()
        while block is not None and not block.is_static:
            for symbol in (symbol for symbol in block if symbol.is_variable or symbol.is_argument):
                with contextlib.suppress(gdb.error):
                    value = GdbValue(symbol.value(frame))
                    found.append(Local(symbol.name, symbol.line, symbol.is_argument, not symbol.needs_frame, value))
            block = block.superblock
        return found

    def global_named(self, name: str) -> Value | None:
        if name not in self.globals:
            found = gdb.lookup_global_symbol(name) or gdb.lookup_static_symbol(name)
            is_own = found is not None and found.is_variable and not found.symtab.filename.startswith(("/usr", "../"))
            self.globals[name] = found if is_own else None
        symbol = self.globals[name]
        return GdbValue(symbol.value()) if symbol else None


class Line(gdb.Breakpoint):
    # A line that begins where a call returns to. It is told after that call's value.
    put_off: Place | None = None

    def __init__(self, recorder: Recorder, place: Place) -> None:
        super().__init__(f"*{place.address}", internal=True)
        self.recorder, self.place = recorder, place

    def stop(self) -> bool:
        """Returns whether the program must really stop."""
        running = self.recorder.open[-1] if self.recorder.open else None
        if running and running.is_awaited and running.base < self.recorder.debugger.frame_base():
            running.is_awaited = False
            Line.put_off = self.place
            return True
        self.recorder.stop(self.place)
        return self.recorder.to_await is not None


class Return(gdb.FinishBreakpoint):
    def __init__(self, recorder: Recorder, call: Call) -> None:
        super().__init__(gdb.newest_frame(), internal=True)
        self.recorder, self.call = recorder, call
        call.is_awaited = True

    def stop(self) -> bool:
        value = self.return_value
        self.recorder.finish(self.call, None if value is None else GdbValue(value))
        # gdb removes this breakpoint only if the program really stops.
        return True


def function_at(address: int) -> Function | None:
    block = gdb.block_for_pc(address)
    while block is not None and block.function is None:
        block = block.superblock
    symbol = block.function if block else None
    if block is None or symbol is None or symbol.type is None:
        return None
    # A lambda's symbol has no line.
    line = symbol.line or gdb.find_pc_line(block.start).line
    return Function(symbol.name, line, block.start, type_of(symbol.type.target()).kind is not Kind.OPAQUE)


def places() -> dict[int, Place]:
    """Where each line of the student's files begins, by its address."""
    found: dict[int, Place] = {}
    for source in sources():
        for entry in (entry for table in line_tables(source) for entry in table if entry.line):
            function = function_at(entry.pc)
            if function and function.is_written(source):
                found[entry.pc] = Place(entry.pc, source, entry.line, function)
    return found


def line_tables(source: Source) -> list[gdb.LineTable]:
    """A header may have several."""
    tables = []
    with contextlib.suppress(gdb.error):
        for start in gdb.decode_line(f"'{source.name}':1")[1] or ():
            if start.symtab and not start.symtab.fullname().startswith("/usr/"):
                tables.append(start.symtab.linetable())
    return tables


def main() -> None:
    for setting in SETTINGS:
        # Not every build of gdb has every setting: those for Windows have no shell.
        with contextlib.suppress(gdb.error):
            gdb.execute(f"set {setting}")
    if "HANOI_TUI_LAUNCHER" in os.environ:
        # The launcher takes our extra rights away from the program. gdb needs a shell to run it.
        gdb.execute("set startup-with-shell on")
        gdb.execute('set exec-wrapper "$HANOI_TUI_LAUNCHER" --confined-launch')
    # hanoi-tui stops and resumes us on Ctrl-Z, which must not look like the program's end.
    gdb.execute("handle SIGSTOP SIGCONT nostop noprint nopass")
    gdb.execute("start")
    recorder, start = Recorder(Gdb()), gdb.newest_frame().pc()
    all_places = places()
    for place in all_places.values():
        Line(recorder, place)
    if start in all_places:
        recorder.stop(all_places[start])

    events: list[gdb.StopEvent | gdb.ExitedEvent] = []
    gdb.events.stop.connect(events.append)
    gdb.events.exited.connect(events.append)
    while not events or not isinstance(events[-1], (gdb.SignalEvent, gdb.ExitedEvent)):
        events.clear()
        if Line.put_off:
            recorder.stop(Line.put_off)
            Line.put_off = None
        if recorder.to_await:
            Return(recorder, recorder.to_await)
            recorder.to_await = None
        gdb.execute("continue")

    if isinstance(events[-1], gdb.SignalEvent):
        number = getattr(signal, events[-1].stop_signal, signal.SIGABRT)
        gdb.execute("kill")
        end_by_signal(number)
    os._exit(getattr(events[-1], "exit_code", 1))


main()
