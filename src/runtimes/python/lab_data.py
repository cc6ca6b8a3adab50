"""The pupil's values and errors, as the page is told of them. See protocol.ts."""

from collections import deque
from itertools import islice
from traceback import TracebackException

from lab_limits import MAX_TEXT_LENGTH, MAX_ITEMS

PUPILS_FILE = "pupil.py"
DEEPEST = 2


def text_of(value):
    try:
        return repr(value)[:MAX_TEXT_LENGTH]
    except Exception:
        return type(value).__name__


def datum_of(value, depth=0):
    if value is None or isinstance(value, (int, float)) and abs(value) < 2**53:
        return value
    if isinstance(value, str):
        return value[:MAX_TEXT_LENGTH]
    if isinstance(value, (list, tuple, deque)) and depth < DEEPEST:
        return [datum_of(item, depth + 1) for item in islice(value, MAX_ITEMS)]
    return {"repr": text_of(value)}


def thrown_of(error, frames=None):
    """`frames` say where it happened, for an error that has yet to be raised."""
    report = TracebackException.from_exception(error, lookup_lines=False)
    # This has Python's own suggestion, such as "Did you mean: 'slots'?".
    summary = next((line for line in report.format_exception_only() if not line.startswith(" ")), "")
    thrown = {
        "type": type(error).__name__,
        "message": summary.partition(": ")[2].strip()[:MAX_TEXT_LENGTH],
        "misuse": getattr(error, "misuse", None),
    }
    own = [frame for frame in frames or report.stack if frame.filename == PUPILS_FILE]
    if isinstance(error, RecursionError) and len(own) > 1:
        own.pop()  # The last call may have failed before its first line.
    if own:
        thrown["line"] = own[-1].lineno
    elif isinstance(error, SyntaxError):
        thrown["line"] = error.lineno
        if error.offset and error.end_offset and error.end_lineno == error.lineno:
            thrown["columns"] = (error.offset - 1, max(error.offset, error.end_offset - 1))
    return thrown
