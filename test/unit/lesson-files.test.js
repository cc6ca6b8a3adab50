// A teacher's own lesson, as she may type it and save it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame } from '../../src/entries/engine.js';
import { readCourse } from '../../src/site/generator/course.js';
import { readLesson } from '../../src/site/generator/lesson.js';
import { fillPlaceholders } from '../../src/site/generator/placeholders.js';
import { folderWith, htmlOf } from '../support/site.js';

const GAME = '<snake-game id="g" seed="7" moves="R2 D" tick="2"></snake-game>';
const CLEAN = `# Café

A summary.

${GAME}

<details><summary>Check</summary>

It is {{g.pk}}.

</details>

# Worksheet

<snake-quiz ask="pk" worksheet="questions"></snake-quiz>

# Key

The answer.
`;

const pagesOf = (lesson) => ['lesson', ...lesson.companions].map((kind) => [kind, htmlOf(lesson, kind)]);
const courseOf = (files) => readCourse(folderWith(files));
const onlyLesson = (content) => courseOf({ '8-new.md': content }).lessons[0];
const bodyOf = (markdown) => htmlOf(readLesson(`# Title\n\n${markdown}`));

describe('a slip of typing', () => {
  test.each([
    ['no space after #', '# Key', '#Key'],
    ['a no-break space', '# Key', '#\u00A0Key'],
    ['a full-width sign', '# Key', '＃　Key'],
    ['capitals and a colon', '# Key', '# KEY:'],
    ['the heading of another language', '# Key', '# Ответы'],
    ['a title with no space', '# Café', '#Café'],
    ['a heading straight after HTML', '</details>\n\n', '</details>\n'],
    ['single quotes', '"questions"', "'questions'"],
    ['no quotes', '"questions"', 'questions'],
    ['curly quotes', 'moves="R2 D"', 'moves=“R2 D”'],
    ['Polish quotes', 'moves="R2 D"', 'moves=„R2 D”'],
    ['one curly quote', 'moves="R2 D"', 'moves="R2 D”'],
    ['a tag that closes itself', '"2"></snake-game>', '"2"/>'],
    ['a tag that is never closed', '</snake-game>', ''],
    ['front matter', '# Café', '---\nlayout: post\n---\n# Café'],
    ['a title in the front matter', '# Café', '---\ntitle: Café\n---'],
  ])('does no harm: %s', (_, right, typed) => {
    const unquoted = (lesson) => JSON.stringify(pagesOf(lesson)).replace(/\\"|'/g, '');
    const lesson = readLesson(CLEAN.replace(right, typed));
    expect([lesson.title, unquoted(lesson)]).toEqual(['Café', unquoted(readLesson(CLEAN))]);
  });

  test('the clean file keeps its answers off the pupil’s page', () => {
    const pages = Object.fromEntries(pagesOf(readLesson(CLEAN)));
    expect(pages.lesson).toContain('It is 2.');
    expect(pages.lesson + pages.worksheet).not.toContain('The answer');
    expect(pages.key).toMatch(/The answer.*worksheet="key"/s);
  });

  test('two worksheets become one', () => {
    expect(htmlOf(readLesson(`${CLEAN}\n# Worksheet\n\nOne more.`), 'worksheet')).toMatch(/snake-quiz.*One more/s);
  });

  test.each([
    ['# One\n\n# Two', '"# Two" is not one of'],
    ['Words first', 'begins with its title'],
    [' \n', 'the file is empty'],
    ['---\ntitle: [\n---\n# One', 'are not YAML'],
    ['---\nlang: po polsku\n---\n# One', '"lang: po polsku" is not a language'],
    ['# One\n\n<p data-snake-topic="heap">', 'data-snake-topic="heap": use any of'],
    ['# One\n\n<snake-game data-cues="jump"></snake-game>', 'no message game.jump'],
  ])('one that cannot be mended is named: %j', (text, cause) => expect(() => readLesson(text)).toThrow(cause));
});

describe('code stays as it is written', () => {
  const STARTER = 'class Queue {\n\n    size() { return a < b; }\n\n#Key\n  // <snake-game/> {{1, 2}} “x”\n}';

  test.each(['', '<details>\n'])('in a lab’s script, after %j', (before) => {
    const lab = `<snake-lab id="x">\n<script type="text/plain">\n${STARTER}\n</script>\n</snake-lab>`;
    expect(bodyOf(before + lab)).toContain(lab);
  });

  test.each(['```\n%\n```', '~~~ text\n%\n~~~', '    %', 'So `%` it is.', '<pre>%</pre>'])('in %j', (frame) => {
    expect(bodyOf(frame.replace('%', '{{1, 2}, {3, 4}} {{x}} {{user.name}} {% raw'))).toContain(
      '{{1, 2}, {3, 4}} {{x}} {{user.name}} {% raw',
    );
  });

  test('a comment in a listing begins no page', () => {
    expect(readLesson('# One\n\n```python\n#Key\n# Worksheet\n```').companions).toEqual([]);
  });

  test('a lettered item is not turned into a symbol', () => expect(bodyOf('(c) and (r)')).toContain('(c) and (r)'));
});

describe('facts', () => {
  const factIn = (text) => fillPlaceholders(text, {}).replace(/<.*>\s*/, '');

  test('come from the scene, now or some ticks on', () => {
    const game = createGame({ seed: 7, moves: 'R2 D', tick: 3 });
    expect(factIn(`${GAME} {{g.head}} {{ g+1.index }} {{g+1.kk = 7}} \`{{g.x}}\``)).toBe(
      `(5,5) ${6 * 16 + 5} ${game.snapshot().queue.kk} \`5\``,
    );
  });

  test.each([
    ['<snake-game id="my-game" seed="7" tick="2"></snake-game> {{my-game.pk}} {{my-game-1.pk}}', '2 1'],
    ['<snake-game id="game-1" seed="7" tick="2"></snake-game> {{game-1.pk}}', '2'],
    ['<snake-game id="wąż" SEED="7" Tick="２" cols=""></snake-game> {{wąż.pk}}', '2'],
    ['<queue-visualizer id="q" capacity="2" overflow="Grow" ops="+A +B"></queue-visualizer> {{q.capacity}}', '4'],
    ['<p data-snake-convention="last"><queue-visualizer id="q"></queue-visualizer></p> {{q.kk}}', '−1'],
  ])('are read as the element reads them: %s', (text, facts) => expect(factIn(text)).toBe(facts));

  test.each([
    [`${GAME} {{g.pk = 9}}`, '{{g.pk = 9}}: the engine gives 2'],
    [`${GAME} {{h.pk}}`, 'no game or queue has the id "h"'],
    [`${GAME} {{g.colour}}`, 'the facts here are tick,'],
    [`${GAME} {{g}}`, 'write it as {{id.fact}}'],
    ['<snake-game id="g"></snake-game> {{g.pk}}', 'needs a seed'],
    ['<snake-game id="g" seed="1" cols="2"></snake-game> {{g.pk}}', 'cols="2"'],
  ])('a mistake names its cause: %s', (text, cause) => expect(() => factIn(text)).toThrow(cause));
});

describe('a saved file', () => {
  const inUtf16 = Buffer.from(`\uFEFF${CLEAN}`, 'utf16le');

  test.each([
    ['with a byte order mark and Windows’ line ends', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', inUtf16],
    ['in UTF-16, big end first', Buffer.from(inUtf16).swap16()],
  ])('reads the same %s', (_, content) => {
    const lesson = onlyLesson(content);
    expect([lesson.title, pagesOf(lesson)]).toEqual(['Café', pagesOf(readLesson(CLEAN))]);
  });

  test('in Windows-1252 is refused, with the cause and the cure', () => {
    expect(() => onlyLesson(Buffer.from(CLEAN, 'latin1'))).toThrow(
      /8-new.md: line 1 .* not UTF-8. Save the file again/,
    );
  });

  test('is a lesson if its name has a number, and else is named', () => {
    const names = [
      '10-b.markdown',
      '8-new.MD',
      'Lesson 8.md',
      '9 C# queue.md',
      'stacks.md',
      '11-c.md.txt',
      '.8-new.md',
    ];
    const { lessons, notices } = courseOf(Object.fromEntries(names.map((name) => [name, CLEAN])));
    expect(lessons.map(({ name }) => name)).toEqual(['8-new', 'Lesson 8', '9 C# queue', '10-b']);
    expect(notices).toEqual([
      expect.stringContaining('11-c.md.txt is left out'),
      expect.stringContaining('stacks.md is left out'),
    ]);
  });

  test('brings the pictures beside it, and names one that is missing', () => {
    const text =
      '# One\n\n![](my%20cat.png) ![](media/a.png) ![](gone.png) ![](https://example.org/b.png) [next](2-x.html)';
    const { lessons, notices } = courseOf({ 'pl/1-a.md': text, 'pl/my cat.png': '', 'media/a.png': '' });
    expect(lessons[0].attachments.map(({ path }) => path)).toEqual(['my cat.png', 'media/a.png']);
    expect(notices).toEqual([expect.stringContaining('gone.png is missing')]);
  });

  test('may be in a language that the site does not speak', () => {
    const lesson = onlyLesson('---\nlang: de\nkey: Lösungen\n---\n# Schlange\n\nText\n\n# Lösungen\n\nAntwort');
    expect([lesson.lang, lesson.language, htmlOf(lesson, 'key')]).toEqual(['de', 'en', '<p>Antwort</p>\n']);
  });

  test('takes the place of the kit’s lesson of the same name', () => {
    const { lessons } = courseOf({ 'en/1-a.md': '# Ours', 'pl/1-a.md': '# Nasza', '1-a.md': '# Hers' });
    expect(lessons.map(({ title }) => title)).toEqual(['Hers', 'Nasza']);
  });
});

test.each(readCourse('test/fixtures/lessons').lessons)('the first release’s $name builds whole', (lesson) => {
  const tagsIn = (text) => text.match(/(?<!`)<(snake|queue|console|shuffle)-[^>]*>/g);
  const html = pagesOf(lesson)
    .map(([, page]) => page)
    .join('');
  expect(lesson.companions).toEqual(['notes', 'worksheet', 'key']);
  expect(tagsIn(html).slice(0, -1)).toEqual(tagsIn(readFileSync(lesson.path, 'utf8')));
  expect(html).not.toContain('{{');
});

test('a fenced block inside a lab is its code, blank lines and all', () => {
  const body = bodyOf('<snake-lab>\n\n```python\n# "a" < {{b}}\n\n    pass\n```\n\n</snake-lab>\n\nAfter.');
  expect(body).toContain('<pre><code class="language-python"># &quot;a&quot; &lt; {{b}}\n\n    pass\n</code></pre>');
  expect(body).toMatch(/<\/snake-lab><\/div>\s*<p>After/);
});
