import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { manifest } from '../../scripts/build/manifest.js';
import { defaultOf, OPTION_NAMES, OPTIONS, unmetNeed } from '../../src/core/input/options.js';
import { conventionOf, hasRear, startOf } from '../../src/core/structures/convention.js';
import { formulasOf } from '../../src/ui/views/formulas.js';
import { FROM_ZERO } from '../support/conventions.js';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
const found = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), ([, name]) => name))].sort();
const names = (items) => items.map(({ name }) => name);

const elements = manifest().modules.flatMap(({ declarations }) => declarations);
const game = elements.find(({ tagName }) => tagName === 'snake-game');
const reference = read('docs/reference.md');
const manual = filesIn('docs', '.md').map(read).join('\n');

function optionRow(name) {
  const { choices, range } = OPTIONS[name];
  const code = (values) => values.map((value) => `\`${value}\``).join(', ');
  const where = (key) => {
    const fitting = OPTIONS[key].choices.filter((value) => !unmetNeed(name, undefined, { [key]: value }));
    return fitting.length < OPTIONS[key].choices.length ? code(fitting) : '';
  };
  const fallback = defaultOf(name) ?? '';
  return [
    code([name]),
    choices ? code(choices) : (range?.map((end) => end.toLocaleString('en')).join(' to ') ?? 'text'),
    fallback === '' ? '' : code([fallback]),
    [where('preset') || 'all', where('structure')].filter(Boolean).join('; on '),
    game.attributes.find((attribute) => attribute.name === name).description,
  ];
}

describe('the manual', () => {
  test('has the current table of options', async () => {
    const heading = ['option', 'values', 'default', 'for', 'meaning'];
    const rows = [heading, heading.map(() => '---'), ...OPTION_NAMES.map(optionRow)];
    const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
    const generated = /(?<=<!-- Generated from OPTIONS.*-->\n)[^]*?(?=<!-- End)/;
    expect(reference).toMatch(generated);
    await expect(reference.replace(generated, `\n${table}\n\n`)).toMatchFileSnapshot('../../docs/reference.md');
  });

  test.each(FROM_ZERO)('describes the queue %s as it is', (words) => {
    const convention = conventionOf(words);
    const { isEmpty, isFull } = formulasOf(convention);
    const [front, rear] = startOf(convention, Infinity);
    const start = `${front}, ${hasRear(convention) ? rear : 'and no rear'}`.replace('Infinity', 'n - 1');
    const cells = `| ${start} | \`${isEmpty}\` | \`${isFull}\` |`;
    const spelled = cells.replaceAll('pk', 'front').replaceAll('kk', 'rear').replaceAll('==', '=').replaceAll('-', '−');
    const row = manual.split('\n').find((line) => line.startsWith(`| \`${words}\``));
    expect(row).toContain(spelled);
  });

  test.each(elements)('names all that is public in $tagName', (element) => {
    const { attributes, members, events, cssParts, cssProperties } = element;
    const all = names([...attributes, ...members, ...events, ...cssParts, ...cssProperties]);
    expect(all.filter((name) => !RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
    expect(manual).toContain(`\`<${element.tagName}>\``);
  });

  test.each(['README.md', ...filesIn('docs', '.md')])('%s links only to files that exist', (page) => {
    const targets = found(read(page), /\]\((?!https?:)([^)#]+)/g);
    expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
  });
});

describe('the manifest', () => {
  const source = ['src/ui', 'src/figures', 'src/work', 'src/quiz', 'src/coding']
    .flatMap((folder) => filesIn(folder, '.ts'))
    .map(read)
    .join('\n');
  const listed = (key) => [...new Set(elements.flatMap((element) => names(element[key])))].sort();

  test('lists the parts, CSS properties and events that the source has', () => {
    expect(listed('cssParts')).toEqual(found(source, /\spart="([\w-]+)"/g));
    expect(listed('cssProperties')).toEqual(found(source, /var\((--snake-[\w-]+)/g));
    expect(listed('events')).toEqual(found(source, /fire\([\w.]+, '(snake-[\w-]+)'/g));
  });

  test('lists no internal member, and describes each public one', () => {
    for (const internal of ['nested', 'link', 'follower', 'given']) expect(listed('members')).not.toContain(internal);
    const items = elements.flatMap(({ attributes, members }) => [...attributes, ...members]);
    expect(names(items.filter(({ description }) => !description))).toEqual([]);
  });

  test.each(filesIn('test/fixtures/surface', '.json'))('keeps every name that %s promised', (release) => {
    for (const [tag, promised] of Object.entries(JSON.parse(read(release)))) {
      const element = elements.find(({ tagName }) => tagName === tag);
      for (const [kind, all] of Object.entries(promised)) {
        expect(names(element[kind]), `${kind} of ${tag}`).toEqual(expect.arrayContaining(all.split(' ')));
      }
    }
  });

  test('lists attributes under the names that a page writes', () => {
    expect(names(game.attributes)).toEqual(expect.arrayContaining([...OPTION_NAMES, 'tick-ms', 'lang']));
    expect(names(game.attributes)).not.toContain('tickMs');
  });
});
