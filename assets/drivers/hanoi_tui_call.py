"""Makes the call of --call. The file is loaded only for its definitions."""

from __future__ import annotations

import ast
import builtins
import io
import os
import sys
from collections import deque
from collections.abc import Iterator

import hanoi_tui_outcome

MARK = "\x1e"
# A statement that prints this much while the file loads is taken for an endless loop, and is ended.
FLOOD = 1 << 20


def starts_any(node: ast.AST, functions: set[str]) -> bool:
    """Whether running a statement would call one of these functions. Defining a function runs nothing in it."""
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
        return False
    if isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", "")) in functions:
        return True
    return any(starts_any(child, functions) for child in ast.iter_child_nodes(node))


class Gate(io.TextIOWrapper):
    """Standard output, shut while the file loads. The program may keep a reference to it."""

    is_open = False
    dropped = 0

    def write(self, text: str) -> int:
        if self.is_open:
            return super().write(text)
        self.dropped += len(text)
        if self.dropped > FLOOD:
            raise SystemExit
        return len(text)


def load(source: bytes, path: str, variables: dict[str, object]) -> None:
    """Runs the top level one statement at a time, so that one which fails does not stop the rest."""
    # A demonstration that is left in the file might never end, or leave its moves in a global list.
    solvers = set(os.environ["HANOI_TUI_SOLVERS"].split())
    statements = ast.parse(source, path).body
    futures = [line for line in statements if isinstance(line, ast.ImportFrom) and line.module == "__future__"]
    gate = Gate(io.FileIO(1, "w", closefd=False), encoding="utf-8", write_through=True)
    sys.stdout = gate
    for statement in statements:
        if starts_any(statement, solvers):
            continue
        gate.dropped = 0
        code = compile(ast.Module([*futures, statement], []), path, "exec", dont_inherit=True)
        try:
            exec(code, variables)  # noqa: S102
        except (Exception, SystemExit) as error:
            # A missing module is for hanoi-tui to supply, or for the student to hear of.
            if isinstance(error, ImportError):
                print(f"{type(error).__name__}: {error}", file=sys.stderr)
    gate.is_open = True


def show(result: object) -> None:
    if isinstance(result, (list, tuple, deque, Iterator)):
        for item in result:
            print(item)
    elif result is not None:
        print(result)


def call(expression: str, source: bytes, path: str, variables: dict[str, object]) -> None:
    """What the call returns counts as printed. student/runner/call_result.rs explains the marks."""
    # It is shown as a line after the last.
    placed = "\n" * len(source.splitlines()) + expression
    code = compile(placed, path, "eval", dont_inherit=True)
    marked_calls = int(os.environ.get("HANOI_TUI_MARKED_CALLS", "0"))
    vars(builtins)["hanoiTuiKeep"] = hanoi_tui_outcome.keep
    if "HANOI_TUI_OUTCOME" in os.environ:
        outcome = hanoi_tui_outcome.written(eval(code, variables))
        print(MARK + outcome + MARK, end="")
    elif not marked_calls:
        show(eval(code, variables))
    for _ in range(marked_calls):
        result = eval(code, variables)
        kind = "list" if isinstance(result, (list, tuple)) else "other"
        print(MARK + ("nothing" if result is None else kind))
        show(result)
        print(MARK, end="")
