"""Compiles a file so that its changes to lists and objects can be noticed at once, however large those are.

`a[i] = x` becomes `__written__(a)[i] = x`, and `a.pop()` becomes `__resized__(a).pop()`. Nothing changes its line.
"""

import ast
import warnings
from collections import namedtuple
from functools import lru_cache

RESIZING = {"append", "appendleft", "insert", "pop", "popleft"}

# `fields` are those that it assigns to, but not through a class. `loops` are the lines that hold a whole loop.
Compiled = namedtuple("Compiled", "code fields loops warnings")


def wrapped(node, function):
    name = ast.copy_location(ast.Name(function, ast.Load()), node)
    return ast.copy_location(ast.Call(name, [node], []), node)


@lru_cache(maxsize=None)
def compiled(text, path):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", SyntaxWarning)
        tree = ast.parse(text, path)
        nodes = list(ast.walk(tree))
        classes = {"cls", *(node.name for node in nodes if type(node) is ast.ClassDef)}
        fields, loops = set(), set()
        for node in nodes:
            match node:
                case ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del()):
                    if type(node) is ast.Attribute and getattr(node.value, "id", None) not in classes:
                        fields.add(node.attr)
                    node.value = wrapped(node.value, "__written__")
                case ast.Call(func=ast.Attribute(attr=name) as method) if name in RESIZING:
                    method.value = wrapped(method.value, "__resized__")
                case ast.While(body=[first, *_]) | ast.For(body=[first, *_]) if first.lineno == node.lineno:
                    loops.add(node.lineno)
        code = compile(tree, path, "exec", dont_inherit=True)
    return Compiled(code, fields, loops, [each for each in caught if each.category is SyntaxWarning])
