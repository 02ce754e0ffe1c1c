"""Finds a C or C++ call's variables, and keeps track of which of them have been given a value.

Memory that is not set yet holds garbage. A variable counts as set once its bytes have changed, or once a line that
assigns to it has run: the new value may happen to equal the garbage.
"""

from __future__ import annotations

import contextlib
import re

from native_debugger import Kind, Local, Value
from native_expressions import Evaluator
from native_values import Memory, written

NAME = r"[A-Za-z_]\w*"
# A variable, with any fields and simple indices after it. Evaluating such an expression changes nothing.
PLACE = rf"{NAME}(?:\s*(?:\[[\w\s+\-*.>]*\]|(?:\.|->){NAME}))*"
ASSIGNMENT = re.compile(rf"({PLACE})\s*=(?!=)|(?:(?<!&)&|>>)\s*({PLACE})")
ALLOCATION = re.compile(rf"({PLACE})\s*=\s*(?:\([^()]*\)\s*)?(?:(malloc|calloc)\s*\((.*)\)|new\s+([\w:* ]+)(.*?))\s*;")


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

    def arguments(self) -> str:
        for local in self.memory.debugger.locals():
            if local.is_argument and local.name not in ("this", "__closure"):
                self.texts[local.name] = written(local.value, self.memory)
        return "".join(f"\t{name}\t{text}" for name, text in self.texts.items())

    def changes(self, line: int) -> str:
        """The lines for the log, at a stop on this line."""
        text = self.text_of(line)
        all_locals = self.memory.debugger.locals()
        evaluator = Evaluator(all_locals, self.memory.debugger)
        if line != self.line:
            self.finish_line(evaluator)
            self.names_used.update(re.findall(NAME, text))
        texts = {name: written(value, self.memory) for name, value in self.in_scope(all_locals, line).items()}
        texts = {name: text for name, text in texts.items() if text != "=?" or name in self.texts}
        if line != self.line:
            self.begin_line(line, evaluator)
        changes = [f"set\t{name}\t{text}\n" for name, text in texts.items() if self.texts.get(name) != text]
        changes += [f"unset\t{name}\n" for name in self.texts if name not in texts]
        self.texts = texts
        return "".join(changes)

    def forget(self) -> None:
        for address in self.addresses.values():
            self.memory.blocks.pop(address, None)

    def text_of(self, line: int) -> str:
        return self.lines[line - 1] if 0 < line <= len(self.lines) else ""

    def begin_line(self, line: int, evaluator: Evaluator) -> None:
        self.line, self.targets = line, []
        for assigned, read_into in ASSIGNMENT.findall(self.text_of(line)):
            # In `a[k++] = x` the index is k, and in `a[++k] = x` it is one more.
            place = re.sub(r"(\w)(\+\+|--)", r"\1", assigned or read_into).replace("++", "1+").replace("--", "-1+")
            with contextlib.suppress(RuntimeError):
                target = evaluator.value(place)
                self.targets.append((target.address, target.type.size))

    def finish_line(self, evaluator: Evaluator) -> None:
        self.lines_run.add(self.line)
        for address, size in self.targets:
            self.memory.mark_set(address, size)
        for place, function, size_text, _, count in ALLOCATION.findall(self.text_of(self.line)):
            with contextlib.suppress(RuntimeError):
                pointer = evaluator.value(place)
                item = pointer.target()
                if function:
                    in_bytes = re.sub(r"sizeof\s*(\([^()]*\)|\*?\w+)", str(item.size), size_text)
                    size = evaluator.number("(" + in_bytes.replace(",", ")*(") + ")")
                elif count.startswith("["):
                    size = evaluator.number(count[1:].split("]")[0]) * item.size
                else:
                    continue
                is_zeroed = function == "calloc" or count.endswith((")", "}"))
                is_constructed = not function and item.kind is Kind.STRUCT
                self.memory.add(pointer.integer(), size, is_zeroed or is_constructed)

    def in_scope(self, all_locals: list[Local], line: int) -> dict[str, Value]:
        """The locals that have been declared, and the globals that the lines so far have named."""
        found: dict[str, Value] = {}
        for local in all_locals:
            with contextlib.suppress(RuntimeError):
                if local.name not in found and not local.name.startswith("__") and self.is_declared(local, line):
                    found[local.name] = local.value
        for name in sorted(self.names_used - found.keys() - {"stdin", "stdout", "stderr"}):
            value = self.memory.debugger.global_named(name)
            if value is not None:
                found[name] = value
                if value.address not in self.memory.blocks:
                    self.memory.add(value.address, value.type.size, True)
        return found

    def is_declared(self, local: Local, line: int) -> bool:
        """Whether a local's declaration has been passed. The first time, its memory begins to be watched."""
        key = (local.name, local.line)
        if local.is_argument or key in self.addresses:
            return local.is_argument or line >= local.line
        is_passed = line > local.line or (line == local.line != self.line and local.line in self.lines_run)
        if not is_passed:
            return False
        declaration = self.text_of(local.line)
        has_initializer = re.search(rf"\b{local.name}\b\s*(\[[^=;,]*\]\s*)*[=({{:]", declaration)
        # As in `int n; scanf("%d", &n);`.
        is_assigned = any(local.name in places for places in ASSIGNMENT.findall(declaration))
        kind, size, type_name = local.value.type
        is_constructed = "::" in type_name or (kind is Kind.STRUCT and local.line in self.lines_run)
        is_set = bool(has_initializer) or is_assigned or is_constructed or local.is_static
        self.addresses[key] = local.value.address
        if local.value.address and kind is not Kind.REFERENCE:
            self.memory.add(local.value.address, size, is_set)
        return True
