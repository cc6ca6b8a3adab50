"""The copies of lists, tuples, deques, sets and dicts.

They are read through the built-in type's own methods, since a subclass may have replaced them, and items are compared
with `is`, since `==` may be the pupil's too.
"""

from array import array
from collections import OrderedDict, deque
from itertools import chain, compress, count, islice
from operator import is_not

from . import layout
from .layout import (
    ENDS_ADDED_FIRST,
    ENDS_ADDED_LAST,
    ENDS_ELSEWHERE,
    ENDS_REMOVED_FIRST,
    ENDS_REMOVED_LAST,
    ENDS_RESIZED,
    MAX_COPIED_ENTRIES,
    MAX_COPIED_ITEMS,
    SEQUENCE_BYTES,
    SEQUENCE_ENDS,
    SEQUENCE_LENGTH,
    SEQUENCE_START,
)
from .memory import WORD
from .records import Record

KINDS = {
    list: layout.RECORD_LIST,
    array: layout.RECORD_LIST,
    bytearray: layout.RECORD_LIST,
    tuple: layout.RECORD_TUPLE,
    deque: layout.RECORD_DEQUE,
    set: layout.RECORD_SET,
    frozenset: layout.RECORD_SET,
    OrderedDict: layout.RECORD_DICT,
    dict: layout.RECORD_DICT,
}

# An item that stays where it is can be traced to the line that put it there. So a small program's lists get room to grow.
SPARE_SLOTS = 64
SMALL_PROGRAM = 2**20
SHORT_LIST = 200
# Copying an item costs as much as comparing so many.
COPYING_COST = 10


def differences(old, new):
    return compress(count(), map(is_not, old, new))


