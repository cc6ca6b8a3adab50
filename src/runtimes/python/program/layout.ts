// Python's objects have no addresses that could be stepped back through. So the package in ../stepper copies a program's
// variables into a memory of 32-bit words as it runs, and the page reads them there as it reads C's. This is its layout.

/** The words at its start: the line that has been reached, the number of calls, the innermost, and an object of modules. */
export const ROOT = { place: 4, depth: 8, call: 12, modules: 16 };

/** An odd word is a small integer, shifted left. Any other is one of these, or the address of a record. */
export const CONSTANT = { unbound: 0, none: 2, false: 4, true: 6 };
export const FIRST_RECORD = 64;

/** The first word of a record. A `definition` is a function, or a module or a class that is not the program's own. */
export const RECORD = {
  string: 1,
  number: 2,
  other: 3,
  definition: 4,
  list: 5,
  tuple: 6,
  deque: 7,
  set: 8,
  dict: 9,
  object: 10,
  class: 11,
  module: 12,
};

// The offsets of each record's words. A `type` or a `name` is the address of a text.

/** In UTF-8. Of a string it is the characters, and of anything else what Python would print. */
export const TEXT = { size: 4, bytes: 8 };
/** `copied` items lie from `start` on; a dict's are keys and values in turn. `ends` is as `ENDS` in snapshot.ts has it. */
export const SEQUENCE = { type: 4, length: 8, copied: 12, start: 16, ends: 20, bytes: 24 };
/** `serial` tells it from a later object at the same address. `calls` and `place` say where it was made. */
export const OBJECT = { type: 4, fields: 8, serial: 12, calls: 16, place: 20, bytes: 24 };
/** Fields are a linked list, so that each stays where it is as more are added. */
export const FIELD = { name: 0, value: 4, next: 8, bytes: 12 };
export const CALL = { function: 0, caller: 4, calledFrom: 8, variables: 12 };
export const FUNCTION = { title: 0, count: 4, names: 8 };

/** The log is pairs: an address and its new word, or one of these and a place. */
export const MARK = { line: -1, return: -2 };
