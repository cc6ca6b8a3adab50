"""Follows a program's lines and calls, and has the copy of its variables kept up to date.

A line's own assignments are copied as the next line begins. A list that is passed to a library is compared afterwards.
Whatever both miss, as `exec` can make them, is found when the program next waits.
"""

import builtins
import math
import sys
from sys import monitoring
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType, MethodType

from lab_meter import code_objects_in

from .calls import Call, Function
from .heap import Heap
from .layout import LINE_BITS, LINES_PER_MS, MARK_LINE, MARK_RETURN, ROOT_CALL, ROOT_DEPTH, ROOT_PLACE
from .memory import WORD

TOOL = monitoring.DEBUGGER_ID
EVENTS = monitoring.events
IN_EXPRESSIONS = EVENTS.JUMP | EVENTS.CALL
IN_FUNCTIONS = IN_EXPRESSIONS | EVENTS.LINE | EVENTS.PY_START | EVENTS.PY_RESUME | EVENTS.PY_RETURN | EVENTS.PY_YIELD

# These leave their arguments as they are, so a long list need not be compared after each call.
READING = {"bisect_left", "bisect_right", "get", "index", "count", "keys", "values", "items", "copy", "join"}
READING |= {"Random.choice", "Random.sample", "Queue.empty", "Queue.full", "Queue.qsize", "Screen.get"}
CHANGING_BUILTINS = (setattr, delattr, exec, eval)

# Comparing everything costs as much as a line for every few words. This many are always worth it.
WORDS_A_LINE = 4
FREE_WORDS = 2**14
# Python's own limit counts the tracer's calls too, so it is set higher, and the program's is checked here.
FRAMES_A_CALL = 5


class Stopped(BaseException):
    """Ends the program. Every line raises it again, so that no `except:` can carry on."""


