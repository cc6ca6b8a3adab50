"""Counts the work that the pupil's own code does: the rounds of its loops, and the calls of its functions."""

from sys import monitoring
from types import CodeType

from lab_limits import LOAD_FACTOR, MAX_STEPS
from lab_tools import LabError

TOOL = monitoring.PROFILER_ID
EVENTS = monitoring.events


def code_objects_in(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_objects_in(constant)


class Meter:
    def __init__(self, halt):
        self.steps = 0
        self._max_steps = MAX_STEPS
        self._halt = halt
        self._code_objects = []
        monitoring.use_tool_id(TOOL, "lab")
        monitoring.register_callback(TOOL, EVENTS.JUMP, self._on_jump)
        monitoring.register_callback(TOOL, EVENTS.PY_START, lambda *_: self.spend(1))
        monitoring.register_callback(TOOL, EVENTS.LINE, lambda *_: self.spend(0))

    def watch(self, code):
        self._code_objects = list(code_objects_in(code))
        self._listen()

    def reset(self, is_loading=False):
        if self.steps > self._max_steps:
            self._listen()
        self.steps = 0
        self._max_steps = MAX_STEPS * (LOAD_FACTOR if is_loading else 1)

    def spend(self, steps):
        self.steps += steps
        if self.steps > self._max_steps:
            self._stop()

    def _on_jump(self, code, origin, destination):
        if destination > origin:
            return monitoring.DISABLE
        self.steps += 1
        if self.steps > self._max_steps:
            self._stop()

    def _stop(self):
        # From now on every line fails, so that no `except:` can carry on with the loop.
        self._listen(EVENTS.LINE)
        self._halt(LabError("steps", "steps"))

    def _listen(self, more=0):
        for code in self._code_objects:
            monitoring.set_local_events(TOOL, code, EVENTS.JUMP | EVENTS.PY_START | more)
