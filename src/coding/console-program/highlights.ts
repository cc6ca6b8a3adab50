import type { ProgramKey } from '../../i18n/messages/program.js';
import type { Translator } from '../../i18n/translator.js';
import type { EditorContent } from '../editor/editor.js';
import type { CodeMark } from '../editor/mark.js';
import type { Found } from '../structures/found.js';
import type { RunController } from './run-controller.js';
import { failureMessages, faultMessage, type StatusMessage, statusMessage } from './status-messages.js';

/** Each report's word in a file, or where it names no column, its whole line. */
function marksIn(file: string, text: string, reports: StatusMessage[]): CodeMark[] {
  const lines = text.split('\n');
  return reports.flatMap(({ file: about, line, column }): CodeMark[] => {
    if (about !== file || !line) return [];
    const code = lines[line - 1] ?? '';
    if (column === undefined) return [{ line, columns: [Math.max(0, code.search(/\S/)), code.length] }];
    // A missing semicolon is reported just past the line's end.
    const from = Math.min(column, Math.max(0, code.length - 1));
    return [{ line, columns: [from, from + (/^\w+/.exec(code.slice(from))?.[0].length ?? 1)] }];
  });
}

/** What the editor points out in a file: errors, a crash, a line that has broken a structure, or the line on which a paused program stands. */
export function highlightsIn(
  file: string,
  text: string,
  { latest, sought }: RunController,
  found: Found[],
  t: Translator<ProgramKey>,
): Pick<EditorContent, 'marks' | 'currentLine'> {
  // Lines that were found in another text would mark the wrong code.
  const { running, refusal } = latest?.request.project.texts[file] === text ? latest : {};
  const status = running && !running.player.isPlaying ? [statusMessage(running, t)] : [];
  const hasCrashed = running?.session.hasEnded && running.session.history.tick.wait.kind === 'crash';
  const breaks = found.flatMap(({ fault }) => (fault && running ? faultMessage(fault, running, t) : []));
  const faults = refusal ? failureMessages(refusal, t) : breaks;
  const current = sought ?? (hasCrashed ? undefined : status[0]);
  return {
    marks: marksIn(file, text, hasCrashed ? [...status, ...breaks] : faults),
    currentLine: current?.file === file ? current.line : undefined,
  };
}
