// Searches for the order of modules in which snake-game.js gzips best. Run it when the script nears its budget:
//   node scripts/order-modules.js [seconds]
import { writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, mergeConfig, minifySync } from 'vite';
import { classicScript } from '../vite.config.js';
import { minifiedHard, ORDER_FILE } from './build/gzip-well.js';
import { noticesFor } from './build/notices.js';

const root = join(import.meta.dirname, '..');
const LONGEST_RUN = 8;
/** At first, an order that is worse by about so many bytes is still taken, which gets the search out of hollows. */
const TOLERANCE = 12;

/** The script's modules in their present order: each with its id, its code, and the ids of all that it needs. */
async function readModules() {
  let modules;
  const reader = {
    name: 'read-modules',
    renderChunk(_, chunk) {
      const needsOf = (id, found = new Set()) => {
        for (const each of this.getModuleInfo(id).importedIds) if (!found.has(each)) needsOf(each, found.add(each));
        return found;
      };
      modules = Object.entries(chunk.modules).map(([id, { code }]) => ({ id, code, needs: needsOf(id) }));
    },
  };
  await build(mergeConfig(classicScript('src/entries/game.ts', 'unused.js'), { plugins: [reader], build: { write: false } }));

  // They are minified together, as the build does it, and then cut apart at the marks.
  const marked = modules.map(({ code }) => `MARK();${code}`).join('\n');
  const { code: byVite } = minifySync('marked.js', `(() => {${marked}})()`, { compress: { sequences: false } });
  const [, ...pieces] = (await minifiedHard(byVite, { sequences: false })).split(/MARK\(\)[;,]?/);
  return modules.map((module, place) => ({ ...module, code: pieces[place] }));
}

const below = (limit) => Math.floor(Math.random() * limit);

/** Moves a few neighbours elsewhere. What they need, or what needs them, goes along. */
function shaken(order) {
  const length = 1 + below(1 + below(LONGEST_RUN));
  const from = below(order.length - length);
  const to = below(order.length);
  const run = order.slice(from, from + length);
  const [start, end] = to < from ? [to, from + length] : [from, Math.max(to, from + length)];

  const isTied = (module) => run.some((each) => (to < from ? each.needs.has(module.id) : module.needs.has(each.id)));
  const span = order.slice(start, end);
  const moved = span.filter((module) => run.includes(module) || isTied(module));
  const passed = span.filter((module) => !moved.includes(module));
  const middle = to < from ? [...moved, ...passed] : [...passed, ...moved];
  return [...order.slice(0, start), ...middle, ...order.slice(end)];
}

process.env.NODE_ENV = 'production';
let order = await readModules();
const notices = noticesFor(order.map(({ id }) => id));
const sizeOf = (modules) => gzipSync(notices + modules.map(({ code }) => code).join(''), { level: 9 }).length;
const sizeBefore = sizeOf(order);

const ms = Number(process.argv[2] ?? 300) * 1000;
const deadline = Date.now() + ms;
let size = sizeBefore;
while (Date.now() < deadline) {
  const attempt = shaken(order);
  const attemptSize = sizeOf(attempt);
  const allowance = (-Math.log(Math.random()) * TOLERANCE * (deadline - Date.now())) / ms;
  if (attemptSize < size + allowance) [order, size] = [attempt, attemptSize];
}

const paths = order.filter(({ id }) => !id.startsWith('\0')).map(({ id }) => relative(root, id).replaceAll(sep, '/'));
if (size < sizeBefore) writeFileSync(ORDER_FILE, `${paths.filter((path) => path !== 'src/entries/game.ts').join('\n')}\n`);
console.log(`About ${Math.max(0, sizeBefore - size)} bytes saved.`);
