"""Lets a program import and open its own files."""

import builtins
import io
import os
import sys
from importlib import invalidate_caches
from importlib.machinery import PathFinder, SourceFileLoader
from pathlib import PureWindowsPath


class Loader(SourceFileLoader):
    def __init__(self, name, path, execute):
        super().__init__(name, path)
        self._execute = execute

    def exec_module(self, module):
        self._execute(self.path, module)


class Importer:
    """While it is in force, a file of the program's hides a standard module of the same name, as it would at home."""

    def __init__(self, paths, script, execute):
        self._paths = paths
        self._script = script
        self._home = os.path.dirname(script)
        self._execute = execute

    def __enter__(self):
        self._saved = dict(sys.modules), list(sys.path), list(sys.meta_path)
        beside = [path.removeprefix(self._home + "/") for path in self._paths if path != self._script]
        hiding = {path.removesuffix("/__init__.py").removesuffix(".py") for path in beside}
        for name in [name for name in sys.modules if name.partition(".")[0] in hiding]:
            if getattr(sys.modules[name].__spec__, "origin", None) not in ("built-in", "frozen"):
                del sys.modules[name]
        sys.path.insert(0, self._home)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        invalidate_caches()

    def __exit__(self, *_):
        modules, sys.path[:], sys.meta_path[:] = self._saved
        for name, module in list(sys.modules.items()):
            if type(getattr(module, "__loader__", None)) is Loader:
                del sys.modules[name]
        sys.modules.update(modules)

    def find_spec(self, name, path, _=None):
        spec = PathFinder.find_spec(name, path)
        origin = spec and spec.origin and os.path.abspath(spec.origin)
        if origin == self._script and name in sys.stdlib_module_names:
            return PathFinder.find_spec(name, [folder for folder in sys.path if folder not in ("", self._home)])
        if origin in self._paths:
            spec.loader = Loader(name, origin, self._execute)
        return spec


def install_open(paths):
    """A program names its files as its author's computer had them. A path that is not here means the file of that name."""
    by_name = {os.path.basename(path).lower(): path for path in paths}

    def open_by_name(file, *args, **named):
        if isinstance(file, (str, os.PathLike)) and not os.path.exists(file):
            path = PureWindowsPath(file)
            file = by_name.get(path.name.lower(), path.name if path.drive else file)
        return io.open(file, *args, **named)

    builtins.open = open_by_name
