// What is known of a Python program before Python has been fetched.
import { describe, expect, test } from 'vitest';
import { fittingPath, projectOf } from '../../src/runtimes/projects.js';
import { codeOf, importsIn } from '../../src/runtimes/python/source/lexer.js';
import { needsOf } from '../../src/runtimes/python/source/unsupported.js';

const needsIn = (files) => needsOf(projectOf(files)).map(({ word, file, line }) => `${file}:${line} ${word}`);

describe('imports', () => {
  test('are found in each form, and not in comments or strings', () => {
    const text = `# import a
"""
import b
"""
import c.d as e, f; import g
from . import (h,
    i as j)
x = 'import k'
if x: from l.m import *`;
    expect(importsIn(text).map(({ module, line }) => `${line} ${module}`)).toEqual([
      '5 c.d',
      '5 f',
      '5 g',
      '6 .h',
      '6 .i',
      '9 l.m.*',
    ]);
  });

  test.each(['"', "'''", '\\', 'from ', 'import (', ':', ' ', '\n'])(
    'are found in time among 400 kB of %j',
    (piece) => {
      const text = `import a\n${piece.repeat(400_000 / piece.length)}`;
      expect(codeOf(text)).toHaveLength(text.length);
      expect(importsIn(text)[0].module).toBe('a');
    },
  );
});

describe('the script that is run', () => {
  test.each([
    [{ 'a.py': '', 'b.py': 'import a' }, 'b.py', ['b.py', 'a.py']],
    [{ 'a.py': '', 'main.py': '' }, 'main.py', ['main.py']],
    [
      { 'p/__init__.py': '', 'p/x.py': 'from . import y', 'p/y.py': '', 'go.py': 'import p.x' },
      'go.py',
      ['go.py', 'p/__init__.py', 'p/x.py', 'p/y.py'],
    ],
    [{ 'queue.py': 'import queue' }, 'queue.py', ['queue.py']],
  ])('of %j is %s', (files, main, used) => {
    expect(projectOf(files)).toMatchObject({ language: 'python', main, used });
  });

  test('is not a script beside a C program, unless that is chosen', () => {
    const files = { 'build.py': 'print(1)', 'game.c': 'int main() {}' };
    expect(projectOf(files)).toMatchObject({ language: 'cpp', mains: ['game.c', 'build.py'], used: ['game.c'] });
    expect(projectOf(files, { main: 'build.py' })).toMatchObject({ language: 'python', used: ['build.py'] });
  });
});

describe('what is refused', () => {
  test('is named with its file and line', () => {
    expect(needsIn({ 'main.py': 'import gui', 'gui.py': '\nfrom tkinter import Tk, ttk' })).toEqual([
      'gui.py:2 tkinter',
    ]);
  });

  test.each([
    ['an import that may fail', { 'main.py': 'try:\n    import pygame\nexcept ImportError:\n    pass' }],
    ['a lock', { 'main.py': 'import threading\nlock = threading.Lock()' }],
    ['a file of its own', { 'main.py': 'import turtle', 'turtle.py': '' }],
    ['a file that is not imported', { 'main.py': '', 'old.py': 'import pygame' }],
  ])('is not %s', (_, files) => {
    expect(needsIn(files)).toEqual([]);
  });
});

test.each([
  ['ring.py', '#include <iostream>\nint main() {}', 'main.cpp'],
  ['ring.py', '#include <stdio.h>\nint main() {}', 'main.c'],
  ['ring.py', '# include the last slot\nx = 1', 'ring.py'],
  ['snake.cpp', 'def f():\n    pass', 'main.py'],
  ['snake.cpp', 'q = []\nprint(q)', 'main.py'],
  ['snake.cpp', 'class A :\n  B { int x; };', 'snake.cpp'],
])('%s with %j in it is run as %s', (path, text, fitting) => {
  expect(fittingPath(path, text)).toBe(fitting);
});
