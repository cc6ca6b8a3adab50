"""The copies of objects, classes and modules.

Fields are read from where Python keeps them, so no property, __getattr__ or metaclass of the pupil's is ever called.
"""

from collections import deque
from types import GetSetDescriptorType, MemberDescriptorType

from .layout import (
    CONSTANT_UNBOUND,
    FIELD_BYTES,
    FIELD_NEXT,
    FIELD_VALUE,
    OBJECT_BYTES,
    OBJECT_FIELDS,
    RECORD_CLASS,
    RECORD_MODULE,
    RECORD_OBJECT,
)
from .records import Record

UNBOUND = object()
LIBRARY_FIELDS = ("queue", "_cells", "cols", "rows")

name_of, bases_of, namespace_of = (vars(type)[name].__get__ for name in ("__name__", "__mro__", "__dict__"))


def is_shown(name):
    return type(name) is str and not (name.startswith("__") and name.endswith("__"))


def is_data(value):
    """Of a class's attributes: no method, property or inner class."""
    return not callable(value) and not any("__get__" in namespace_of(base) for base in bases_of(type(value)))


def is_changeable(heap, name, value):
    return name in heap.assigned_fields or type(value) is list or type(value) is deque


class Shape:
    """Where the instances of one class keep their fields."""

    def __init__(self, kind):
        self.kind = kind
        self.namespaces = [namespace_of(base) for base in bases_of(kind)[:-1]]
        members = [entry for namespace in reversed(self.namespaces) for entry in namespace.items()]
        self.slots = {name: member for name, member in members if type(member) is MemberDescriptorType and is_shown(name)}
        getters = (each for name, each in members if name == "__dict__")
        self.getter = next((each for each in getters if type(each) in (GetSetDescriptorType, MemberDescriptorType)), None)

    def inherited(self, name):
        value = next((namespace[name] for namespace in self.namespaces if name in namespace), UNBOUND)
        return value if is_data(value) else UNBOUND


class Fields(Record):
    __slots__ = ("places", "cells")

    def __init__(self, heap, target, kind, type_name):
        super().__init__(heap, target, OBJECT_BYTES)
        self.places = {}
        self.cells = []
        heap.memory.write_all(self.address, (kind, heap.memory.name(type_name), 0, next(heap.serials), *heap.origin()))

    def names(self):
        raise NotImplementedError

    def value_of(self, name):
        raise NotImplementedError

    def update(self):
        for name in dict.fromkeys([*self.places, *filter(is_shown, self.names())]):
            value = self.value_of(name)
            self.put(name, CONSTANT_UNBOUND if value is UNBOUND else self.heap.word_of(value))

    def update_field(self, name):
        if is_shown(name):
            place = self.places.get(name)
            self.put(name, self.heap.assigned(self.value_of(name), None if place is None else self.words[place]))

    def put(self, name, word):
        memory = self.heap.memory
        place = self.places.get(name)
        if place is None and word != CONSTANT_UNBOUND:
            cell = memory.allocate(FIELD_BYTES)
            memory.write_all(cell, (memory.name(name), word, 0))
            memory.write(self.cells[-1] + FIELD_NEXT if self.cells else self.address + OBJECT_FIELDS, cell)
            self.places[name] = len(self.cells)
            self.cells.append(cell)
            self.words.append(word)
        elif place is not None and word != self.words[place]:
            self.words[place] = word
            memory.write(self.cells[place] + FIELD_VALUE, word)

    def free(self):
        super().free()
        self.heap.memory.free(self.address, OBJECT_BYTES)
        for cell in self.cells:
            self.heap.memory.free(cell, FIELD_BYTES)


class Instance(Fields):
    """A class's attribute counts as a field of the instance if the program may change it through one."""

    __slots__ = ("shape",)

    def __init__(self, heap, target, shape):
        super().__init__(heap, target, RECORD_OBJECT, name_of(shape.kind))
        self.shape = shape

    def names(self):
        inherited = [name for each in self.shape.namespaces for name in each if is_changeable(self.heap, name, each[name])]
        return [*self.shape.slots, *inherited, *self._own()]

    def value_of(self, name):
        if name in self.shape.slots:
            try:
                return self.shape.slots[name].__get__(self.target)
            except AttributeError:
                return UNBOUND
        value = dict.get(self._own(), name, UNBOUND)
        return self.shape.inherited(name) if value is UNBOUND else value

    def _own(self):
        getter = self.shape.getter
        return getter.__get__(self.target) if getter else {}


class LibraryObject(Instance):
    """A `queue.Queue`, or a tool of the lab's. Its code is not traced, so its lists are compared after each call."""

    __slots__ = ()

    def names(self):
        return [name for name in self._own() if name in LIBRARY_FIELDS or name in self.heap.assigned_fields]

    def update(self):
        super().update()
        records = self.heap.records
        lists = [records[id(value)] for value in map(self.value_of, self.places) if id(value) in records]
        rows = [records[id(item)] for each in lists for item in getattr(each, "items", ()) if type(item) is list and id(item) in records]
        for record in lists + rows:
            if not isinstance(record, Fields):
                record.update()


class NamedTuple(Fields):
    __slots__ = ("values",)

    def __init__(self, heap, target, names):
        super().__init__(heap, target, RECORD_OBJECT, name_of(type(target)))
        self.values = dict(zip(names, tuple.__iter__(target)))

    def names(self):
        return self.values

    def value_of(self, name):
        return self.values.get(name, UNBOUND)


class Class(Fields):
    __slots__ = ()

    def __init__(self, heap, target):
        super().__init__(heap, target, RECORD_CLASS, name_of(target))

    def names(self):
        return [name for name in namespace_of(self.target) if name != "_abc_impl"]

    def value_of(self, name):
        value = namespace_of(self.target).get(name, UNBOUND)
        return value if is_data(value) else UNBOUND

    def update_field(self, name):
        super().update_field(name)
        if is_changeable(self.heap, name, self.value_of(name)):
            for record in list(self.heap.records.values()):
                if type(record) is Instance and name in record.places:
                    record.update_field(name)


class Module(Fields):
    __slots__ = ("namespace",)

    def __init__(self, heap, target):
        super().__init__(heap, target, RECORD_MODULE, target.__name__)
        self.namespace = vars(target)

    def names(self):
        return self.namespace

    def value_of(self, name):
        return self.namespace.get(name, UNBOUND)
