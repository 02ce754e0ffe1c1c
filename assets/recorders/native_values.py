"""Writes C and C++ values for the log. src/student/runner/value.rs has the format.

Only memory is read here. No function of the program is ever called.
"""

from __future__ import annotations

import json
import re
from itertools import islice

from native_debugger import Debugger, Kind, Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    # A container's item: its value, after its name or key if it has one.
    Item = tuple[Value | str, ...]

MAX_ITEMS = 16
MAX_DEPTH = 5
MAX_PARTS = 160
MAX_TEXT = 60
# Of a block that is not set yet, only this many bytes are watched.
MAX_WATCHED = 1 << 16
# The class's own name, in GNU's library or in LLVM's.
LIBRARY_CLASS = re.compile(r"std::(?:__\w+::)?(\w+)")


class Block:
    """The memory of one variable, or of one allocation."""

    def __init__(self, debugger: Debugger, start: int, size: int, is_set: bool) -> None:
        self.read, self.start, self.size = debugger.read, start, size
        # What was in it before the program put anything there. None once all of it is set.
        self.garbage = None if is_set else self.read(start, min(size, MAX_WATCHED))
        self.set_ranges: list[range] = []

    def holds_garbage(self, address: int, size: int) -> bool:
        offset = address - self.start
        if self.garbage is None or any(address in known for known in self.set_ranges):
            return False
        if offset + size > len(self.garbage) or self.read(address, size) == self.garbage[offset : offset + size]:
            return offset + size <= len(self.garbage)
        self.set_ranges.append(range(address, address + size))
        return False


class Memory:
    """The blocks that are in use. They tell how long the array behind a pointer is, and what is not set yet."""

    def __init__(self, debugger: Debugger) -> None:
        self.debugger = debugger
        self.blocks: dict[int, Block] = {}

    def add(self, start: int, size: int, is_set: bool) -> None:
        self.blocks.pop(start, None)
        self.blocks[start] = Block(self.debugger, start, size, is_set)

    def block_at(self, address: int) -> Block | None:
        if address in self.blocks:
            return self.blocks[address]
        newest_first = reversed(self.blocks.values())
        return next((block for block in newest_first if 0 <= address - block.start < block.size), None)

    def mark_set(self, address: int, size: int) -> None:
        block = self.block_at(address)
        if block and block.garbage is not None:
            known = range(address, address + size)
            if known not in block.set_ranges:
                block.set_ranges.append(known)

    def is_unset(self, value: Value) -> bool:
        block = self.block_at(value.address)
        return block is not None and block.holds_garbage(value.address, value.type.size)


def quoted(letters: bytes, is_cut: bool) -> str:
    return "=" + json.dumps(letters.decode(errors="replace"), ensure_ascii=False) + ("..." if is_cut else "")


def written(value: Value, memory: Memory) -> str:
    writer = Writer(memory)
    try:
        writer.add(value, MAX_DEPTH)
    except (RuntimeError, ValueError, OverflowError):
        return "=?"
    return "\x1e".join(writer.parts)


def member(value: Value, *names: str) -> Value:
    for name in names:
        inner = value.field(name)
        if inner is None:
            raise RuntimeError(f"no member {name}")
        value = inner
    return value


