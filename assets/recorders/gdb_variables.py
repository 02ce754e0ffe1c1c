"""Finds a C or C++ call's variables, and keeps track of which of them have been given a value.

Memory that is not set yet holds garbage. A variable counts as set once its bytes have changed, or once a line that
assigns to it has run: the new value may happen to equal the garbage.
"""

from __future__ import annotations

import contextlib
import re

import gdb
from gdb_values import Memory, bare, written

NAME = r"[A-Za-z_]\w*"
# A variable, with any fields and simple indices after it. Evaluating such an expression changes nothing.
PLACE = rf"{NAME}(?:\s*(?:\[[\w\s+\-*.>]*\]|(?:\.|->){NAME}))*"
ASSIGNMENT = re.compile(rf"({PLACE})\s*=(?!=)|(?:(?<!&)&|>>)\s*({PLACE})")
ALLOCATION = re.compile(rf"({PLACE})\s*=\s*(?:\([^()]*\)\s*)?(?:(malloc|calloc)\s*\((.*)\)|new\s+([\w:* ]+)(.*?))\s*;")


def evaluated(expression: str) -> gdb.Value:
    """Refuses anything that could call a function or change a variable."""
    if re.search(r"\+\+|--|=|\w\s*\(", expression.replace("sizeof", "")):
        raise gdb.error("not a plain expression")
    return gdb.parse_and_eval(expression)


class Variables:
    """The variables of one open call."""

    def __init__(self, memory: Memory, lines: list[str]) -> None:
        self.memory, self.lines = memory, lines
        self.texts: dict[str, str] = {}
        self.names_used: set[str] = set()
        # The address of each local that has been met, by its name and line.
        self.addresses: dict[tuple[str, int], int] = {}
        self.lines_run: set[int] = set()
        self.line = 0
        # The memory that the running line assigns to.
        self.targets: list[tuple[int, int]] = []

    def arguments(self, function: gdb.Block, frame: gdb.Frame) -> str:
        for symbol in function:
            if symbol.is_argument and symbol.name != "this":
                self.texts[symbol.name] = written(symbol.value(frame), self.memory)
        return "".join(f"\t{name}\t{text}" for name, text in self.texts.items())

    def changes(self, frame: gdb.Frame, line: int) -> str:
        """The lines for the log, at a stop on this line."""
        text = self.lines[line - 1] if line <= len(self.lines) else ""
        if line != self.line:
            self.finish_line()
            self.names_used.update(re.findall(NAME, text))
        texts = {name: written(value, self.memory) for name, value in self.in_scope(frame, line).items()}
        texts = {name: text for name, text in texts.items() if text != "=?" or name in self.texts}
        if line != self.line:
            self.begin_line(line, text)
        changes = [f"set\t{name}\t{text}\n" for name, text in texts.items() if self.texts.get(name) != text]
        changes += [f"unset\t{name}\n" for name in self.texts if name not in texts]
        self.texts = texts
        return "".join(changes)

    def forget(self) -> None:
        for address in self.addresses.values():
            self.memory.blocks.pop(address, None)

    def begin_line(self, line: int, text: str) -> None:
        self.line, self.targets = line, []
        for assigned, read_into in ASSIGNMENT.findall(text):
            # In `a[k++] = x` the index is k, and in `a[++k] = x` it is one more.
            place = re.sub(r"(\w)(\+\+|--)", r"\1", assigned or read_into).replace("++", "1+").replace("--", "-1+")
            with contextlib.suppress(gdb.error):
                target = evaluated(place)
                self.targets.append((int(target.address or 0), target.type.sizeof))

    def finish_line(self) -> None:
        self.lines_run.add(self.line)
        for address, size in self.targets:
            self.memory.mark_set(address, size)
        text = self.lines[self.line - 1] if 0 < self.line <= len(self.lines) else ""
        for place, function, size_text, _, count in ALLOCATION.findall(text):
            with contextlib.suppress(gdb.error):
                pointer = evaluated(place)
                if function:
                    size = int(evaluated("(" + size_text.replace(",", ")*(") + ")"))
                elif count.startswith("["):
                    size = int(evaluated(count[1:].split("]")[0])) * pointer.dereference().type.sizeof
                else:
                    continue
                is_zeroed = function == "calloc" or count.endswith((")", "}"))
                is_constructed = not function and bare(pointer.dereference().type).code == gdb.TYPE_CODE_STRUCT
                self.memory.add(int(pointer), size, is_zeroed or is_constructed)

    def in_scope(self, frame: gdb.Frame, line: int) -> dict[str, gdb.Value]:
        """The locals that have been declared, and the globals that the lines so far have named."""
        found: dict[str, gdb.Value] = {}
        block: gdb.Block | None = frame.block()
        while block is not None and not block.is_static:
            for symbol in block:
                if (symbol.is_variable or symbol.is_argument) and not symbol.name.startswith("__"):
                    with contextlib.suppress(gdb.error):
                        if symbol.name not in found and self.is_declared(symbol, frame, line):
                            found[symbol.name] = symbol.value(frame)
            block = block.superblock
        for name in sorted(self.names_used - found.keys()):
            value = global_named(name, self.memory)
            if value is not None:
                found[name] = value
        return found

    def is_declared(self, symbol: gdb.Symbol, frame: gdb.Frame, line: int) -> bool:
        """Whether a local's declaration has been passed. The first time, its memory begins to be watched."""
        key = (symbol.name, symbol.line)
        if symbol.is_argument or key in self.addresses:
            return symbol.is_argument or line >= symbol.line
        declaration = self.lines[symbol.line - 1] if symbol.line <= len(self.lines) else ""
        has_initializer = re.search(rf"\b{symbol.name}\b\s*(\[[^=;,]*\]\s*)*[=({{:]", declaration)
        value = symbol.value(frame)
        kind = bare(value.type)
        is_constructed = "::" in str(kind) or (kind.code == gdb.TYPE_CODE_STRUCT and symbol.line in self.lines_run)
        is_set = bool(has_initializer) or is_constructed or not symbol.needs_frame
        is_passed = line > symbol.line or (line == symbol.line != self.line and symbol.line in self.lines_run)
        if not is_passed:
            return False
        address = int(value.address or 0)
        self.addresses[key] = address
        if address and kind.code not in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
            self.memory.add(address, kind.sizeof, is_set or self.is_assigned_on(symbol))
        return True

    def is_assigned_on(self, symbol: gdb.Symbol) -> bool:
        """Whether the line that declares a variable also sets it, as `int n; scanf("%d", &n);` does."""
        declaration = self.lines[symbol.line - 1] if symbol.line <= len(self.lines) else ""
        return any(symbol.name in places for places in ASSIGNMENT.findall(declaration))


globals_found: dict[str, gdb.Symbol | None] = {}


def global_named(name: str, memory: Memory) -> gdb.Value | None:
    if name not in globals_found:
        symbol = gdb.lookup_global_symbol(name) or gdb.lookup_static_symbol(name)
        is_own = symbol is not None and symbol.is_variable and not symbol.symtab.filename.startswith(("/usr", "../"))
        globals_found[name] = symbol if is_own and name not in ("stdin", "stdout", "stderr") else None
        if symbol and globals_found[name]:
            memory.add(int(symbol.value().address or 0), symbol.value().type.sizeof, True)
    symbol = globals_found[name]
    return symbol.value() if symbol else None
