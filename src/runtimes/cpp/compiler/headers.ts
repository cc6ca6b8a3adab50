// Our own headers, and the old or absent ones that programs still ask for.
import assertionHandler from '../include/__assertion_handler?raw';
import clockType from '../include/__typedef_clock_t.h?raw';
import bios from '../include/bios.h?raw';
import borland from '../include/borland.h?raw';
import colours from '../include/colours.h?raw';
import conio from '../include/conio.h?raw';
import conio2 from '../include/conio2.h?raw';
import direct from '../include/direct.h?raw';
import dos from '../include/dos.h?raw';
import io from '../include/io.h?raw';
import iostream from '../include/iostream.h?raw';
import matherr from '../include/matherr.h?raw';
import newconio from '../include/newconio.h?raw';
import prelude from '../include/prelude.h?raw';
import tchar from '../include/tchar.h?raw';
import wincon from '../include/wincon.h?raw';
import windef from '../include/windef.h?raw';
import windows from '../include/windows.h?raw';
import winuser from '../include/winuser.h?raw';

export const including = (names: Iterable<string>): string =>
  Array.from(names, (name) => `#include <${name}>\n`).join('');

const words = (text: string) => text.trim().split(/\s+/);

/** Whatever a game uses of these is in the prelude. */
const EMPTY = words('process.h alloc.h mem.h crtdbg.h sdkddkver.h targetver.h');
const PARTS_OF_WINDOWS = words(
  'winbase.h winnt.h synchapi.h mmsystem.h mmstream.h shellapi.h windowsx.h consoleapi.h consoleapi2.h processenv.h',
);
const EVERYDAY_LIBRARY = words(`algorithm array bitset cassert chrono climits cmath cstdint cstdio cstdlib cstring ctime
  deque fstream functional iomanip iostream limits list map memory numeric queue random set sstream stack string thread
  tuple unordered_map unordered_set utility vector`);

export const HEADERS: Record<string, string> = {
  __assertion_handler: assertionHandler,
  '__typedef_clock_t.h': clockType,
  'bios.h': bios,
  'borland.h': borland,
  'colours.h': colours,
  'conio.h': conio,
  'conio2.h': conio2,
  'dir.h': including(['direct.h']),
  'direct.h': direct,
  'dos.h': dos,
  'io.h': io,
  'iostream.h': iostream,
  'fstream.h': including(['iostream.h']),
  'iomanip.h': including(['iostream.h']),
  'matherr.h': matherr,
  'newconio.h': newconio,
  'prelude.h': prelude,
  'tchar.h': tchar,
  'wincon.h': wincon,
  'windef.h': windef,
  'windows.h': windows,
  'winuser.h': winuser,
  'bits/stdc++.h': including(EVERYDAY_LIBRARY),
  // Visual Studio writes these two, and authors often leave them out.
  'stdafx.h': including(['tchar.h']),
  'pch.h': '',
  ...Object.fromEntries(EMPTY.map((name) => [name, ''])),
  ...Object.fromEntries(PARTS_OF_WINDOWS.map((name) => [name, including(['windows.h'])])),
};
