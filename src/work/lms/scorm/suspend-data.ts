import { type Entries, formatProgress } from '../../entries.js';
import { LmsError } from '../host.js';

/** SCORM 1.2 allows 4,096, and a resend adds one. */
const MAX_CHARACTERS = 4095;

/** An LMS may count bytes, or know no character outside ASCII. */
const inAscii = (json: string) =>
  json.replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Every mark and seed, and as many answers as fit; right ones make room first. @throws if the marks alone are too long. */
export function suspendData(entries: Entries): string {
  const answers = [...entries.values()].flatMap((entry) => entry.answers ?? []);
  const kept = new Set([...answers.filter(({ wanted }) => !wanted), ...answers.filter(({ wanted }) => wanted)]);
  const format = () => {
    const shorter: Entries = new Map();
    for (const [name, entry] of entries) {
      const rest = entry.answers?.filter((answer) => kept.has(answer));
      shorter.set(name, { ...entry, answers: rest?.length ? rest : undefined });
    }
    return inAscii(formatProgress(shorter));
  };

  for (const answer of kept) {
    if (format().length <= MAX_CHARACTERS) break;
    kept.delete(answer);
  }
  const text = format();
  if (text.length > MAX_CHARACTERS) throw new LmsError('overfull');
  return text;
}
