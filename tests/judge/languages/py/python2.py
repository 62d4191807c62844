"""Runs the script that it is given, with Python 2's xrange, sys.maxint and /.

That script is the user's program, or the harness, which has no / and calls our `compile`.
"""

import ast
import builtins
import sys
from typing import Any


class Divisor:
    """The right side of a / or a /=. Wrapping it leaves the left side to be evaluated once."""

    # NumPy's arrays then leave the division to us, as numbers do.
    __array_priority__: int = 1

    def __init__(self, value: Any) -> None:
        self.value: Any = value

    def __rtruediv__(self, dividend: Any) -> Any:
        if isinstance(dividend, int) and isinstance(self.value, int):
            return dividend // self.value
        return dividend / self.value


def as_divisor(value: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name("JudgeDivisor", ast.Load()), [value], [])
    return ast.copy_location(call, value)


def imports_division(node: ast.AST) -> bool:
    if isinstance(node, ast.ImportFrom) and node.module == "__future__":
        return any(alias.name == "division" for alias in node.names)
    return False


def round_divisions_down(tree: ast.AST) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            node.right = as_divisor(node.right)
        elif isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Div):
            node.value = as_divisor(node.value)


def compile_as_python2(source: str, name: str, mode: str) -> Any:
    tree = ast.parse(source, name)
    if not any(map(imports_division, ast.walk(tree))):
        round_divisions_down(tree)
    return compile(ast.fix_missing_locations(tree), name, mode)


def main() -> None:
    vars(builtins).update(xrange=range, JudgeDivisor=Divisor)
    vars(sys).update(maxint=sys.maxsize)
    del sys.argv[0]
    with open(sys.argv[0]) as file:
        code = compile_as_python2(file.read(), file.name, "exec")
    names = {"__name__": "__main__", "__file__": file.name}
    exec(code, {**names, "compile": compile_as_python2})


main()
