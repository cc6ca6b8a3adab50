"""Checks a program's syntax, and runs it. See program/machine.ts."""

import gc
import os
import sys
import warnings
from contextlib import suppress
from json import dumps, loads
from traceback import TracebackException
from types import ModuleType

from lab_meter import code_objects_in
from pyodide.ffi import to_js

from .compiler import compiled
from .console import Console
from .imports import Importer, install_open
from .layout import LINE_BITS
from .memory import Memory
from .tracer import Stopped, Tracer

MAX_MESSAGE = 1000


def message_of(error):
    """The last line of Python's own report, with its suggestion, such as "Did you mean: 'slots'?"."""
    report = TracebackException.from_exception(error, lookup_lines=False, limit=-1)
    lines = [line for line in report.format_exception_only() if not line.startswith(" ")]
    return "".join(lines).strip()[:MAX_MESSAGE]


def check(question):
    """Takes and gives JSON: the files that the script imports, and their errors, warnings and lines of code."""
    answer = {"errors": [], "warnings": [], "places": []}
    for number, file, path, text in loads(question):
        try:
            result = compiled(text, path)
        except (SyntaxError, RecursionError, MemoryError) as error:
            line, column = getattr(error, "lineno", None), getattr(error, "offset", None)
            place = {"file": file, "line": line or 1} | ({"column": column - 1} if (column or 0) > 0 else {})
            answer["errors"].append({**place, "message": message_of(error), "notes": []})
            continue
        for warning in result.warnings:
            answer["warnings"].append({"file": file, "line": warning.lineno, "message": str(warning.message), "notes": []})
        lines = {line for code in code_objects_in(result.code) for _, _, line in code.co_lines() if line}
        answer["places"] += [number << LINE_BITS | line for line in lines]
    return dumps(answer)


class Run:
    def __init__(self, host, sources, script, data, seed):
        self._host = host
        self._sources = {path: (number, text) for number, (path, text) in enumerate(sources)}
        self._script = script
        self._modules = []
        send = host.log
        self._memory = Memory(lambda log: send(to_js(memoryview(log))))
        self._tracer = Tracer(self._memory, lambda: self._console.ask("count"))
        self._console = Console(host, self._tracer)
        self._console.install(seed)
        install_open(data)
        os.chdir(os.path.dirname(script))
        sys.argv = [script]
        sys.setrecursionlimit = self._tracer.set_recursion_limit
        sys.getrecursionlimit = lambda: self._tracer.recursion_limit

    def play(self):
        """Gives how it has ended, or None if it was stopped."""
        try:
            return self._ending_of(self._execute_script())
        except Stopped:
            return None
        finally:
            self._clean_up()

    def _execute_script(self):
        """Gives the exception that has ended it, if any."""
        with Importer(self._sources, self._script, self._execute), warnings.catch_warnings():
            module = sys.modules["__main__"] = ModuleType("__main__")
            module.__file__ = self._script
            self._tracer.start()
            try:
                self._execute(self._script, module)
            except BaseException as error:
                return error
        return None

    def _execute(self, path, module):
        number, text = self._sources[path]
        result = compiled(text, path)
        self._modules.append(module)
        self._tracer.watch(result, number, module)
        exec(result.code, vars(module))

    def _ending_of(self, error):
        tracer = self._tracer
        if tracer.is_stopped:
            return None
        if error is not None and not isinstance(error, SystemExit):
            # The message may come from a __str__ of the pupil's, which is traced like any other call.
            message = message_of(error)
            tracer.restore(error.__traceback__)
            tracer.settle(compares_all=True)
            return {"kind": "crash", "fault": {"kind": "raised", "detail": message}}

        tracer.keep_main()
        status = error.code if error is not None and error.code is not None else 0
        if not isinstance(status, int):
            print(status, file=sys.stderr)
        tracer.settle(compares_all=True)
        return {"kind": "exit", "status": int(status) if isinstance(status, int) else 1}

    def _clean_up(self):
        """As Python does when it ends: destructors run, and files that were left open are written."""
        self._tracer.release()
        for module in self._modules:
            namespace = vars(module)
            for name in [name for name, value in namespace.items() if not callable(value) and type(value) is not ModuleType]:
                if not name.startswith("__"):
                    namespace[name] = None
        with suppress(Stopped):
            gc.collect()
            self._tracer.heap.clear()
            gc.collect()


def run(host, question):
    try:
        return dumps(Run(host, **loads(question)).play())
    except Exception as error:
        # The tracer itself has failed, as it does when the program has left it no memory.
        return dumps({"kind": "crash", "fault": {"kind": "raised", "detail": message_of(error)}})
