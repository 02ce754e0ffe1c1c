"""Writes a call's outcome as JSON. src/student/runner/outcome.rs has the format."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet

from hanoi_tui_values import CODE, fields_of

# Each argument that the call may change, by its position, and what it held before.
kept: dict[int, tuple[object, object]] = {}


def data(value: object) -> object:
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if value is None or isinstance(value, (int, float, str)):
        return value
    if isinstance(value, Mapping):
        return {key if isinstance(key, str) else text(data(key)): data(item) for key, item in value.items()}
    if isinstance(value, AbstractSet):
        return {"set": sorted(map(data, value), key=text)}
    if isinstance(value, Iterable):
        return [data(item) for item in value]
    fields = {} if isinstance(value, CODE) else fields_of(value)
    if "_name_" in fields:  # A member of an enum.
        return fields["_name_"]
    if not fields:
        raise TypeError
    return data(fields)


def text(value: object) -> str:
    import json  # Importing it takes longer than most programs do, and most runs do not need it.

    return json.dumps(value, separators=(",", ":"))


def keep(position: int, argument: object) -> object:
    # Looking into an iterator would use it up.
    if isinstance(argument, (list, dict, set)):
        try:
            kept[position] = (argument, data(argument))
        except (TypeError, RecursionError):
            kept.pop(position, None)
    return argument


def written(result: object) -> str:
    # A generator runs the program's own code, so its errors must not be caught below.
    if isinstance(result, Iterable) and iter(result) is result:
        result = list(result)
    getattr(sys, "set_int_max_str_digits", int)(0)
    try:
        return text([data(result), {place: [before, data(now)] for place, (now, before) in kept.items()}])
    except (TypeError, RecursionError):
        return "?"
