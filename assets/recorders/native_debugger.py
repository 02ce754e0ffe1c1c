"""What the recording of C and C++ needs from a debugger. gdb_recorder.py and lldb_recorder.py each supply it.

Anything here may raise RuntimeError, if the debugger cannot read what is asked for.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import NamedTuple


class Kind(Enum):
    REFERENCE = auto()
    POINTER = auto()
    ARRAY = auto()
    STRUCT = auto()
    LETTER = auto()
    INTEGER = auto()
    FLOAT = auto()
    # `void` or a function, which a pointer may point to.
    OPAQUE = auto()
    OTHER = auto()


class Type(NamedTuple):
    kind: Kind
    size: int
    name: str


class Value(ABC):
    """A value in the program's memory. No method calls a function of the program."""

    type: Type
    # It is 0 for a value that is only in a register.
    address: int

    @abstractmethod
    def target(self) -> Type:
        """What a pointer points to, or what an array holds."""

    @abstractmethod
    def element(self, index: int) -> Value:
        """An item of an array, or what is that far behind a pointer. Of a reference, what it refers to."""

    @abstractmethod
    def fields(self) -> list[tuple[str, Value]]:
        """A struct's members. A base class counts as one."""

    @abstractmethod
    def integer(self) -> int: ...

    @abstractmethod
    def text(self) -> str:
        """As the debugger would print it."""

    @abstractmethod
    def library_items(self, most: int) -> list[tuple[Value, ...]] | None:
        """The first items of a standard container, if the debugger knows it. A map's may be pairs."""

    @abstractmethod
    def library_text(self) -> str | None:
        """A standard string in quotes, if the debugger knows it."""

    def field(self, name: str) -> Value | None:
        """A member, also of a base class."""
        fields = self.fields()
        own = next((value for own_name, value in fields if own_name == name), None)
        bases = (value.field(name) for own_name, value in fields if own_name == value.type.name)
        return own or next((value for value in bases if value), None)


class Local(NamedTuple):
    name: str
    # The line that declares it.
    line: int
    is_argument: bool
    is_static: bool
    value: Value


class Debugger(ABC):
    """The program, at a stop."""

    @abstractmethod
    def read(self, address: int, size: int) -> bytes: ...

    @abstractmethod
    def frame_base(self) -> int:
        """The caller's stack pointer, which tells this call from the other open ones."""

    @abstractmethod
    def locals(self) -> list[Local]:
        """Those of the innermost block come first, and the arguments are in their order."""

    @abstractmethod
    def global_named(self, name: str) -> Value | None:
        """A global of the student's, and not of a library's."""
