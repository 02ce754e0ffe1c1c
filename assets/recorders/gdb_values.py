"""Writes C and C++ values for the log. src/runner/value.rs has the format.

Only memory is read here. No function of the program is ever called.
"""

from __future__ import annotations

import json
import re
from itertools import islice

import gdb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    # A container's item: its value, after its name or key if it has one.
    Item = tuple[Any, ...]

MAX_ITEMS = 16
MAX_DEPTH = 5
MAX_PARTS = 160
MAX_TEXT = 60
# Of a block that is not set yet, only this many bytes are watched.
MAX_WATCHED = 1 << 16
REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)


def bare(kind: gdb.Type) -> gdb.Type:
    return kind.strip_typedefs().unqualified()


def is_letter(kind: gdb.Type) -> bool:
    return bare(kind).name == "char"


def read(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size))


class Block:
    """The memory of one variable, or of one allocation."""

    def __init__(self, start: int, size: int, is_set: bool) -> None:
        self.start, self.size = start, size
        # What was in it before the program put anything there. None once all of it is set.
        self.garbage = None if is_set else read(start, min(size, MAX_WATCHED))
        self.set_ranges: list[range] = []

    def holds_garbage(self, address: int, size: int) -> bool:
        offset = address - self.start
        if self.garbage is None or any(address in known for known in self.set_ranges):
            return False
        if offset + size > len(self.garbage) or read(address, size) == self.garbage[offset : offset + size]:
            return offset + size <= len(self.garbage)
        self.set_ranges.append(range(address, address + size))
        return False


class Memory:
    """The blocks that are in use. They tell how long the array behind a pointer is, and what is not set yet."""

    def __init__(self) -> None:
        self.blocks: dict[int, Block] = {}

    def add(self, start: int, size: int, is_set: bool) -> None:
        self.blocks.pop(start, None)
        self.blocks[start] = Block(start, size, is_set)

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

    def is_unset(self, value: gdb.Value) -> bool:
        address = value.address
        block = self.block_at(int(address)) if address is not None else None
        return block is not None and address is not None and block.holds_garbage(int(address), value.type.sizeof)


def quoted(letters: bytes, is_cut: bool) -> str:
    return "=" + json.dumps(letters.decode(errors="replace"), ensure_ascii=False) + ("..." if is_cut else "")


def written(value: gdb.Value, memory: Memory) -> str:
    writer = Writer(memory)
    try:
        writer.add(value, MAX_DEPTH)
    except (gdb.error, ValueError, OverflowError):
        return "=?"
    return "\x1e".join(writer.parts)


class Writer:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.parts: list[str] = []

    def add(self, value: gdb.Value | str, depth: int) -> None:
        if not isinstance(value, gdb.Value):
            self.parts.append(f"={value}")
            return
        kind = bare(value.type)
        if kind.code in REFERENCES:
            self.add(value.referenced_value(), depth)
        elif kind.code not in (gdb.TYPE_CODE_ARRAY, gdb.TYPE_CODE_STRUCT) and self.memory.is_unset(value):
            self.parts.append("=?")
        elif kind.code == gdb.TYPE_CODE_PTR:
            self.add_pointer(value, depth)
        elif kind.code == gdb.TYPE_CODE_ARRAY:
            length = kind.sizeof // max(kind.target().sizeof, 1)
            self.add_array(value[0].address, length, depth)
        elif kind.code == gdb.TYPE_CODE_STRUCT:
            self.add_struct(value, depth)
        elif is_letter(kind):
            self.parts.append("=" + value.format_string().split(" ", 1)[-1])
        elif kind.code == gdb.TYPE_CODE_FLT:
            self.parts.append(f"={float(value):g}")
        elif kind.code == gdb.TYPE_CODE_INT:
            self.parts.append(f"={int(value)}")
        else:
            self.parts.append("=" + " ".join(value.format_string().split())[:MAX_TEXT])

    def add_pointer(self, pointer: gdb.Value, depth: int) -> None:
        address, target = int(pointer), bare(bare(pointer.type).target())
        block = self.memory.block_at(address)
        length = (block.start + block.size - address) // max(target.sizeof, 1) if block else 0
        parts_before = len(self.parts)
        try:
            if address == 0:
                self.parts.append("=NULL")
            elif target.code in (gdb.TYPE_CODE_VOID, gdb.TYPE_CODE_FUNC):
                self.parts.append(f"={address:#x}")
            elif is_letter(target) or length > 1:
                self.add_array(pointer, length or MAX_TEXT + 1, depth)
            elif target.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_ARRAY):
                self.add(pointer.dereference(), depth)
            else:
                self.parts.append(f"[{address}\x1f1\x1f&\x1f\x1f")
                self.add(pointer.dereference(), depth - 1)
                self.parts.append("]")
        except gdb.MemoryError:
            self.parts[parts_before:] = [f"={address:#x}"]

    def add_array(self, first: gdb.Value | None, length: int, depth: int) -> None:
        if first is None:
            self.parts.append("=...")
        elif not is_letter(bare(first.type).target()):
            self.add_group(int(first), length, "", ((first[index],) for index in range(length)), depth)
        elif self.memory.is_unset(first.dereference()):
            self.parts.append("=?")
        else:
            letters = read(int(first), min(length, MAX_TEXT + 1)).split(b"\0")[0]
            self.parts.append(quoted(letters[:MAX_TEXT], len(letters) > MAX_TEXT))

    def add_struct(self, value: gdb.Value, depth: int) -> None:
        kind = bare(value.type)
        name, identity = kind.tag or "", int(value.address or 0)
        names = [field.name for field in kind.fields()]
        # These two are read from their members, since not every gdb has the library's pretty-printers.
        if re.match(r"std::(__cxx11::)?basic_string<char,", name) and "_M_string_length" in names:
            length = int(value["_M_string_length"])
            letters = read(int(value["_M_dataplus"]["_M_p"]), min(length, MAX_TEXT)) if length else b""
            self.parts.append(quoted(letters, length > MAX_TEXT))
        elif name.startswith("std::vector<") and not name.startswith("std::vector<bool"):
            first, end = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
            length = int(end - first)
            self.add_group(identity, length, "", ((first[index],) for index in range(length)), depth)
        elif name.startswith("std::pair<"):
            self.add_group(0, 2, "", [(value["first"],), (value["second"],)], depth)
        elif name.startswith("std::"):
            self.add_from_library(value, identity, depth)
        else:
            fields = [field for field in kind.fields() if hasattr(field, "bitpos") and not field.artificial]
            items = ((field.name or "", value[field]) for field in fields)
            self.add_group(identity, len(fields), "=", items, depth)

    def add_from_library(self, value: gdb.Value, identity: int, depth: int) -> None:
        printer: Any = gdb.default_visualizer(value)
        if not hasattr(printer, "children"):
            self.parts.append("=" + (bare(value.type).tag or "").split("<")[0])
            return
        is_map = hasattr(printer, "display_hint") and printer.display_hint() == "map"
        # One more is read than is shown, to tell that there are more.
        children = [child for _, child in islice(printer.children(), (MAX_ITEMS + 1) * (1 + is_map))]
        items: list[Item] = list(zip(children[::2], children[1::2]) if is_map else zip(children))
        self.add_group(identity, len(items), ": " if is_map else "", items, depth)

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
