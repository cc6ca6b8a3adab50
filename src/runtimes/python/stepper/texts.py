"""The values that are copied as one text."""

from datetime import date, datetime, time, timedelta
from enum import Enum
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

from .layout import MAX_COPIED_CHARACTERS, RECORD_DEFINITION, RECORD_NUMBER, RECORD_OTHER, RECORD_STRING
from .objects import name_of, namespace_of

# Their repr() runs nothing of the pupil's.
PRINTABLE = (bytes, complex, range, date, datetime, time, timedelta)
PRINTABLE_MODULES = ("decimal", "fractions")
MAX_BITS = 3 * MAX_COPIED_CHARACTERS


def shortened(text):
    return text if len(text) <= MAX_COPIED_CHARACTERS else text[:MAX_COPIED_CHARACTERS] + "…"


def plain_text_of(value, kind):
    """A record's kind and its text; None for a value that may have parts."""
    if issubclass(kind, Enum):
        return RECORD_OTHER, f"{name_of(kind)}.{object.__getattribute__(value, '_name_')}"
    if issubclass(kind, str):
        return RECORD_STRING, shortened(str.__getitem__(value, slice(MAX_COPIED_CHARACTERS + 1)))
    if issubclass(kind, float):
        return RECORD_NUMBER, float.__repr__(value)
    if issubclass(kind, int):
        bits = int.bit_length(value)
        return (RECORD_NUMBER, int.__repr__(value)) if bits <= MAX_BITS else (RECORD_OTHER, f"<int of {bits} bits>")
    return None


def description_of(value, kind):
    """The same for a value whose parts are not shown."""
    if issubclass(kind, type):
        return RECORD_DEFINITION, f"<class {name_of(value)}>"
    if kind in (FunctionType, BuiltinFunctionType):
        return RECORD_DEFINITION, f"<function {value.__name__}>"
    module = namespace_of(kind).get("__module__")
    if kind is MethodType or issubclass(kind, ModuleType) or module in ("typing", "functools", "__future__"):
        return RECORD_DEFINITION, f"<{name_of(kind)}>"
    if kind in PRINTABLE and getattr(value, "tzinfo", None) is None or module in PRINTABLE_MODULES:
        return RECORD_OTHER, shortened(repr(value[: MAX_COPIED_CHARACTERS + 1] if kind is bytes else value))
    return RECORD_OTHER, f"<{name_of(kind)}>"
