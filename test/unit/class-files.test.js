import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sourcesIn } from '../../src/site/class/files.js';
import { ClassResults } from '../../src/site/class/results.js';
import { codeOf, lessonWith } from './hand-ins.js';
import { remarkAtOnce } from './remark-at-once.js';

const codeBy = (name) => codeOf(name, [lessonWith('3-queue', '10')]);
const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const zipOf = (files, options) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])), options);

/** As a server streams one: each file's sizes come after it. */
function streamedZipOf(files) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [path, content] of Object.entries(files)) {
    const entry = new ZipDeflate(path);
    zip.add(entry);
    entry.push(bytesOf(content), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

const sourcesOf = (files) => sourcesIn(Object.entries(files).map(([name, content]) => new File([content], name)));

async function drop(files) {
  const classroom = new ClassResults(remarkAtOnce);
  const { refusals } = await classroom.add(await sourcesOf(files));
  return { names: classroom.pupils.map(({ name }) => name), refusals, classroom };
}

test('Moodle’s zip is read, with a folder for each pupil’s file or online text', async () => {
  const lines = codeBy('B').replace(/.{1,70}/g, '<p dir="ltr" style="text-align: left;">$&<br></p>');
  const zip = streamedZipOf({
    'Żaneta A_11_assignsubmission_file/Ż - 3-queue.txt': codeBy('A'),
    'Pupil B_12_assignsubmission_onlinetext/onlinetext.html': `<!DOCTYPE html><html><body>${lines}</body></html>`,
  });
  const { names, refusals, classroom } = await drop({ 'CS1-Queues-7.zip': zip });
  expect([names, refusals]).toEqual([['A', 'B'], []]);
  expect(classroom.submissions[0].source).toBe('The file “Żaneta A_11_assignsubmission_file/Ż - 3-queue.txt”');
});

test('Canvas’s zip is read, with a pupil’s own zip and documents inside it', async () => {
  const runs = codeBy('D').replace(
    /.{1,90}/g,
    '<w:r><w:rPr><w:lang w:val="en"/></w:rPr><w:t xml:space="preserve">$&</w:t></w:r>',
  );
  const zip = zipOf({
    'pupila_11_901_work.txt': codeBy('A'),
    'pupilb_LATE_12_text.html': `<h1>Queues: Pupil B</h1><div style="width: 600px"><p>${codeBy('B')}</p></div>`,
    'pupilc_13_902_work.ZIP': zipOf({ 'work.txt': codeBy('C') }, { level: 0 }),
    'pupild_14_903_work.docx': zipOf({ 'word/styles.xml': '<w:styles/>', 'word/document.xml': `<w:p>${runs}</w:p>` }),
    'pupile_15_904_work.odt': zipOf({
      'meta.xml': '',
      'content.xml': `<text:p text:style-name="P1">${codeBy('E')}</text:p>`,
    }),
  });
  expect(await drop({ 'submissions.zip': zip })).toMatchObject({ names: [...'ABCDE'], refusals: [] });
});

test('what macOS and Windows add to a zip is passed over in silence', async () => {
  const clutter = ['class/', '__MACOSX/class/._a.txt', 'class/._a.txt', 'class/.DS_Store', 'class\\Thumbs.db'];
  const zip = zipOf({ ...Object.fromEntries(clutter.map((path) => [path, ''])), 'class/a.txt': codeBy('A') });
  expect(await drop({ 'class.zip': zip })).toMatchObject({ names: ['A'], refusals: [] });
});

test('each file that gives no hand-in is named with its cause, and the rest are read', async () => {
  const good = zipOf({ 'a.txt': codeBy('A') });
  const { names, refusals } = await drop({
    'class.zip': zipOf({
      'B/photo.JPG': new Uint8Array(11_000_000),
      'C/essay.txt': 'Hello',
      'D/cut.zip': good.slice(0, -30),
      'E/1.zip': zipOf({ '2.zip': zipOf({ '3.zip': good }) }),
      'A/a.txt': codeBy('A'),
    }),
    'empty.zip': zipOf({}),
  });
  expect(names).toEqual(['A']);
  expect(refusals).toEqual([
    expect.stringMatching(/“B\/photo.JPG”.*kind of file is not read/),
    expect.stringMatching(/“C\/essay.txt”.*no hand-in code/),
    expect.stringMatching(/“D\/cut.zip”.*damaged/),
    expect.stringMatching(/“E\/1.zip\/2.zip\/3.zip”.*too many zips/),
    expect.stringMatching(/“empty.zip”.*no hand-in code/),
  ]);
});

test('a folder is told from a file with no code', async () => {
  const folder = {
    name: 'class',
    size: 4096,
    arrayBuffer: () => Promise.reject(new DOMException('', 'NotFoundError')),
  };
  expect(await sourcesIn([folder])).toMatchObject([{ refusal: expect.stringContaining('If it is a folder') }]);
});

test('a drop past a limit is refused whole, and the limit is named', async () => {
  const half = new Uint8Array(5_000_001);
  const many = Object.fromEntries(Array.from({ length: 10_000 }, (_, place) => [`${place}.txt`, '']));
  expect(await sourcesOf({ 'a.zip': zipOf({ 'a.txt': half }), 'b.txt': half })).toContain('10 MB');
  expect(await sourcesOf({ 'a.zip': zipOf(many, { level: 0 }) })).toContain('10,000 files');
  // It has no bytes to read, so only its size can have refused it.
  expect(await sourcesIn([{ name: 'a.zip', size: 100_000_001 }])).toContain('100 MB');
});
