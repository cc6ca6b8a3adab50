"""What an exercise hands to the pupil's code. javascript/tools.ts has the same."""

from random import Random

from lab_data import datum_of, text_of
from lab_limits import DRAWS_REPORTED, MAX_DRAWS


class LabError(ValueError):
    """A tool's refusal."""

    def __init__(self, misuse, name, *values):
        super().__init__(f"{name}({', '.join(map(text_of, values))})")
        self.misuse = misuse


def are_whole(*values):
    return all(isinstance(value, int) for value in values)


def random_tool(seed, script, halt):
    generator = Random(seed)
    draws = []
    count = 0

    def random(*values):
        nonlocal count
        if len(values) != 1 or not are_whole(*values) or values[0] < 1:
            raise LabError("random", "random", *values)
        n = values[0]
        if count == MAX_DRAWS:
            halt(LabError("draws", "random", n))
        value = script[count] % n if count < len(script) else generator.randrange(n)
        count += 1
        if count <= DRAWS_REPORTED:
            draws.append((n, value))
        return value

    return random, lambda: draws


class Cell(tuple):
    """Equal to [x, y] as well as to (x, y), since the pupil may write either."""

    __hash__ = tuple.__hash__

    def __eq__(self, other):
        return isinstance(other, (list, tuple)) and list(self) == list(other)

    def __ne__(self, other):
        return not self == other


class Snake:
    def __init__(self, cells):
        self._cells = [Cell(cell) for cell in cells]

    def enqueue(self, *values):
        cell = values[0] if len(values) == 1 else None
        if not isinstance(cell, (list, tuple)) or len(cell) != 2 or not are_whole(*cell):
            raise LabError("cell", "enqueue", *values)
        self._cells.append(Cell(cell))

    def dequeue(self):
        return self._some_cells("dequeue").pop(0)

    def head(self):
        return self._some_cells("head")[-1]

    def tail(self):
        return self._some_cells("tail")[0]

    def size(self):
        return len(self._cells)

    def _some_cells(self, method):
        if not self._cells:
            raise LabError("emptySnake", method)
        return self._cells


class Screen:
    def __init__(self, rows):
        self._cells = [list(row) for row in rows]
        self.cols = len(rows[0])
        self.rows = len(rows)

    def get(self, x, y):
        return self._cells[y][x] if self._has("get", x, y) else "#"

    def put(self, x, y, char):
        if not isinstance(char, str) or len(char) != 1:
            raise LabError("character", "put", x, y, char)
        if self._has("put", x, y):
            self._cells[y][x] = char

    def _has(self, method, x, y):
        if not are_whole(x, y):
            raise LabError("place", method, x, y)
        return 0 <= x < self.cols and 0 <= y < self.rows


def tool_for(argument, halt):
    """Gives what the pupil's code gets, and a function that tells how the call has left it."""
    match argument:
        case {"kind": "random", "seed": seed, "script": script}:
            return random_tool(seed, script, halt)
        case {"kind": "snake", "cells": cells}:
            snake = Snake(cells)
            return snake, lambda: datum_of(snake._cells)
        case {"kind": "screen", "rows": rows}:
            screen = Screen(rows)
            return screen, lambda: ["".join(row) for row in screen._cells]
        case {"value": value}:
            return value, lambda: datum_of(value) if isinstance(value, list) else None
