// Other compilers' headers brought these names along unasked.
import type { Dialect } from '../../console/platforms.js';
import { HEADERS } from './headers.js';

/** Each is tried on a name and the character after it, so that a mistyped variable called `count` is not taken for one. */
const STANDARD: Record<string, RegExp> = {
  'assert.h': /^assert\(/,
  'math.h': /^((sqrt|pow|fabs|floor|ceil|round|fmod|sin|cos|tan|atan2?|log|log10|exp|hypot)f?\(|M_PI\b)/,
  'matherr.h': /^(OVERFLOW|UNDERFLOW|DOMAIN|SING|[TP]LOSS)\b/,
  'stdbool.h': /^(bool|true|false)\b/,
  'stdint.h': /^u?int\d+_t\b/,
  algorithm:
    /^((stable_)?sort|find(_if)?|count(_if)?|reverse|fill(_n)?|copy|rotate|transform|for_each|(any|all|none)_of|shuffle|remove_if|min|max|(min|max)_element)\(/,
  chrono: /^chrono\b/,
  functional: /^function</,
  fstream: /^[io]?fstream\b/,
  iomanip: /^(setw|setfill|setprecision)\(/,
  iostream: /^(cout|cin|cerr|endl)\b/,
  limits: /^numeric_limits</,
  memory: /^(unique_ptr|shared_ptr|make_unique|make_shared)</,
  numeric: /^(accumulate|iota)\(/,
  sstream: /^[io]?stringstream\b/,
  stdexcept: /^(runtime_error|logic_error|out_of_range|invalid_argument)\b/,
  string: /^(w?string\b|(to_string|stoi|getline)\()/,
  utility: /^(pair<|make_pair\(|swap\()/,
  ...Object.fromEntries(
    ['array', 'deque', 'list', 'map', 'queue', 'set', 'stack', 'tuple', 'vector'].map((name) => [
      name,
      new RegExp(`^${name}<`),
    ]),
  ),
};

const declares = (header: string, name: string) =>
  new RegExp(`^(\\w+ \\*?|#define )${name}\\b`, 'm').test(HEADERS[header] ?? '');

/** The header that declares a name. `next` is the character after it. */
export function headerFor(name: string, next: string, dialect: Dialect): string | undefined {
  const ours = dialect === 'turbo' ? ['bios.h'] : ['conio.h', 'windows.h'];
  const own = next === '(' ? ours.find((header) => declares(header, name)) : undefined;
  return own ?? Object.keys(STANDARD).find((header) => STANDARD[header]?.test(name + next.replace(/\w/, ' ')));
}
