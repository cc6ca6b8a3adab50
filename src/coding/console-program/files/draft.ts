// A program as one text, which is how a draft holds it. docs/saved-work.md has the format.
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { DIALECTS } from '../../../runtimes/console/platforms.js';
import { CODE_PAGES } from '../../../runtimes/source/code-pages.js';
import type { ProgramFiles } from '../../../runtimes/source/files.js';
import type { ProjectChoices } from '../../../runtimes/source/project.js';
import { fromJson } from '../../../work/schema.js';

export interface ProgramDraft {
  files: ProgramFiles;
  choices: ProjectChoices;
  /** A number for the files that a script had given when this was begun. */
  base?: number;
}

const Bytes = v.pipe(
  v.object({ base64: v.string() }),
  v.transform((saved) => base64.decode(saved.base64)),
);

const Saved = v.object({
  v: v.literal(1),
  files: v.array(v.tuple([v.string(), v.union([v.string(), Bytes])])),
  choices: v.object({
    dialect: v.optional(v.picklist(DIALECTS)),
    codePage: v.optional(v.picklist(CODE_PAGES)),
    main: v.optional(v.string()),
  }),
  base: v.optional(v.number()),
});

export function draftOf({ files, choices, base }: ProgramDraft): string {
  const saved = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? content : { base64: base64.encode(content) },
  ]);
  return JSON.stringify({ v: 1, files: saved, choices, base });
}

/** Undefined for a draft that is damaged, or from a later version. */
export function programIn(draft: string): ProgramDraft | undefined {
  const saved = fromJson(Saved, draft);
  return saved && { files: Object.fromEntries(saved.files), choices: saved.choices, base: saved.base };
}

export function numberFor(files: ProgramFiles): number {
  let number = 0;
  for (const char of draftOf({ files, choices: {} })) number = (Math.imul(number, 31) + char.charCodeAt(0)) | 0;
  return number;
}
