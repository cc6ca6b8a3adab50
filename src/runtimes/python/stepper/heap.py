"""Turns Python's values into words, and keeps a copy of each list and object that a variable leads to."""

from collections import Counter, deque
from itertools import count
from math import inf
from queue import Queue
from types import SimpleNamespace

from lab_tools import Screen, Snake

from .layout import CONSTANT_FALSE, CONSTANT_NONE, CONSTANT_TRUE, CONSTANT_UNBOUND, RECORD_MODULE, ROOT_MODULES
from .objects import UNBOUND, Class, Fields, Instance, LibraryObject, Module, NamedTuple, Shape, name_of, namespace_of
from .sequences import KINDS, Sequence
from .texts import description_of, plain_text_of

SMALL = 2**30 - 1
LEAST_GARBAGE = 2**19
# So many items of long lists may be compared at first, and so many more for each line that runs.
FIRST_ALLOWANCE = 2**21
ALLOWANCE_A_LINE = 30


def let_go(records):
    """Takes a dict by address, and drops each object before those that it refers to.

    Python would free a long chain of nodes by recursion, for which the browser's stack is too small.
    """
    holders = Counter(word for record in records.values() for word in record.words if word in records)
    ready = deque(address for address in records if not holders[address])
    while ready:
        for word in records.pop(ready.popleft()).words:
            holders[word] -= 1
            if holders[word] == 0 and word in records:
                ready.append(word)
    records.clear()


class Heap:
    def __init__(self, memory, origin):
        """`origin` tells where in the program an object is being made."""
        self.memory = memory
        self.origin = origin
        self.serials = count(1)
        self.assigned_fields = set()
        self.records = {}
        self.collects_at = LEAST_GARBAGE
        self.allowance = FIRST_ALLOWANCE
        self._texts = {}
        self._shapes = {}
        self._unfilled = []
        self._modules = Fields(self, None, RECORD_MODULE, "")
        memory.write(ROOT_MODULES, self._modules.address)

    def add_module(self, module):
        record = self.records[id(module)] = self.records[id(vars(module))] = Module(self, module)
        self._modules.put(module.__name__, record.address)

    def word_of(self, value):
        """A new record is empty until `finish` is called, so that a long chain of nodes needs no recursion."""
        kind = type(value)
        if kind is int and -SMALL <= value <= SMALL:
            return 2 * value + 1
        if value is None:
            return CONSTANT_NONE
        if kind is bool:
            return CONSTANT_TRUE if value else CONSTANT_FALSE
        if record := self.records.get(id(value)):
            return record.address
        text = plain_text_of(value, kind)
        if not text and (record := self._record_for(value, kind)):
            self.records[id(value)] = record
            self._unfilled.append(record)
            return record.address
        text = text or description_of(value, kind)
        if text not in self._texts:
            self._texts[text] = self.memory.add_text(*text)
        return self._texts[text][0]

    def assigned(self, value, old_word):
        """The word for a variable or a field that may have been assigned to."""
        if value is UNBOUND:
            return CONSTANT_UNBOUND
        word = self.word_of(value)
        if word == old_word and (record := self.records.get(id(value))):
            record.update_in_place()
        return word

    def finish(self):
        while self._unfilled:
            self._unfilled.pop().update()

    def update(self, *records):
        for record in records:
            if record.writer:
                record.update()
        self.finish()

    def update_all(self):
        allowance, self.allowance = self.allowance, inf
        self.update(*self.records.values())
        self.allowance = allowance

    def note_lines(self, lines):
        self.allowance += ALLOWANCE_A_LINE * lines

    def written(self, target):
        """What the compiled program assigns through."""
        record = self.records.get(id(target))
        return record.writer if record else target

    def resized(self, target):
        """What the compiled program calls `append`, `pop` and their like on."""
        kind = type(target)
        return self.records.get(id(target), target) if kind is list or kind is deque else target

    def collect(self, roots):
        """Lets go of whatever these words and the modules do not lead to."""
        by_address = {record.address: record for record in self.records.values()}
        reached = set()
        fresh = {*roots, *self._modules.words}
        while fresh:
            reached |= fresh
            fresh = set().union(*(by_address[word].words for word in fresh if word in by_address)) - reached
        garbage = {address: by_address.pop(address) for address in list(by_address) if address not in reached}
        for address in garbage:
            garbage[address].free()
        for address, size in self._texts.values():
            if address not in reached:
                self.memory.free(address, size)
        self._texts = {text: block for text, block in self._texts.items() if block[0] in reached}
        self.records = {key: record for key, record in self.records.items() if record.writer}
        self.collects_at = 2 * self.memory.used + LEAST_GARBAGE
        let_go(garbage)

    def clear(self):
        garbage = {record.address: record for record in self.records.values()}
        self.records = {}
        for address in garbage:
            garbage[address].writer = None
        let_go(garbage)

    def _record_for(self, value, kind):
        if issubclass(kind, type):
            return Class(self, value) if self._is_own(namespace_of(value)) else None
        shape = self._shapes.get(id(kind)) or self._shapes.setdefault(id(kind), Shape(kind))
        if issubclass(kind, tuple) and type(names := shape.inherited("_fields")) is tuple:
            return NamedTuple(self, value, names)
        for base in KINDS:
            if issubclass(kind, base):
                return Sequence(self, value, base, name_of(kind))
        if issubclass(kind, (Queue, Snake, Screen)):
            return LibraryObject(self, value, shape)
        if kind is SimpleNamespace or any(map(self._is_own, shape.namespaces)):
            return Instance(self, value, shape)
        return None

    def _is_own(self, namespace):
        module = namespace.get("__module__")
        return type(module) is str and module in self._modules.places and "_member_map_" not in namespace