class Tracer:
    def __init__(self, memory, pass_time):
        """`pass_time` is called after each millisecond's worth of lines."""
        self.memory = memory
        self.calls = []
        self.call = None
        self.heap = Heap(memory, self._origin)
        self.is_stopped = False
        # Where in the log a call like `main()` has ended, if no line has begun since.
        self._main_end = None
        self._log = memory.log
        self._pass_time = pass_time
        self._fuel = LINES_PER_MS
        self._milliseconds = self._compared_at = 0
        self._has_destructors = False
        self._functions = {}
        self._known = {}
        self._codes = {}
        self._loops = {}
        self._jumps = {}
        self.set_recursion_limit(1000)

    def start(self):
        if monitoring.get_tool(TOOL) is None:
            monitoring.use_tool_id(TOOL, "stepper")
        vars(builtins).update(__written__=self.heap.written, __resized__=self.heap.resized)
        self._listen(
            LINE=self._on_line,
            JUMP=self._on_jump,
            CALL=self._on_call,
            PY_START=self._on_start,
            PY_RESUME=self._on_start,
            PY_THROW=self._on_throw,
            PY_RETURN=self._on_return,
            PY_YIELD=self._on_return,
            PY_UNWIND=self._on_unwind,
        )
        monitoring.set_events(TOOL, EVENTS.PY_THROW | EVENTS.PY_UNWIND)

    def watch(self, compiled, file, module):
        """`file` is the number by which the page knows it."""
        self.heap.add_module(module)
        self.heap.assigned_fields |= compiled.fields
        for code in code_objects_in(compiled.code):
            # A generator expression is one step, as a comprehension is.
            is_expression = code.co_name == "<genexpr>" or code.co_name == "__annotate__"
            self._has_destructors |= code.co_name == "__del__" or "weakref" in code.co_names
            self._known[id(code)] = code
            self._loops[id(code)] = () if is_expression else compiled.loops
            if not is_expression:
                self._codes[id(code)] = file << LINE_BITS
            monitoring.set_local_events(TOOL, code, IN_EXPRESSIONS if is_expression else IN_FUNCTIONS)

    def set_recursion_limit(self, limit):
        set_real_limit(min(FRAMES_A_CALL * limit + 200, 2**31 - 1) if limit > 0 else limit)
        self.recursion_limit = limit

    def settle(self, compares_all=False):
        """Brings the page's copy up to date in the middle of a line. With `compares_all`, that is certain."""
        if self.is_stopped:
            raise Stopped
        if self.call and self.call.stores:
            self.call.update()
        if compares_all:
            self.heap.update_all()
        self.memory.flush()

    def settle_to_wait(self):
        lines = (self._milliseconds + 1) * LINES_PER_MS - self._fuel
        is_due = self.memory.used / WORD <= FREE_WORDS + WORDS_A_LINE * (lines - self._compared_at)
        if is_due:
            self._compared_at = lines
        self.settle(is_due)

    def restore(self, traceback):
        """Puts back the calls that an exception has ended, each at the line where it was."""
        self.calls, self.call = [], None
        while traceback and len(self.calls) < self.recursion_limit:
            if id(traceback.tb_frame.f_code) in self._codes and (traceback.tb_lineno or 0) > 0:
                self._enter(traceback.tb_frame)
                self.call.place = self.call.function.first_place + traceback.tb_lineno
                self.memory.write(ROOT_PLACE, self.call.place)
            traceback = traceback.tb_next

    def keep_main(self):
        """If the last thing that happened was the end of `main()`, that is taken back, so that its variables stay."""
        if self._main_end and self._main_end[0] == self.memory.flushes:
            del self._log[self._main_end[1] :]

    def stop(self):
        """Nothing more is recorded, and no line of the program's runs."""
        self._ignore(refuse)
        self.is_stopped = True
        monitoring.restart_events()

    def release(self):
        """Nothing more is recorded, and the calls let go of their variables."""
        self._ignore(refuse if self.is_stopped else None)
        for call in self.calls:
            call.end()
        self.calls, self.call = [], None

    def _ignore(self, on_line):
        ignored = "CALL PY_START PY_RESUME PY_THROW PY_RETURN PY_YIELD PY_UNWIND".split()
        self._listen(LINE=on_line, JUMP=on_line, **dict.fromkeys(ignored))

    def _listen(self, **callbacks):
        for event, callback in callbacks.items():
            monitoring.register_callback(TOOL, getattr(EVENTS, event), callback)

    def _origin(self):
        """An object is first met as its constructor's `self`, while the line that has made it is still the current one."""
        call = self.call
        return (call.path % 2**30, call.place) if call else (0, 0)

    def _on_line(self, _, line):
        call = self.call
        if call.passed:
            call.update_passed()
        if call.stores:
            call.update()
        if self.memory.used > self.heap.collects_at or self._has_destructors:
            self._collect()
        call.stores = call.function.stores.get(line)
        call.place = call.function.first_place + line
        self._main_end = None
        self._log.append(MARK_LINE)
        self._log.append(call.place)
        self._fuel -= 1
        if self._fuel <= 0:
            self._refuel()

    def _on_jump(self, code, origin, destination):
        """Python tells of no new line while a loop goes round within one."""
        key = id(code), origin
        if key not in self._jumps:
            lines = {line for start, end, line in code.co_lines() if start <= origin < end or start <= destination < end}
            is_traced = id(code) in self._codes and len(lines) > 1
            if destination > origin or is_traced:
                return monitoring.DISABLE
            self._jumps[key] = next((line for line in lines if line in self._loops[id(code)]), None)
        if line := self._jumps[key]:
            return self._on_line(code, line)
        self._fuel -= 1
        if self._fuel <= 0:
            self._refuel()

    def _on_call(self, _, __, function, first):
        call = self.call
        if call.passed:
            call.update_passed()
        kind = type(function)
        if kind is MethodType:
            function = function.__func__
            kind = type(function)
        if kind is FunctionType:
            return None if id(function.__code__) in self._known else self._meet(function)
        if kind is BuiltinFunctionType or kind is MethodDescriptorType:
            owner = getattr(function, "__self__", None)
            if function.__name__ in READING or (owner is builtins or owner is math) and function not in CHANGING_BUILTINS:
                return None
            self._note_passed((owner, first))

    def _meet(self, function):
        """A library's function in Python tells of its start, which is where all its arguments can be seen."""
        code, module = function.__code__, str(function.__module__)
        if module == "stepper.heap":
            return monitoring.DISABLE
        self._known[id(code)] = code
        if not module.startswith("stepper.") and code.co_qualname not in READING:
            monitoring.set_local_events(TOOL, code, EVENTS.PY_START)

    def _note_passed(self, values):
        records = self.heap.records
        self.call.passed += [records[id(each)] for each in values if id(each) in records]

    def _on_start(self, code, _):
        if id(code) not in self._codes:
            return self.call and self._note_passed(sys._getframe(1).f_locals.values())
        if self.call and self.call.stores:
            self.call.update()
        if len(self.calls) >= self.recursion_limit:
            raise RecursionError("maximum recursion depth exceeded")
        self._enter(sys._getframe(1))

    def _on_throw(self, code, *_):
        if id(code) in self._codes:
            self._enter(sys._getframe(1))

    def _on_return(self, *_):
        if self._leave():
            self.memory.write(MARK_RETURN, self.call.place)
            self._fuel -= 1

    def _on_unwind(self, *_):
        if self.call and self.call.frame is sys._getframe(1) and self._leave():
            self.memory.write(ROOT_PLACE, self.call.place)

    def _enter(self, frame):
        code, caller, depth = frame.f_code, self.call, len(self.calls) + 1
        function = self._functions.get(id(code))
        if not function:
            function = self._functions[id(code)] = Function(code, self._codes[id(code)], self.memory)
        call = function.calls.get(depth) or function.calls.setdefault(depth, Call(self.heap, function))
        call.begin(frame, caller)
        self.calls.append(call)
        self.call = call
        self._note_call()

    def _leave(self):
        """Says whether there is a caller. The script's own body stays, so that its variables can be seen at the end."""
        call = self.call
        if call.passed:
            call.update_passed()
        if call.stores:
            call.update()
        if len(self.calls) == 1:
            return False
        self.calls.pop()
        self.call = self.calls[-1]
        if len(self.calls) == 1 and not self.call.stores and call.is_like_main():
            self._main_end = self.memory.flushes, len(self._log)
        call.end()
        self._note_call()
        return True

    def _note_call(self):
        self.memory.write(ROOT_DEPTH, len(self.calls))
        self.memory.write(ROOT_CALL, self.call.address)

    def _collect(self):
        """A destructor must run when Python would run it, so a small program that has one is collected at every line."""
        if self.memory.used > self.heap.collects_at or self.memory.used < WORD * FREE_WORDS:
            self.heap.collect(word for call in self.calls for word in call.words)

    def _refuel(self):
        self._fuel = LINES_PER_MS
        self._milliseconds += 1
        self.heap.note_lines(LINES_PER_MS)
        self.memory.flush()
        self._pass_time()


set_real_limit = sys.setrecursionlimit


def refuse(*_):
    raise Stopped
