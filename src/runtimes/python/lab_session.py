"""Answers the page's questions about one pupil's program. See protocol.ts."""

import builtins
import io
import linecache
import random
import sys
from importlib import import_module
from json import dumps, loads
from traceback import extract_stack
from types import ModuleType

from lab_classes import make, members_of, outlines_in
from lab_data import PUPILS_FILE, datum_of, thrown_of
from lab_fields import Fields
from lab_limits import STEPS_TO_PRINT
from lab_meter import Meter
from lab_tools import LabError, tool_for

NO_RESULT = {"gave": None, "after": [], "fields": [], "steps": 0}

# Pupils often import these. Done now, it costs their runs nothing.
for common in "copy dataclasses heapq queue typing".split():
    import_module(common)


class Printer(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, send, meter):
        self._send = send
        self._meter = meter

    def write(self, text):
        self._meter.spend(STEPS_TO_PRINT)
        self._send(text)
        return len(text)


class NoKeyboard(io.TextIOBase):
    def __init__(self, halt):
        self._halt = halt

    def readline(self, *_):
        self._halt(LabError("input", "input"))

    read = readline


class Session:
    def __init__(self, send_reply):
        self.send_reply = send_reply
        self.program = ModuleType("__main__")
        self.objects = {}
        self.fields = Fields(self.program)
        self.meter = Meter(self.halt)

    def answer(self, text):
        question = loads(text)
        self.meter.reset(question["kind"] == "load")
        try:
            result = self.result(**question)
        except BaseException as error:
            result = {"threw": thrown_of(error)}
            self.blame_heading(result["threw"], question)
        steps = self.meter.steps
        # Reading a field may run the pupil's __repr__.
        self.meter.reset()
        thing = self.objects.get(question.get("on"))
        fields = [] if thing is None else self.fields.read(thing)
        self.send_reply(dumps(NO_RESULT | result | {"fields": fields, "steps": steps}))

    def halt(self, error):
        """Ends the call with this error, even if the pupil's code would catch it."""
        self.send_reply(dumps(NO_RESULT | {"threw": thrown_of(error, extract_stack())}))
        raise error

    def result(self, kind, code=None, name=None, args=(), on=None, **for_other_languages):
        if kind == "load":
            return self.load(code)
        if kind == "blank":
            self.fields.blank(self.objects[on], name)
            return {}
        callee = self.callee(kind, name, on)
        if not callable(callee):
            return {"isMissing": True}
        if kind == "seek":
            return {}

        tools = [tool_for(argument, self.halt) for argument in args]
        values = [given for given, _ in tools]
        if kind == "make":
            self.objects.pop(on, None)
            thing = self.objects[on] = make(callee, *values)
            return {"members": members_of(thing, self.fields.read(thing))}
        if on is not None:
            self.fields.add_items(values)
        returned = callee(*values)
        return {"gave": datum_of(returned), "after": [after() for _, after in tools]}

    def load(self, code):
        sys.modules["__main__"] = self.program
        sys.argv = [PUPILS_FILE]
        linecache.cache[PUPILS_FILE] = (len(code), None, code.splitlines(True), PUPILS_FILE)
        compiled = compile(code, PUPILS_FILE, "exec")
        self.meter.watch(compiled)
        try:
            exec(compiled, vars(self.program))
        except SystemExit:
            pass  # unittest.main() ends so.
        return {"classes": outlines_in(self.program)}

    def callee(self, kind, name, on):
        """A function, a class or a method. A property serves as a method that takes nothing."""
        if kind == "make" or on is None:
            return getattr(self.program, name, None)
        thing = self.objects[on]
        if isinstance(getattr(type(thing), name, None), property):
            return lambda: getattr(thing, name)
        return getattr(thing, name, None)

    def blame_heading(self, thrown, question):
        """A function with the wrong parameters fails before any of its lines has run."""
        if "line" in thrown or question["kind"] not in ("call", "make"):
            return
        callee = self.callee(question["kind"], question["name"], question.get("on"))
        code = getattr(callee.__init__ if isinstance(callee, type) else callee, "__code__", None)
        if code and code.co_filename == PUPILS_FILE:
            thrown["line"] = code.co_firstlineno


def begin(send_print, send_reply):
    session = Session(send_reply)
    sys.stdout = sys.stderr = Printer(send_print, session.meter)
    sys.stdin = NoKeyboard(session.halt)
    builtins.input = sys.stdin.readline
    # Every worker starts from the same memory, and would otherwise draw the same numbers.
    random.seed()
    return session.answer
