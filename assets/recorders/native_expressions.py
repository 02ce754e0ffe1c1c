"""Works out plain C expressions, such as `pegs[to].disks[top + 1]`, without running any of the program.

They are so like Python's that its parser reads them. Anything else raises RuntimeError.
"""

from __future__ import annotations

import ast
import re

from native_debugger import Debugger, Kind, Local, Value

# Each name gets this before it, since `from` and `in` are Python's keywords.
PREFIX = "c_"


class Evaluator:
    def __init__(self, all_locals: list[Local], debugger: Debugger) -> None:
        self.debugger = debugger
        self.locals = {local.name: local.value for local in reversed(all_locals)}

    def value(self, expression: str) -> Value:
        return self.value_of(parsed(expression))

    def number(self, expression: str) -> int:
        return self.number_of(parsed(expression))

    def value_of(self, node: ast.AST) -> Value:
        value: Value | None = None
        if isinstance(node, ast.Name):
            value = self.named(node.id[len(PREFIX) :])
        elif isinstance(node, ast.Attribute):
            owner = self.value_of(node.value)
            owner = owner.element(0) if owner.type.kind is Kind.POINTER else owner
            value = owner.field(node.attr[len(PREFIX) :])
        elif isinstance(node, ast.Subscript):
            array = self.value_of(node.value)
            # Python 3.8 wraps the index.
            index = next(ast.iter_child_nodes(node.slice)) if type(node.slice).__name__ == "Index" else node.slice
            if array.type.kind in (Kind.ARRAY, Kind.POINTER):
                value = array.element(self.number_of(index))
        if value is None:
            raise RuntimeError("not a variable")
        return value.element(0) if value.type.kind is Kind.REFERENCE else value

    def named(self, name: str) -> Value | None:
        if name in self.locals:
            return self.locals[name]
        member = self.locals["this"].element(0).field(name) if "this" in self.locals else None
        return member or self.debugger.global_named(name)

    def number_of(self, node: ast.AST) -> int:
        if isinstance(node, ast.Constant) and isinstance(node.value, int):
            return node.value
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return -self.number_of(node.operand)
        if isinstance(node, ast.BinOp):
            left, right = self.number_of(node.left), self.number_of(node.right)
            if isinstance(node.op, (ast.Add, ast.Sub)):
                return left + right if isinstance(node.op, ast.Add) else left - right
            if isinstance(node.op, ast.Mult):
                return left * right
            if isinstance(node.op, ast.Div) and right:
                return left // right
        return self.value_of(node).integer()


def parsed(expression: str) -> ast.AST:
    in_python = re.sub(r"\b(?=[A-Za-z_])", PREFIX, expression.strip().replace("->", "."))
    try:
        return ast.parse(in_python, mode="eval").body
    except SyntaxError as error:
        raise RuntimeError("not a plain expression") from error
