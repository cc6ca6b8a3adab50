"""What the copies of all lists and objects have in common."""


class Record:
    """Holds its object, so that no other can get the same id()."""

    __slots__ = ("heap", "target", "address", "words", "writer")

    def __init__(self, heap, target, size):
        self.heap = heap
        self.target = target
        self.address = heap.memory.allocate(size)
        self.words = []
        self.writer = Writer(self)

    def update(self):
        """Compares the whole object with the copy."""
        raise NotImplementedError

    def update_item(self, key):
        self.update()

    def update_deleted(self, key):
        self.heap.update(self)

    def update_field(self, name):
        pass

    def update_in_place(self):
        """After an operator such as +=, which gives back the same object."""

    def free(self):
        self.writer = None


class Writer:
    """Stands in for an object on the left of an assignment. It passes the assignment on, and has the copy updated."""

    __slots__ = ("record",)

    def __init__(self, record):
        set_record(self, record)

    def __getattribute__(self, name):
        return getattr(record_of(self).target, name)

    def __setattr__(self, name, value):
        record = record_of(self)
        setattr(record.target, name, value)
        if record.writer:
            record.update_field(name)
            record.heap.finish()

    def __delattr__(self, name):
        record = record_of(self)
        delattr(record.target, name)
        record.heap.update(record)

    def __getitem__(self, key):
        return record_of(self).target[key]

    def __setitem__(self, key, value):
        record = record_of(self)
        record.target[key] = value
        if record.writer:
            record.update_item(key)
            record.heap.finish()

    def __delitem__(self, key):
        record = record_of(self)
        del record.target[key]
        record.update_deleted(key)


record_of, set_record = Writer.record.__get__, Writer.record.__set__