class Sequence(Record):
    __slots__ = ("base", "items", "length", "copied", "block", "size", "start", "ends")

    def __init__(self, heap, target, base, type_name):
        super().__init__(heap, target, SEQUENCE_BYTES)
        self.base = base
        self.items = []
        self.length = None
        self.copied = self.block = self.size = self.start = self.ends = 0
        heap.memory.write_all(self.address, (KINDS[base], heap.memory.name(type_name), 0, 0, 0, 0))

    def update(self):
        old, new = self.items, self._read()
        grown = len(new) - len(old)
        if grown == 0:
            for place in list(differences(old, new)):
                self._put(place, new[place])
            return self._note_length()

        shared = min(len(old), len(new))
        same_first = next(differences(old, new), shared)
        same_last = next(differences(reversed(old), reversed(new)), shared)
        if same_first < shared and same_last == shared:
            self._change_front(max(0, -grown), new[: max(0, grown)])
            self._note_length(ENDS_ADDED_FIRST if grown > 0 else ENDS_REMOVED_FIRST)
            return
        self._replace_from(same_first, new[same_first:])
        if same_first < shared:
            self._note_length(ENDS_ELSEWHERE)
        elif same_last < shared:
            self._note_length(ENDS_ADDED_LAST if grown > 0 else ENDS_REMOVED_LAST)
        else:
            self._note_length(ENDS_RESIZED)

    def update_item(self, key):
        if type(key) is int and type(self.target) in (list, deque, array, bytearray) and self._is_copied(0):
            self._put(key % self.length, self.target[key])
        else:
            self.update()

    def update_deleted(self, key):
        if type(self.target) is list or type(self.target) is deque:
            self._changed_at(key, -1, 1, ())
        else:
            self.heap.update(self)

    def update_in_place(self):
        if self.base is not list:
            self.update()
        elif list.__len__(self.target) != self.length:
            added = list.__getitem__(self.target, slice(self.length, None))
            self._changed_back(0, added)

    def free(self):
        super().free()
        self.heap.memory.free(self.address, SEQUENCE_BYTES)
        if self.size:
            self.heap.memory.free(self.block, self.size)

    # The record stands in for a plain list or deque when one of these is called. They take constant time.

    def append(self, *args, **named):
        self.target.append(*args, **named)
        self._changed_back(0, args)

    def appendleft(self, *args, **named):
        self.target.appendleft(*args, **named)
        self._changed_front(0, args)

    def popleft(self, *args, **named):
        item = self.target.popleft(*args, **named)
        self._changed_front(1, ())
        return item

    def pop(self, *args, **named):
        item = self.target.pop(*args, **named)
        self._changed_at(args[0] if args else -1, -1, 1, ())
        return item

    def insert(self, *args, **named):
        self.target.insert(*args, **named)
        self._changed_at(args[0], self.length, 0, args[1:])

    def _changed_at(self, index, back, removed, added):
        if type(index) is int and index == 0:
            self._changed_front(removed, added)
        elif type(index) is int and index == back:
            self._changed_back(removed, added)
        else:
            self.heap.update(self)

    def _changed_back(self, removed, added):
        if not self._is_copied(len(added) - removed):
            return self.heap.update(self)
        self._replace_from(self.length - removed, added)
        # A program that adds at the front may still append to an empty list.
        added_end = ENDS_ADDED_LAST if self.length else ENDS_RESIZED
        self._note_length(added_end if added else ENDS_REMOVED_LAST)
        self.heap.finish()

    def _changed_front(self, removed, added):
        if not self._is_copied(len(added) - removed):
            return self.heap.update(self)
        self._change_front(removed, added)
        self._note_length(ENDS_ADDED_FIRST if added else ENDS_REMOVED_FIRST)
        self.heap.finish()

    def _is_copied(self, grown):
        """Whether the copy is whole, and the length has changed by just so much. A full deque drops an item too."""
        length = self.base.__len__(self.target)
        return self.writer and self.length == len(self.items) == length - grown and length <= MAX_COPIED_ITEMS

    def _read(self):
        base, target = self.base, self.target
        if KINDS[base] == layout.RECORD_DICT:
            return list(chain.from_iterable(islice(entries_of(base, target), MAX_COPIED_ENTRIES)))
        if KINDS[base] == layout.RECORD_SET:
            return list(islice(base.__iter__(target), MAX_COPIED_ENTRIES))
        return list(base.__iter__(target)) if self._can_afford(base.__len__(target)) else []

    def _can_afford(self, length):
        """A long list that is compared again and again, as a heap is, shows only its length for a while."""
        if length <= SHORT_LIST or self.length is None:
            return length <= MAX_COPIED_ITEMS
        cost = length if self.items else COPYING_COST * length
        is_affordable = length <= MAX_COPIED_ITEMS and cost <= self.heap.allowance
        self.heap.allowance -= cost if is_affordable else 0
        return is_affordable

    def _put(self, place, item):
        self.items[place] = item
        self.words[place] = word = self.heap.word_of(item)
        self.heap.memory.write(self.start + WORD * place, word)

    def _replace_from(self, place, items):
        words = list(map(self.heap.word_of, items))
        self.items[place:] = items
        self.words[place:] = words
        if self.start + WORD * len(self.words) > self.block + self.size:
            self._move()
        else:
            self.heap.memory.write_all(self.start + WORD * place, words)

    def _change_front(self, removed, items):
        words = list(map(self.heap.word_of, items))
        self.items[:removed] = items
        self.words[:removed] = words
        self.start += WORD * (removed - len(words))
        if self.start < self.block:
            return self._move()
        self.heap.memory.write_all(self.start, words)
        self.heap.memory.write(self.address + SEQUENCE_START, self.start)

    def _move(self):
        memory = self.heap.memory
        spare = 0 if self.length is None else len(self.words) // 2
        if memory.top < SMALL_PROGRAM and self.base in (list, deque):
            spare += SPARE_SLOTS
        size = WORD * (len(self.words) + 2 * spare)
        block = memory.allocate(size)
        if self.size:
            memory.free(self.block, self.size)
        self.block, self.size, self.start = block, size, block + WORD * spare
        memory.write_all(self.start, self.words)
        memory.write(self.address + SEQUENCE_START, self.start)

    def _note_length(self, end=0):
        length = self.base.__len__(self.target)
        if length == self.length and len(self.words) == self.copied:
            return
        self.copied = len(self.words)
        self.heap.memory.write_all(self.address + SEQUENCE_LENGTH, (length, self.copied))
        if self.length not in (None, length) and end & ~self.ends:
            self.ends |= end
            self.heap.memory.write(self.address + SEQUENCE_ENDS, self.ends)
        self.length = length


def entries_of(base, target):
    """An OrderedDict looks each key up again, which would call a __hash__ of the pupil's."""
    is_plain = base is OrderedDict and all(type(key) in (int, str) for key in islice(dict.keys(target), MAX_COPIED_ENTRIES))
    return OrderedDict.items(target) if is_plain and type(target) is base else dict.items(target)
