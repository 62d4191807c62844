"""The harness for Python, which ../defaults.sh describes. Build fills in three names."""

import ast
import importlib
import os
import sys
import traceback
from collections.abc import Iterable
from types import ModuleType
from typing import Any, List, NoReturn

# A later module's names hide an earlier one's. So the built-ins come last, or math's pow
# and re's compile would hide theirs.
IMPORTS: List[str] = """string re datetime copy random statistics io json sys operator
    typing math functools itertools collections heapq bisect builtins""".split()


def text(answer: object) -> str:
    if isinstance(answer, (str, dict)):
        return repr(answer)
    if isinstance(answer, Iterable):
        return "[" + ", ".join(map(text, answer)) + "]"
    return str(answer)


def with_imports() -> ModuleType:
    """The judge runs one file: its imports, the user's code, and then its driver."""
    solution = sys.modules["__main__"] = ModuleType("__main__")
    solution.__file__ = "Submitted.py"
    for name in IMPORTS:
        exec(f"from {name} import *", vars(solution))
    for name in IMPORTS:
        setattr(solution, name, importlib.import_module(name))
    return solution


def has_type_hints(source: str) -> bool:
    nodes = ast.walk(ast.parse(source))
    fields = ("annotation", "returns")
    return any(getattr(node, field, None) for node in nodes for field in fields)


def run_source(solution: ModuleType) -> None:
    with open("Submitted.py") as file:
        source = file.read()
    code = compile(source, file.name, "exec")
    if not has_type_hints(source):
        vars(solution).update(xrange=range)
    exec(code, vars(solution))


def bait_stdin() -> int:
    """Puts a query on stdin, and returns a descriptor that shows whether it is still there."""
    bait, writer = os.pipe()
    os.write(writer, b"1\n")
    os.close(writer)
    os.dup2(bait, 0)
    return bait


def users_frames(cause: BaseException) -> List[traceback.FrameSummary]:
    frames = traceback.extract_tb(cause.__traceback__)
    return [frame for frame in frames if frame.filename == "Submitted.py"]


def crash(cause: BaseException) -> NoReturn:
    """Ends with a traceback that has only the user's own lines."""
    frames = users_frames(cause)
    if frames:
        print("Traceback (most recent call last):", file=sys.stderr)
    sys.stderr.writelines(traceback.format_list(frames[-2:]))
    sys.stderr.writelines(traceback.format_exception_only(type(cause), cause))
    if isinstance(cause, TypeError) and not frames:
        print("the judge calls: SIGNATURE", file=sys.stderr)
    sys.exit(1)


def load() -> Any:
    """Returns the user's class. Build takes a failure with no message for a missing function,
    and a line that starts with our name for what would keep the judge's driver from its work."""
    solution = with_imports()
    bait = bait_stdin()
    fault = None
    try:
        run_source(solution)
    except BaseException as cause:
        if not hasattr(solution, "CLASS"):
            crash(cause)
        fault = f"fails or exits, at line {users_frames(cause)[0].lineno}: {cause!r}"
    if not os.read(bait, 2):
        fault = "reads stdin, which holds the site's tests: leave that out"
    if fault:
        print("JudgeHarness:", fault, file=sys.stderr)
    users_class = getattr(solution, "CLASS", None)
    if not hasattr(users_class, "FUNCTION"):
        sys.exit(1)
    return users_class


def main() -> None:
    # All are read first, as loading the user's code replaces stdin.
    queries = sys.stdin.read().split()
    if "HARNESS_UNBUFFERED" in os.environ:
        sys.stdout = open(sys.stdout.fileno(), "w", buffering=1, closefd=False)
    sys.setrecursionlimit(5000)
    with open(sys.argv.pop(), "a") as out:
        users_class = load()
        for n in queries:
            try:
                print(text(users_class().FUNCTION(int(n))), file=out, flush=True)
            except Exception as cause:
                crash(cause)


main()
