"""The copies of the calls that are under way."""

from collections import defaultdict
from dis import get_instructions
from inspect import CO_OPTIMIZED

from .layout import CALL_CALLER, CALL_VARIABLES, CONSTANT_UNBOUND, FUNCTION_NAMES
from .memory import WORD
from .objects import UNBOUND, is_shown

# Stands for the names that `from module import *` assigns to.
ALL_NAMES = "*"


def title_of(code):
    if code.co_flags & CO_OPTIMIZED:
        return code.co_name + "()"
    return code.co_filename.rpartition("/")[2] if code.co_name == "<module>" else "class " + code.co_name


class Function:
    """What can be known beforehand of a function, or of the body of a module or a class."""

    def __init__(self, code, first_place, memory):
        self.first_place = first_place
        self.calls = {}
        # A comprehension's variable is among a module's or a class's locals only while that runs.
        own = code.co_varnames + code.co_cellvars + code.co_freevars if code.co_flags & CO_OPTIMIZED else ()
        self.names = [name for name in dict.fromkeys(own) if is_shown(name) and name.isidentifier()]
        self.stores = self._stores_in(code)
        names = [memory.name(name) for name in self.names]
        self.address = memory.allocate(FUNCTION_NAMES + WORD * len(names))
        memory.write_all(self.address, (memory.name(title_of(code)), len(names), *names))

    def _stores_in(self, code):
        """By line: the places of the locals that it may assign to, and the names of the globals."""
        places = {name: place for place, name in enumerate(self.names)}
        found = defaultdict(lambda: ({}, {}))
        for instruction in get_instructions(code):
            action, _, scope = instruction.opname.partition("_")
            name = instruction.argval
            if instruction.argrepr == "INTRINSIC_IMPORT_STAR":
                found[instruction.line_number][1][ALL_NAMES] = True
            elif action not in ("STORE", "DELETE"):
                continue
            elif scope == "GLOBAL" or scope == "NAME" and code.co_name == "<module>":
                found[instruction.line_number][1][name] = True
            elif scope.startswith(("FAST", "DEREF")):
                names = name if type(name) is tuple else (name,)
                found[instruction.line_number][0].update({places[each]: True for each in names if each in places})
        # An inner function may assign to these, on any line that calls it.
        shared = {places[name]: True for name in code.co_cellvars + code.co_freevars if name in places}
        for _, _, line in code.co_lines() if shared else ():
            found[line][0].update(shared)
        return {line: (tuple(own), tuple(others)) for line, (own, others) in found.items()}


class Call:
    """There is one for each function and depth, so a variable has the same address in call after call, as in C."""

    __slots__ = ("heap", "function", "address", "words", "frame", "locals", "module", "place", "stores", "passed", "path")

    def __init__(self, heap, function):
        self.heap = heap
        self.function = function
        self.words = [CONSTANT_UNBOUND] * len(function.names)
        self.address = heap.memory.allocate(CALL_VARIABLES + WORD * len(self.words))
        heap.memory.write_all(self.address, (function.address, 0, 0, *self.words))

    def begin(self, frame, caller):
        heap = self.heap
        self.frame = frame
        self.locals = frame.f_locals
        self.module = heap.records.get(id(frame.f_globals))
        self.place = self.function.first_place + frame.f_lineno
        # A generator goes on in the middle of a line.
        self.stores = self.function.stores.get(frame.f_lineno)
        self.passed = []
        self.path = hash((caller.path, caller.place)) if caller else 0
        if caller:
            heap.memory.write_all(self.address + CALL_CALLER, (caller.address, caller.place))
        for place, name in enumerate(self.function.names):
            value = self.locals.get(name, UNBOUND)
            self._put(place, CONSTANT_UNBOUND if value is UNBOUND else heap.word_of(value))
        heap.finish()

    def update(self):
        """Copies what its line may have assigned to so far."""
        heap = self.heap
        places, names = self.stores
        for place in places:
            self._put(place, heap.assigned(self.locals.get(self.function.names[place], UNBOUND), self.words[place]))
        for name in names if self.module else ():
            if name is ALL_NAMES:
                self.module.update()
            else:
                self.module.update_field(name)
        heap.finish()

    def update_passed(self):
        """Copies what it has passed to code that is not traced."""
        passed, self.passed = self.passed, []
        self.heap.update(*passed)

    def is_like_main(self):
        """Whether it was passed nothing, and has a list or an object that will go when it ends."""
        return not self.frame.f_code.co_argcount and any(id(each) in self.heap.records for each in self.locals.values())

    def end(self):
        self.frame = self.locals = None

    def _put(self, place, word):
        if word != self.words[place]:
            self.words[place] = word
            self.heap.memory.write(self.address + CALL_VARIABLES + WORD * place, word)
