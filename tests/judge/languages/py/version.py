"""Tells which Python the file that it is given is for, by the marks in its code.

It prints 2 or 3 and then a note for the user, or nothing if there is no hint of Python 2.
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
    "maxint": "replace sys.maxint with sys.maxsize",
}
NEW_NAMES: List[str] = "cache lru_cache inf comb accumulate pairwise".split()
MODULES: List[str] = "sys math functools itertools __future__".split()

# What a syntax tree of Python 2 cannot hold. These are names, as Python 3.7 lacks some too.
NEW_NODES: List[str] = "JoinedStr NamedExpr Nonlocal YieldFrom Match MatMult".split()
NEW_FIELDS: List[str] = "annotation returns kwonlyargs posonlyargs cause".split()


def scopes_in(scope: symtable.SymbolTable) -> List[symtable.SymbolTable]:
    return [inner for child in scope.get_children() for inner in [child, *scopes_in(child)]]


def unbound_names(source: str) -> Set[str]:
    """The bare names that the file leaves to Python, or to the judge's imports."""
    module = symtable.symtable(source, "Submitted.py", "exec")
    symbols = module.get_symbols()
    for scope in scopes_in(module):
        symbols += [symbol for symbol in scope.get_symbols() if symbol.is_global()]
    bound = [symbol for symbol in symbols if symbol.is_assigned() or symbol.is_imported()]
    return {symbol.get_name() for symbol in symbols} - {symbol.get_name() for symbol in bound}


def names_from_modules(nodes: List[ast.AST]) -> Set[str]:
    """The names that the file takes from the MODULES, as in math.inf or by an import."""
    imports = [node for node in nodes if isinstance(node, ast.alias)]
    modules = MODULES + [alias.asname for alias in imports if alias.name in MODULES]
    taken: Set[str] = set()
    bound: Set[str] = set()
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module in MODULES:
            taken.update(alias.name for alias in node.names)
        elif isinstance(node, ast.Attribute) and any(is_name(node.value, m) for m in modules):
            (bound if isinstance(node.ctx, ast.Store) else taken).add(node.attr)
    return taken - bound


def is_name(node: ast.AST, name: object) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def is_template(node: ast.AST) -> bool:
    """Whether it is `class Solution(object)`, with which the sites start a file for Python 2."""
    if isinstance(node, ast.ClassDef) and node.name == "Solution":
        return any(is_name(base, "object") for base in node.bases)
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
        if is_name(node.func, "print") and "print_function" not in names:
            return has_star(node.args) or bool(node.keywords)
        return has_star(node.args[:-1])
    return type(node).__name__ in NEW_NODES or any(getattr(node, f, None) for f in NEW_FIELDS)


def is_new_token(token: tokenize.TokenInfo) -> bool:
    """Whether it is a number such as 1_000, or a name beyond ASCII."""
    if token.type == tokenize.NUMBER:
        return "_" in token.string
    return token.type == tokenize.NAME and not token.string.isascii()


def main() -> None:
    with open(sys.argv[1]) as file:
        source = file.read()
    nodes = list(ast.walk(ast.parse(source)))
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    names = unbound_names(source) | names_from_modules(nodes)
    has_template = any(map(is_template, nodes))

    # There is one change for each mark of Python 2, so a user who makes them all has none left.
    changes = [change for name, change in OLD_NAMES.items() if name in names]
    new_marks = [name for name in NEW_NAMES if name in names]
    if any(is_new_node(node, names) for node in nodes) or any(map(is_new_token, tokens)):
        new_marks.append("syntax that Python 2 lacks")

    if new_marks:
        if changes or has_template:
            advice = " and ".join([*changes, "submit it as Python 3"])
            print(3, f"this was judged as Python 3, since it has {new_marks[0]}: {advice}")
        return
    if has_template and any(isinstance(node, ast.Div) for node in nodes):
        changes.append("remove the (object) after class Solution")
    if changes:
        advice = "To have it judged as Python 3, " + " and ".join(changes)
        print(2, f"this was judged as Python 2, so submit it as that. {advice}")


main()
