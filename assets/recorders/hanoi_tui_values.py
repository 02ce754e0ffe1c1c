"""Writes Python values for the log. src/student/runner/value.rs has the format.

No code of the program is ever called here, since a __repr__ or a property might print or fail.
"""

from __future__ import annotations

import sys
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, MethodType, ModuleType

TYPE_CHECKING = False  # Importing typing would take longer than most programs do.
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

MAX_ITEMS = 16
MAX_DEPTH = 5
MAX_PARTS = 160
MAX_TEXT = 60

# Values of these types never change, so the same object need not be written again.
PLAIN = frozenset((int, str, bool, float, complex, bytes, range, type(None)))
# Functions, classes and modules are a program's code, and not its data.
CODE = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
SEQUENCES = ((list, "[", "]"), (tuple, "(", ")"), (set, "{", "}"), (frozenset, "frozenset({", "})"))


def written(value: object) -> str:
    if type(value) in PLAIN:
        return plain(value)
    writer = Writer()
    writer.add(value, MAX_DEPTH)
    return "\x1e".join(writer.parts)


def plain(value: object) -> str:
    if type(value) is int and value.bit_length() > 3 * MAX_TEXT:
        # Python refuses to write a very long number.
        return f"=<int of {value.bit_length()} bits>"
    if isinstance(value, (str, bytes)) and len(value) > MAX_TEXT:
        return f"={value[:MAX_TEXT]!r}..."
    return f"={value!r}"


def fields_of(value: object) -> dict[str, object]:
    fields: dict[str, object] = {}
    for kind in type(value).__mro__:
        members = vars(kind)
        if "__dict__" in members and type(members["__dict__"]).__name__ == "getset_descriptor":
            fields.update(members["__dict__"].__get__(value))
        for name, slot in members.items() if "__slots__" in members else ():
            if type(slot) is MemberDescriptorType:
                try:
                    fields[name] = slot.__get__(value)
                except AttributeError:
                    continue  # The slot has no value yet.
    return fields


class Writer:
    def __init__(self) -> None:
        self.parts: list[str] = []
        # The containers that are being written. One that holds itself is cut short.
        self.open: list[int] = []

    def add(self, value: Any, depth: int) -> None:  # noqa: ANN401
        kind = type(value)
        if kind in PLAIN:
            self.parts.append(plain(value))
        elif depth == 0 or id(value) in self.open:
            self.parts.append("=...")
        elif issubclass(kind, dict):
            self.add_group(value, dict.__len__(value), ("{", "}", ": "), dict.items(value), depth)
        elif not self.add_sequence(value, depth):
            self.add_object(value, depth)

    def add_sequence(self, value: Any, depth: int) -> bool:  # noqa: ANN401
        sequences: Any = SEQUENCES
        if "collections" in sys.modules:
            sequences += ((getattr(sys.modules["collections"], "deque", list), "deque([", "])"),)
        for kind, opening, closing in sequences:
            if issubclass(type(value), kind):
                length = kind.__len__(value)
                if kind is tuple and length == 1:
                    closing = ",)"
                if kind is set and length == 0:
                    opening, closing = "set(", ")"
                self.add_group(value, length, (opening, closing, ""), kind.__iter__(value), depth)
                return True
        return False

    def add_object(self, value: object, depth: int) -> None:
        kind = type(value)
        fields = {} if issubclass(kind, CODE) else fields_of(value)
        if type(fields.get("_name_")) is str:  # A member of an enum.
            self.parts.append(f"={kind.__name__}.{fields['_name_']}")
        elif fields:
            self.add_group(value, len(fields), (kind.__name__ + "(", ")", "="), fields.items(), depth)
        else:
            self.parts.append(f"=<{kind.__name__}>")

    def add_group(
        self, group: object, length: int, marks: tuple[str, str, str], items: Iterable[Any], depth: int
    ) -> None:
        opening, closing, joiner = marks
        identity = "" if type(group) is tuple else id(group)
        self.parts.append(f"[{identity}\x1f{length}\x1f{opening}\x1f{closing}\x1f{joiner}")
        self.open.append(id(group))
        for item in islice(items, MAX_ITEMS):
            if len(self.parts) >= MAX_PARTS:
                break
            if joiner == "=":
                self.parts.append("=" + (item[0] if type(item[0]) is str else "?"))
            elif joiner:
                self.add(item[0], depth - 1)
            self.add(item[1] if joiner else item, depth - 1)
        self.open.pop()
        self.parts.append("]")
