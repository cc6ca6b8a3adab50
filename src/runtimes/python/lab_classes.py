"""The classes of the pupil's program, and their members. javascript/classes.ts has the same."""

import re
from inspect import isfunction, signature

MEANS_CAPACITY = re.compile("cap|size|max|len|limit", re.IGNORECASE)


def is_pupils(value):
    return getattr(value, "__module__", None) == "__main__"


def methods_in(namespace):
    """A property serves as a method that takes nothing."""
    return [
        name
        for name, value in namespace.items()
        if (name == "__len__" or not name.startswith("__")) and (callable(value) or isinstance(value, property))
    ]


def outlines_in(program):
    """A function may make an object and return it."""
    outlines = []
    for name, value in vars(program).items():
        if isinstance(value, type) and is_pupils(value) and not issubclass(value, BaseException):
            bases = [base.__name__ for base in value.__bases__]
            outlines.append({"name": name, "isClass": True, "bases": bases, "methods": methods_in(vars(value))})
        elif isfunction(value) and is_pupils(value):
            outlines.append({"name": name, "isClass": False, "bases": [], "methods": []})
    return outlines


def members_of(thing, fields):
    namespace = {}
    for owner in filter(is_pupils, reversed(type(thing).__mro__)):
        namespace |= vars(owner)
    return {
        "methods": methods_in(namespace | getattr(thing, "__dict__", {})),
        "publicFields": [name for name, _ in fields if not name.startswith("_") and "." not in name],
    }


def make(maker, capacity):
    """A constructor may take no capacity, or have it among other parameters that all have defaults."""
    if not isfunction(getattr(maker, "__init__", None)):
        return maker(capacity)
    _, *parameters = [*signature(maker.__init__).parameters.values()] or [None]
    if not parameters and maker.__init__.__code__.co_varnames[:1] == ("self",):
        return maker()
    named = [each for each in parameters if MEANS_CAPACITY.search(each.name) and each.default is not each.empty]
    is_first = not named or named[0] is parameters[0] or parameters[0].default is parameters[0].empty
    return maker(capacity) if is_first else maker(**{named[0].name: capacity})
