"""Gives a program the page's console, clock and seed in place of the real ones, so that it can be run again alike."""

import getpass
import io
import os
import random
import sys
import threading
import time

from pyodide.ffi import run_sync

from .tracer import Stopped

CLOCKS = {"time": "readDate", "monotonic": "readClock", "perf_counter": "readClock", "process_time": "readClock"}
seed_generator = random.Random.seed


class Console:
    """`host` is the machine's, in program/machine.ts. Its calls give None when the program is to stop."""

    def __init__(self, host, tracer):
        self._host = host
        self._print = host.print
        self._tracer = tracer

    def print(self, text):
        self._tracer.settle()
        self._checked(self._print(text))

    def wait(self, name, *args):
        self._tracer.settle_to_wait()
        return self.ask(name, *args)

    def ask(self, name, *args):
        result = getattr(self._host, name)(*args)
        return self._checked(run_sync(result) if hasattr(result, "then") else result)

    def install(self, seed):
        sys.stdout, sys.stderr = (io.TextIOWrapper(Screen(self), "utf-8", "replace", write_through=True) for _ in range(2))
        sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(self)), "utf-8")
        sys.__stdin__, sys.__stdout__, sys.__stderr__ = sys.stdin, sys.stdout, sys.stderr
        getpass.getpass = lambda prompt="Password: ", stream=None: input(prompt)
        os.system = self._system
        os.get_terminal_size = lambda *_: os.terminal_size((self._host.columns, self._host.rows))
        time.sleep = self._sleep
        # With one thread, nothing could end the wait of a queue that is empty or full.
        threading.Condition.wait = lambda _, timeout=None: self._sleep(float("inf") if timeout is None else timeout)
        for name, reading in CLOCKS.items():
            setattr(time, name, lambda reading=reading: self._read_clock(reading) / 1000)
            setattr(time, name + "_ns", lambda reading=reading: int(self._read_clock(reading) * 10**6))
        threading._time = sys.modules["queue"].time = time.monotonic
        install_seed(seed)

    def _checked(self, result):
        if result is None:
            self._tracer.stop()
            raise Stopped
        return result

    def _read_clock(self, reading):
        self._tracer.settle()
        return self.ask(reading)

    def _system(self, command):
        command = os.fsdecode(command)
        # `os.name` is "posix" here, so a program that asks takes the other branch.
        return self.wait("system", "cls" if command.strip() == "clear" else command)

    def _sleep(self, seconds):
        if not isinstance(seconds, (int, float)):
            raise TypeError(f"'{type(seconds).__name__}' object cannot be interpreted as an integer or float")
        if not seconds >= 0:
            raise ValueError("sleep length must be non-negative")
        self.wait("sleep", float(seconds) * 1000)


class Screen(io.RawIOBase):
    def __init__(self, console):
        self._console = console

    def writable(self):
        return True

    def isatty(self):
        return True

    def write(self, data):
        self._console.print(str(data, "utf-8", "replace"))
        return len(data)


class Keyboard(io.RawIOBase):
    def __init__(self, console):
        self._console = console
        self._unread = b""

    def readable(self):
        return True

    def isatty(self):
        return True

    def readinto(self, buffer):
        data = self._unread or self._console.wait("readLine").encode()
        taken, self._unread = data[: len(buffer)], data[len(buffer) :]
        buffer[: len(taken)] = taken
        return len(taken)


def install_seed(seed):
    """Whatever would ask the system for chance takes it from the seed."""
    source = random.Random(f"system {seed}")

    def seed_by_default(generator, a=None, version=2):
        seed_generator(generator, source.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed_by_default
    random.seed = random._inst.seed
    os.urandom = random._urandom = source.randbytes
    random.seed(seed)