class Writer:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.parts: list[str] = []

    def add(self, value: Value | str, depth: int) -> None:
        if isinstance(value, str):
            self.parts.append(f"={value}")
            return
        kind = value.type.kind
        if kind is Kind.REFERENCE:
            self.add(value.element(0), depth)
        elif kind is Kind.ARRAY:
            self.add_array(value, value.address, value.type.size // max(value.target().size, 1), depth)
        elif kind is Kind.STRUCT:
            self.add_struct(value, depth)
        elif self.memory.is_unset(value):
            self.parts.append("=?")
        elif kind is Kind.POINTER:
            self.add_pointer(value, depth)
        elif kind is Kind.FLOAT:
            self.parts.append(f"={float(value.text()):g}")
        elif kind is Kind.INTEGER:
            self.parts.append(f"={value.integer()}")
        else:
            self.parts.append("=" + " ".join(value.text().split())[:MAX_TEXT])

    def add_pointer(self, pointer: Value, depth: int) -> None:
        address, target = pointer.integer(), pointer.target()
        block = self.memory.block_at(address)
        length = (block.start + block.size - address) // max(target.size, 1) if block else 0
        parts_before = len(self.parts)
        try:
            if address == 0:
                self.parts.append("=NULL")
            elif target.kind is Kind.OPAQUE:
                self.parts.append(f"={address:#x}")
            elif target.kind is Kind.LETTER or length > 1:
                self.add_array(pointer, address, length or MAX_TEXT + 1, depth)
            elif target.kind in (Kind.STRUCT, Kind.ARRAY):
                self.add(pointer.element(0), depth)
            else:
                self.parts.append(f"[{address}\x1f1\x1f&\x1f\x1f")
                self.add(pointer.element(0), depth - 1)
                self.parts.append("]")
        except RuntimeError:
            self.parts[parts_before:] = [f"={address:#x}"]

    def add_array(self, array: Value, address: int, length: int, depth: int) -> None:
        """The array may be a pointer to its first item."""
        if address == 0:
            self.parts.append("=...")
        elif array.target().kind is not Kind.LETTER:
            self.add_group(address, length, "", ((array.element(index),) for index in range(length)), depth)
        elif self.memory.is_unset(array.element(0)):
            self.parts.append("=?")
        else:
            letters = self.memory.debugger.read(address, min(length, MAX_TEXT + 1)).split(b"\0")[0]
            self.parts.append(quoted(letters[:MAX_TEXT], len(letters) > MAX_TEXT))

    def add_struct(self, value: Value, depth: int) -> None:
        from_library = LIBRARY_CLASS.match(value.type.name)
        if from_library:
            self.add_from_library(value, from_library[1], depth)
        else:
            fields = value.fields()
            self.add_group(value.address, len(fields), "=", fields, depth)

    def add_from_library(self, value: Value, name: str, depth: int) -> None:
        # GNU's strings and vectors are read from their members, since not every gdb has the pretty-printers.
        if name == "basic_string" and (length := value.field("_M_string_length")):
            size, first = length.integer(), member(value, "_M_dataplus", "_M_p").integer()
            self.parts.append(quoted(self.memory.debugger.read(first, min(size, MAX_TEXT)), size > MAX_TEXT))
        elif name == "basic_string":
            self.parts.append("=" + (value.library_text() or "std::string")[: MAX_TEXT + 2])
        elif name == "vector" and "vector<bool" not in value.type.name and value.field("_M_impl"):
            start, end = member(value, "_M_impl", "_M_start"), member(value, "_M_impl", "_M_finish")
            size = (end.integer() - start.integer()) // max(start.target().size, 1)
            self.add_group(value.address, size, "", ((start.element(index),) for index in range(size)), depth)
        elif name == "pair":
            self.add_group(0, 2, "", [(member(value, "first"),), (member(value, "second"),)], depth)
        elif name in ("stack", "queue"):
            self.add(member(value, "c"), depth)
        # One more is read than is shown, to tell that there are more.
        elif (items := value.library_items(MAX_ITEMS + 1)) is None:
            self.parts.append(f"=std::{name}")
        elif name.endswith("map"):
            pairs = [
                item if len(item) == 2 else (member(item[0], "first"), member(item[0], "second")) for item in items
            ]
            self.add_group(value.address, len(pairs), ": ", pairs, depth)
        else:
            self.add_group(value.address, len(items), "", items, depth)

    def add_group(self, identity: int, length: int, joiner: str, items: Iterable[Item], depth: int) -> None:
        if depth <= 0 or length < 0:
            self.parts.append("=...")
            return
        self.parts.append(f"[{identity or ''}\x1f{length}\x1f{{\x1f}}\x1f{joiner}")
        for item in islice(items, MAX_ITEMS):
            if len(self.parts) >= MAX_PARTS:
                break
            for part in item:
                self.add(part, depth - 1)
        self.parts.append("]")
