import { readFileSync } from 'node:fs';
import { escapeHtml } from './escape.js';
import { allPacked, packed, zipOf } from './zip.js';

/** Courses that hold this package rely on its Python. */
const WITH_PYTHON = '7-your-own-queue';

export const encodePath = (path) => path.split('/').map(encodeURIComponent).join('/');

/** The languages besides JavaScript that a lesson's package can run. `wanted` has those that a flag adds to all. */
export function runtimesOf({ folder, name }, wanted) {
  const keepsPython = !folder && name === WITH_PYTHON;
  return [(wanted.python || keepsPython) && 'python', wanted.cpp && 'cpp'].filter(Boolean);
}

function manifest({ folder, name, title }, paths) {
  const id = `snake-classroom-${(folder + name).replace(/[^\w-]/g, '-')}`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeHtml(title)}</title>
      <item identifier="lesson" identifierref="page" isvisible="true">
        <title>${escapeHtml(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
${paths.map((path) => `      <file href="${escapeHtml(encodePath(path))}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** Makes SCORM 1.2 packages: `pack(lesson, html, runtimes)` gives a zip's bytes. */
export function scormPacker(assets) {
  const shared = {};
  const sharedFiles = (group) => {
    shared[group] ??= allPacked(assets[group]);
    return shared[group];
  };

  return function pack(lesson, html, runtimes) {
    const pupils = lesson.attachments.filter(({ kind }) => kind === 'lesson');
    const own = Object.fromEntries([
      ['index.html', html],
      ...pupils.map(({ path, file }) => [path, readFileSync(file)]),
    ]);
    const files = Object.assign(allPacked(own), ...['ofLesson', ...runtimes].map(sharedFiles));
    return zipOf({ 'imsmanifest.xml': packed(manifest(lesson, Object.keys(files))), ...files });
  };
}
