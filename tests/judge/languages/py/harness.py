"""Stands in for a judge: supplies the imports, calls the function for each n on stdin,
and writes what it returns to the file that it is given."""

import sys
from collections.abc import Iterable
from types import ModuleType

# The built-ins come last, or math's pow would hide theirs.
IMPORTS: str = "sys operator typing math functools itertools collections heapq bisect builtins"


def text(answer: object) -> str:
    if isinstance(answer, (str, dict)):
        return repr(answer)
    if isinstance(answer, Iterable):
        return "[" + ", ".join(map(text, answer)) + "]"
    return str(answer)


def load() -> ModuleType:
    """Under a name other than __main__, so that a guarded demo does not run."""
    module = sys.modules["solution"] = ModuleType("solution")
    for name in IMPORTS.split():
        exec(f"import {name}; from {name} import *", vars(module))
    try:
        with open("Submitted.py") as source:
            exec(compile(source.read(), source.name, "exec"), vars(module))
    except (Exception, SystemExit) as cause:
        if not hasattr(module, "Solution"):
            raise
        print(f"JudgeHarness: after the class: {cause!r}", file=sys.stderr)
    return module


queries: Iterable[str] = sys.stdin.read().split()
sys.setrecursionlimit(5000)
Solution = load().Solution
Solution.FUNCTION  # Fails now, even with no queries, if there is none.
with open(sys.argv[1], "w") as out:
    for n in queries:
        print(text(Solution().FUNCTION(int(n))), file=out, flush=True)
