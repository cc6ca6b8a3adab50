"""The numbers and lists that a pupil's object holds, however it hides them. javascript/fields.ts has the same."""

from array import array
from inspect import isfunction
from types import MemberDescriptorType

from lab_data import datum_of
from lab_limits import MAX_NESTING, MAX_ITEMS

# The objects of other modules, such as queue.Queue, are not the pupil's work.
OPEN_MODULES = ("__main__", "types", "collections")


def keys_of(value):
    """Each slot's key in a list, or in a dictionary with whole numbers for keys, which serves as one."""
    if isinstance(value, dict):
        keys = {int(key): key for key in value if type(key) in (int, str) and str(key).isdecimal()}
        return {slot: key for slot, key in keys.items() if slot < MAX_ITEMS} or None
    # An array from ctypes has a _length_.
    if isinstance(value, (list, tuple, array)) or hasattr(type(value), "_length_"):
        count = list.__len__(value) if isinstance(value, list) else len(value)
        return {slot: slot for slot in range(min(count, MAX_ITEMS))}
    return None


def slots_of(value):
    def slot_at(key):
        try:
            return value[key]
        except ValueError:  # ctypes has nothing there yet.
            return None

    keys = keys_of(value)
    return [slot_at(keys[slot]) if slot in keys else None for slot in range(max(keys, default=-1) + 1)]


def attributes_of(thing):
    """Properties are left alone: they are the pupil's code, and nobody has called them."""
    if isinstance(thing, dict):
        return {key: value for key, value in thing.items() if isinstance(key, str)}
    if type(thing).__module__ not in OPEN_MODULES:
        return {}
    found = {}
    for owner in reversed(type(thing).__mro__):
        for name, value in vars(owner).items() if owner.__module__ == "__main__" else ():
            if not name.startswith("__"):
                found[name] = getattr(thing, name, None) if isinstance(value, MemberDescriptorType) else value
    return found | getattr(thing, "__dict__", {})


def captured_by(function):
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
        try:
            yield name, cell.cell_contents
        except ValueError:  # It has no value yet.
            pass


def within(attributes, seen, depth=0):
    """The numbers and lists among these, and those of any inner object that has a list."""
    found = {}
    for name, value in attributes.items():
        if type(value) is int:
            if abs(value) < 2**53:
                found[name] = value
        elif id(value) not in seen:
            seen.add(id(value))
            if keys_of(value) is not None:
                found[name] = value
            elif isfunction(value):
                found |= within(dict(captured_by(value)), seen, depth)
            elif depth < MAX_NESTING:
                inner = within(attributes_of(value), seen, depth + 1)
                if any(type(each) is not int for each in inner.values()):
                    found |= {f"{name}.{key}": each for key, each in inner.items()}
    return found


class Fields:
    def __init__(self, program):
        self._program = program
        # Whatever has been passed to a method.
        self._items = set()

    def add_items(self, items):
        self._items.update(items)

    def read(self, thing):
        return [
            (name, value if type(value) is int else [self._datum_in(slot) for slot in slots_of(value)])
            for name, value in self._all(thing).items()
        ]

    def blank(self, thing, name):
        slots = self._all(thing)[name]
        for key in keys_of(slots).values():
            slots[key] = None

    def _all(self, thing):
        """A list outside the object counts only while it holds an item."""
        outer = {
            name: value
            for name, value in vars(self._program).items()
            if not name.startswith("__") and keys_of(value) and any(map(self._is_item, slots_of(value)))
        }
        itself = {"self": thing} if isinstance(thing, list) else {}
        seen = {id(thing)}
        return itself | within(attributes_of(thing), seen) | within(outer, seen)

    def _is_item(self, value):
        return type(value) in (str, int) and value in self._items

    def _datum_in(self, slot):
        """A slot may keep its item in a small object."""
        wrapped = slot if isinstance(slot, (list, tuple)) else attributes_of(slot).values()
        return datum_of(next(filter(self._is_item, wrapped), slot), 1)
