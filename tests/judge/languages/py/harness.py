"""The harness for Python, which ../defaults.sh describes. Build fills in three names."""

import atexit
import importlib
import os
import sys
import threading
import time
import traceback
from collections.abc import Iterable
from types import ModuleType
from typing import Any, List, NoReturn

# A later module's names hide an earlier one's. So the built-ins come last, or math's pow
# and re's compile would hide theirs.
IMPORTS: List[str] = """string re datetime copy random statistics io json sys operator
    typing math functools itertools collections heapq bisect builtins""".split()

# A daemon thread need never end, so it gets only this long to show that it reads stdin.
DAEMON_SECONDS: float = 0.5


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


def run_source(solution: ModuleType) -> None:
    with open("Submitted.py") as file:
        source = file.read()
    exec(compile(source, file.name, "exec"), vars(solution))


def bait_stdin() -> int:
    """Puts a query on stdin, and returns a descriptor that shows whether it is still there."""
    bait, writer = os.pipe()
    os.write(writer, b"1\n")
    os.close(writer)
    os.dup2(bait, 0)
    return bait


def check_bait(bait: int) -> None:
    """Runs at exit, when Python has waited for every thread but the daemons."""
    if threading.active_count() > 1:
        time.sleep(DAEMON_SECONDS)
    if not os.read(bait, 2):
        tell("reads stdin, which holds the site's tests: leave that out")


def tell(fault: str) -> None:
    """Tells Build what would keep the judge's driver from its work."""
    print("JudgeHarness:", fault, file=sys.__stderr__)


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
    """Returns the user's class. Build takes a silent failure for a missing function."""
    solution = with_imports()
    bait = bait_stdin()
    if "HARNESS_BAIT" in os.environ:
        atexit.register(check_bait, bait)
    try:
        run_source(solution)
    except BaseException as cause:
        if not hasattr(solution, "CLASS"):
            crash(cause)
        tell(f"fails or exits, at line {users_frames(cause)[0].lineno}: {cause!r}")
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
