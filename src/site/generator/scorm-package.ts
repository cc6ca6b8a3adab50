import { readFileSync } from 'node:fs';
import type { CourseLesson } from './course.js';
import { escapeHtml } from './escape.js';
import type { SiteFiles } from './files.js';
import { allPacked, packed, type PackedFile, zipOf } from './zip.js';

/** Courses that hold this package rely on its Python. */
const WITH_PYTHON = '7-your-own-queue';

type PackagedRuntime = 'python' | 'cpp';

/** `ofLesson` is what every package holds. */
export type PackageAssets = Record<'ofLesson' | PackagedRuntime, SiteFiles>;

export const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

/** One of a lesson's zips. */
export interface PackagePlan {
  zip: string;
  /** The languages besides JavaScript that it can run. */
  runtimes: PackagedRuntime[];
}

/** A lesson's zips. The first has no runtime, and so is small. `wanted` has the runtimes that flags add to all. */
export function packagesOf(
  { folder, name, zip, programsIn }: CourseLesson,
  wanted: Partial<Record<PackagedRuntime, boolean>>,
): PackagePlan[] {
  const hasPython = wanted.python || programsIn.includes('python') || (!folder && name === WITH_PYTHON);
  const runtimes: PackagedRuntime[] = hasPython ? ['python'] : [];
  const small: PackagePlan[] = runtimes.length > 0 ? [{ zip: zip.replace(/\.zip$/, '-small.zip'), runtimes: [] }] : [];
  const withCpp: PackagePlan[] = wanted.cpp
    ? [{ zip: `${folder}scorm/${name}-cpp.zip`, runtimes: [...runtimes, 'cpp'] }]
    : [];
  return [...small, { zip, runtimes }, ...withCpp];
}

function manifest({ folder, name, title }: CourseLesson, paths: string[]): string {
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

/** Returns a function that makes the zip of a lesson's SCORM 1.2 package. */
export function scormPacker(
  assets: PackageAssets,
): (lesson: CourseLesson, html: string, runtimes: PackagedRuntime[]) => Buffer {
  const shared: Record<string, Record<string, PackedFile>> = {};
  const sharedFiles = (group: keyof PackageAssets) => {
    shared[group] ??= allPacked(assets[group]);
    return shared[group];
  };

  return function pack(lesson, html, runtimes) {
    const pupils = lesson.attachments.filter(({ kind }) => kind === 'lesson');
    const own = Object.fromEntries([
      ['index.html', html],
      ...pupils.map(({ path, file }) => [path, readFileSync(file)]),
    ]);
    const files = Object.assign(allPacked(own), sharedFiles('ofLesson'), ...runtimes.map(sharedFiles));
    return zipOf({ 'imsmanifest.xml': packed(manifest(lesson, Object.keys(files))), ...files });
  };
}
