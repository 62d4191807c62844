"""Tells which Python the file that it is given is for, by the marks in its code.

It prints the notes for the user, each after a 2 or a 3, or nothing if there is no hint of Python 2.
No list of marks can show that the real Python 2 would run a file, so every note leads to Python 3.
The file has not run yet, so a note must be true whatever the verdict.
"""

import ast
import io
import symtable
import sys
import tokenize
from typing import Dict, List, Sequence, Set

# The names that only one version has. Each of Python 2's comes with the way to be rid of it.
OLD_NAMES: Dict[str, str] = {
    "xrange": "replace xrange with range",
    "maxint": "replace maxint with maxsize",
}
NEW_NAMES: List[str] = "cache lru_cache inf comb accumulate pairwise".split()
# Where those come from, and where print_function does.
MODULES: List[str] = "sys math functools itertools __future__".split()

# What a syntax tree of Python 2 cannot hold. These are names, as Python 3.7 lacks some too.
NEW_NODES: List[str] = """JoinedStr NamedExpr Nonlocal YieldFrom AsyncFunctionDef Match
    MatMult""".split()
NEW_FIELDS: List[str] = "annotation returns kwonlyargs posonlyargs cause".split()


def globals_in(scope: symtable.SymbolTable) -> List[symtable.Symbol]:
    """The module's names, as each function or class inside this scope uses them."""
    symbols = []
    for inner in scope.get_children():
        symbols += [symbol for symbol in inner.get_symbols() if symbol.is_global()]
        symbols += globals_in(inner)
    return symbols


def bare_names(source: str, nodes: List[ast.AST]) -> Set[str]:
    """The names that the file leaves to Python or imports from the MODULES, and never assigns."""
    module = symtable.symtable(source, "Submitted.py", "exec")
    symbols = module.get_symbols() + globals_in(module)
    names = {symbol.get_name() for symbol in symbols}
    names -= {symbol.get_name() for symbol in symbols if symbol.is_imported()}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module in MODULES:
            names.update(alias.name for alias in node.names)
    return names - {symbol.get_name() for symbol in symbols if symbol.is_assigned()}


def dotted_names(nodes: List[ast.AST]) -> Set[str]:
    """The names that the file reads from the MODULES, as in math.inf, and never sets there."""
    imports = [node for node in nodes if isinstance(node, ast.alias)]
    modules = MODULES + [i.asname for i in imports if i.asname and i.name in MODULES]
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    uses = [node for node in attributes if is_named(node.value, *modules)]
    assigned = {use.attr for use in uses if isinstance(use.ctx, ast.Store)}
    return {use.attr for use in uses} - assigned


def is_named(node: ast.AST, *names: str) -> bool:
    return isinstance(node, ast.Name) and node.id in names


def is_template(node: ast.AST) -> bool:
    """Whether it is `class Solution(object)`, with which the sites start a file for Python 2."""
    if isinstance(node, ast.ClassDef) and node.name == "Solution":
        return any(is_named(base, "object") for base in node.bases)
    return False


def has_star(items: Sequence[ast.AST]) -> bool:
    return any(isinstance(item, ast.Starred) for item in items)


def is_new_node(node: ast.AST, names: Set[str]) -> bool:
    """Python 2 unpacks only at the end of a call's arguments, and its print is no call."""
    if isinstance(node, (ast.List, ast.Tuple, ast.Set)):
        return has_star(node.elts)
    if isinstance(node, ast.Dict):
        return None in node.keys
    if isinstance(node, ast.Call):
        if is_named(node.func, "print") and "print_function" not in names:
            return has_star(node.args) or bool(node.keywords)
        return has_star(node.args[:-1])
    has_new_field = any(getattr(node, field, None) for field in NEW_FIELDS)
    return has_new_field or type(node).__name__ in NEW_NODES


def is_new_token(token: tokenize.TokenInfo) -> bool:
    """Whether it is a number such as 1_000, or a name beyond ASCII."""
    if token.type == tokenize.NUMBER:
        return "_" in token.string
    return token.type == tokenize.NAME and not token.string.isascii()


def has_new_syntax(source: str, nodes: List[ast.AST], names: Set[str]) -> bool:
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    return any(map(is_new_token, tokens)) or any(is_new_node(n, names) for n in nodes)


def main() -> None:
    with open(sys.argv[1]) as file:
        source = file.read()
    nodes = list(ast.walk(ast.parse(source)))
    names = bare_names(source, nodes) | dotted_names(nodes)
    has_template = any(map(is_template, nodes))
    divides = any(isinstance(node, ast.Div) for node in nodes)
    imports = [node.name for node in nodes if isinstance(node, ast.alias)]

    new_marks = [name for name in NEW_NAMES if name in names]
    if has_new_syntax(source, nodes, names):
        new_marks.append("syntax that Python 2 lacks")
    # There is one change for each mark of Python 2, so a user who makes them all has none left.
    changes = [change for name, change in OLD_NAMES.items() if name in names]
    if has_template and divides and not new_marks:
        changes.append("remove the (object) after class Solution")
    if not changes and not has_template:
        return

    version = 2 if changes and not new_marks else 3
    may_round = divides and "division" not in imports

    if version == 2:
        remark = ", where / rounds down between ints" if may_round else ""
        remark += ". We only imitate Python 2, so the site may differ"
    elif new_marks:
        remark = f", since it has {new_marks[0]}"
    else:
        remark = ", and the result may differ on Python 2"
    notes = [f"this was judged as Python {version}{remark}"]
    if changes:
        if may_round:
            changes.append("write // wherever / should round down")
        aim = "a sure result" if version == 2 else "Python 3"
        notes.append(f"for {aim}, {', '.join(changes)}, and judge it again")
    elif may_round:
        # It may have nothing to change, and a second run would get these very notes.
        notes[-1] += ". In Python 3, / does not round down and // does"
    notes[-1] += ". Once it passes and is ready, submit it as Python 3"
    for note in notes:
        print(version, note)


main()
