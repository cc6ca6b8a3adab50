// The pictures and other files that a lesson points to.
import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse } from 'node-html-parser';
import type { Lesson } from './lesson.js';

const ELSEWHERE = /^([a-z][\w+.-]+:|\/\/|#|\?|$)/i;

export interface Attachment {
  /** As the page has it. */
  path: string;
  file: string;
  kind: string;
}

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile();

function pathIn(address: string): string {
  const [path = ''] = address.split(/[?#]/);
  try {
    return posix.normalize(decodeURIComponent(path));
  } catch {
    // A % that begins no escape is part of the name.
    return path;
  }
}

/**
 * Looks for each in `folders`, in turn. A link may lead to
 * another page of the site, so only a picture or the like counts as `missing`.
 */
export function attachmentsOf(lesson: Lesson, folders: string[]): { found: Attachment[]; missing: string[] } {
  const pages = Object.values(lesson.versions).flatMap((version) => Object.entries(version.pages));
  const found: Attachment[] = [];
  const missing = new Set<string>();
  for (const [kind, { parts }] of pages) {
    const page = parse(parts.map(({ html }) => html).join(''));
    for (const attribute of ['src', 'poster', 'href']) {
      const addresses = page
        .querySelectorAll(`[${attribute}]`)
        .flatMap((element) => element.getAttribute(attribute) ?? []);
      for (const path of addresses.filter((address) => !ELSEWHERE.test(address)).map(pathIn)) {
        const file = path.startsWith('..') ? undefined : folders.map((folder) => join(folder, path)).find(isFile);
        if (file) found.push({ path, file, kind });
        else if (attribute !== 'href') missing.add(path);
      }
    }
  }
  return { found, missing: [...missing] };
}
