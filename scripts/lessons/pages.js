// The site's pages. Scripts are classic and links relative, so that they work from disk.
import { COMPANIONS, escapeHtml } from './lesson.js';

const SITE_NAVIGATION = `<header class="site">
  <a class="name" href="index.html">snake-classroom</a>
  <nav aria-label="Site"><a href="index.html#lessons">Lessons</a> <a href="builder.html">Builder</a></nav>
</header>`;

function page({ title, body, kind = '', navigation = SITE_NAVIGATION }) {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="site.css">
<script src="snake-teaching.js" defer></script>
<script src="site.js" defer></script>
</head>
<body class="${kind}">
${navigation}
<main>
${body}
</main>
</body>
</html>
`;
}

const link = (file, text, extra = '') => `<a href="${encodeURI(file)}"${extra}>${escapeHtml(text)}</a>`;
const numbered = ({ name, title }) => `${parseInt(name)}. ${title}`;
export const fileOf = ({ name }, companion) => `${name}${companion ? `-${companion}` : ''}.html`;

const teacherLinks = (lesson) => [
  ...Object.keys(lesson.companions).map((kind) => link(fileOf(lesson, kind), COMPANIONS[kind], ` data-page="${kind}"`)),
  link(`scorm/${lesson.name}.zip`, 'SCORM package', ' download'),
];

export function homePage(lessons) {
  const card = (lesson) => `<li>
  <h3>${link(fileOf(lesson), numbered(lesson))}</h3>
  <p>${lesson.summary}</p>
  <p class="links">${teacherLinks(lesson).join(' ')}</p>
</li>`;
  return page({
    title: 'snake-classroom',
    kind: 'home',
    body: `<h1 class="unseen">Snake, with its data structures on show</h1>
<snake-game></snake-game>
<h2 id="lessons">Lessons</h2>
<p>Each is a 45-minute class for ages 14 to 20. They need no network once this folder is on the computer.</p>
<ol class="cards">${lessons.map(card).join('\n')}</ol>
<h2>Put it in your own page</h2>
<p>Make a game, a queue or a question in the ${link('builder.html', 'builder')}, then copy a link or the embed code.</p>
<p class="links">${link('licenses.txt', 'Licences')}</p>`,
  });
}

export const builderPage = () =>
  page({
    title: 'Builder',
    kind: 'builder',
    body: `<h1>Builder</h1>
<div id="builder"></div>`,
  });

/** Shows the queue or the question that a link from the builder holds. */
export const activityPage = () =>
  page({
    title: 'Queue',
    kind: 'activity',
    body: `<h1>Queue<span class="on-key">: key</span></h1>
<p class="on-paper"><button type="button" name="print">Print</button></p>
<p class="byline on-paper"><span><span class="on-sheet">Name:</span></span> <span>Version <output></output></span></p>
<div id="activity"></div>`,
  });

export function lessonPage(lesson, next) {
  const onward = next ? `<p class="next">Next: ${link(fileOf(next), numbered(next))}</p>` : '';
  return page({
    title: lesson.title,
    body: `<h1>${escapeHtml(numbered(lesson))}</h1>\n${lesson.html}${onward}\n<p class="links">For teachers: ${teacherLinks(lesson).join(' ')}</p>`,
  });
}

/** In an LMS a lesson stands alone, with no way to its key. */
export const packagedPage = (lesson) =>
  page({ title: lesson.title, navigation: '', body: `<h1>${escapeHtml(lesson.title)}</h1>\n${lesson.html}` });

export function companionPage(lesson, kind) {
  const title = `${lesson.title}: ${COMPANIONS[kind].toLowerCase()}`;
  const isSheet = kind !== 'notes';
  const sheetHead = `<form class="versions">
  <label>Version <input name="seed" type="number" min="0" max="4294967295" value="1" required></label>
  <button type="button" name="print">Print</button>
  <span>Each version has other numbers. The key with the same version answers it.</span>
</form>
<p class="byline"><span>${kind === 'worksheet' ? 'Name:' : ''}</span> <span>Version <output>1</output></span></p>`;
  return page({
    title,
    kind: isSheet ? `sheet ${kind}` : '',
    body: `<p class="links">${[link(fileOf(lesson), 'Lesson'), ...teacherLinks(lesson)].join(' ')}</p>
<h1>${escapeHtml(title)}</h1>\n${isSheet ? sheetHead : ''}\n${lesson.companions[kind]}`,
  });
}
