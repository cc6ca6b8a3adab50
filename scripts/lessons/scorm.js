import { zipSync } from 'fflate';
import { escapeHtml } from './lesson.js';

/** A fixed date makes the same lesson give the same zip. */
const PACKED_ON = new Date(2000, 0, 1);

function manifest({ name, title }, paths) {
  const id = `snake-classroom-${name.replace(/[^\w-]/g, '-')}`;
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
${paths.map((path) => `      <file href="${escapeHtml(encodeURI(path))}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** A SCORM 1.2 package. `files` maps paths to contents, and holds index.html. */
export function scormZip(lesson, files) {
  const all = { 'imsmanifest.xml': manifest(lesson, Object.keys(files)), ...files };
  return zipSync(Object.fromEntries(Object.entries(all).map(([path, content]) => [path, Buffer.from(content)])), {
    mtime: PACKED_ON,
  });
}
