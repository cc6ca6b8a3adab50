"""The memory that the page reads. Only the writes to it are kept here, in a log. See program/layout.ts."""

from array import array
from collections import defaultdict
from itertools import chain, count

from .layout import FIRST_RECORD, MAX_COPIED_BYTES, RECORD_STRING, TEXT_BYTES

WORD = 4
MAX_LOGGED = 2**18


def rounded(size):
    """Up to one of a few sizes, so that a freed block is likely to fit again."""
    return size if size <= 64 else 1 << (size - 1).bit_length()


class Memory:
    def __init__(self, send):
        self.log = array("i")
        self.top = FIRST_RECORD
        self.used = 0
        self.flushes = 0
        self._send = send
        self._freed = defaultdict(list)
        self._names = {}

    def flush(self):
        if self.log:
            self._send(self.log)
            self.flushes += 1
            del self.log[:]

    def write(self, address, word):
        self.log.append(address)
        self.log.append(word)

    def write_all(self, address, words):
        self.log.extend(chain.from_iterable(zip(count(address, WORD), words)))
        if len(self.log) > MAX_LOGGED:
            self.flush()

    def allocate(self, size):
        size = rounded(size)
        self.used += size
        if freed := self._freed[size]:
            return freed.pop()
        if self.top + size > MAX_COPIED_BYTES:
            raise MemoryError
        self.top += size
        return self.top - size

    def free(self, address, size):
        size = rounded(size)
        self.used -= size
        self._freed[size].append(address)

    def add_text(self, kind, text):
        """Gives the record's address and its size."""
        data = text.encode(errors="replace")
        words = memoryview(data + bytes(-len(data) % WORD)).cast("i")
        size = TEXT_BYTES + words.nbytes
        address = self.allocate(size)
        self.write_all(address, (kind, len(data), *words))
        return address, size

    def name(self, text):
        """A text that is never freed."""
        if text not in self._names:
            self._names[text], _ = self.add_text(RECORD_STRING, text)
        return self._names[text]
