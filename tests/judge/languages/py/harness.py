"""The harness for Python, which ../defaults.sh describes. Build fills in three names."""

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


class CallableModule(ModuleType):
    """A module with a function of its own name, so that both bisect(...) and
    bisect.bisect_left(...) work."""

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return getattr(self, self.__name__)(*arguments, **keywords)


def text(answer: object) -> str:
    if isinstance(answer, (str, dict)):
        return repr(answer)
    if isinstance(answer, Iterable):
        return "[" + ", ".join(map(text, answer)) + "]"
    return str(answer)


def with_imports() -> ModuleType:
    """The module's name is not __main__, so that a guarded demo does not run."""
    solution = sys.modules["solution"] = ModuleType("solution")
    for name in IMPORTS:
        exec(f"from {name} import *", vars(solution))
    for name in IMPORTS:
        module = importlib.import_module(name)
        if hasattr(module, name):
            module.__class__ = CallableModule
        setattr(solution, name, module)
    vars(solution).update(xrange=range)
    return solution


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
    """Returns the user's class. Build takes a failure with no message for a missing function."""
    solution = with_imports()
    try:
        with open("Submitted.py") as source:
            exec(compile(source.read(), source.name, "exec"), vars(solution))
    except (Exception, SystemExit) as cause:
        if not hasattr(solution, "CLASS"):
            crash(cause)
        line = users_frames(cause)[0].lineno
        print(f"JudgeHarness: line {line}: {cause!r}", file=sys.stderr)
    users_class = getattr(solution, "CLASS", None)
    if not hasattr(users_class, "FUNCTION"):
        sys.exit(1)
    return users_class


def main() -> None:
    # All are read first, in case the user's code reads stdin too.
    queries = sys.stdin.read().split()
    if "HARNESS_UNBUFFERED" in os.environ:
        sys.stdout = open(sys.stdout.fileno(), "w", buffering=1, closefd=False)
    sys.setrecursionlimit(5000)
    with open(sys.argv[1], "a") as out:
        users_class = load()
        for n in queries:
            try:
                print(text(users_class().FUNCTION(int(n))), file=out, flush=True)
            except Exception as cause:
                crash(cause)


main()
