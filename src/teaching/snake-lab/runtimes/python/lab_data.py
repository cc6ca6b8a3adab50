"""The pupil's values and errors, as the page is told of them. See protocol.ts."""

from collections import deque
from itertools import islice
from traceback import TracebackException

from lab_limits import LONGEST_TEXT, MOST_ITEMS

PUPILS_FILE = "pupil.py"
DEEPEST = 2


def text_of(value):
    try:
        return repr(value)[:LONGEST_TEXT]
    except Exception:
        return type(value).__name__


def datum_of(value, depth=0):
    if value is None or isinstance(value, (int, float)) and abs(value) < 2**53:
        return value
    if isinstance(value, str):
        return value[:LONGEST_TEXT]
    if isinstance(value, (list, tuple, deque)) and depth < DEEPEST:
        return [datum_of(item, depth + 1) for item in islice(value, MOST_ITEMS)]
    return {"repr": text_of(value)}


def slots_of(value):
    """A list; or a dictionary with whole numbers for keys, which serves as one."""
    if isinstance(value, dict):
        keys = [key for key in value if type(key) is int and 0 <= key < MOST_ITEMS]
        value = [value.get(key) for key in range(max(keys) + 1)] if keys else None
    return datum_of(value, 1) if isinstance(value, (list, tuple)) else None


def fields_of(thing):
    """Properties are left alone: they are the pupil's code, and nobody has called them."""
    shared = {name: value for name, value in vars(type(thing)).items() if not name.startswith("__")}
    slotted = {name: getattr(thing, name, None) for name in getattr(type(thing), "__slots__", ())}
    fields = []
    for name, value in (shared | slotted | getattr(thing, "__dict__", {})).items():
        shown = value if type(value) is int and abs(value) < 2**53 else slots_of(value)
        if shown is not None:
            fields.append((name, shown))
    return fields


def blank(slots):
    for key in list(slots) if isinstance(slots, dict) else range(len(slots)):
        slots[key] = None


def thrown_of(error, frames=None):
    """`frames` say where it happened, for an error that has yet to be raised."""
    report = TracebackException.from_exception(error, lookup_lines=False)
    # This has Python's own suggestion, such as "Did you mean: 'slots'?".
    summary = next((line for line in report.format_exception_only() if not line.startswith(" ")), "")
    thrown = {
        "type": type(error).__name__,
        "message": summary.partition(": ")[2].strip()[:LONGEST_TEXT],
        "misuse": getattr(error, "misuse", None),
    }
    own = [frame for frame in frames or report.stack if frame.filename == PUPILS_FILE]
    if own:
        thrown["line"] = own[-1].lineno
    elif isinstance(error, SyntaxError):
        thrown["line"] = error.lineno
        if error.offset and error.end_offset and error.end_lineno == error.lineno:
            thrown["columns"] = (error.offset - 1, max(error.offset, error.end_offset - 1))
    return thrown
