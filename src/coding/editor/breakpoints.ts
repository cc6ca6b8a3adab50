// Breakpoints in the editor's margin. Like editor.ts, which alone imports it, this knows CodeMirror.
import { type Extension, RangeSet, type Text } from '@codemirror/state';
import { EditorView, GutterMarker, keymap, lineNumberMarkers, lineNumbers } from '@codemirror/view';

class Breakpoint extends GutterMarker {
  override elementClass = 'breakpoint';
}
const BREAKPOINT = new Breakpoint();

export function breakpointMarks(lines: number[], doc: Text): Extension {
  const marks = lines.filter((line) => line <= doc.lines).map((line) => BREAKPOINT.range(doc.line(line).from));
  return lineNumberMarkers.of(RangeSet.of(marks, true));
}

/** A click on a line's number, or F9, sets or clears one. They move with their lines as the user types. */
export function breakpointEditing(current: () => number[], change: (lines: number[]) => void): Extension {
  function toggle({ state }: EditorView, position: number): boolean {
    const { number } = state.doc.lineAt(position);
    change(current().includes(number) ? current().filter((line) => line !== number) : [...current(), number]);
    return true;
  }
  return [
    lineNumbers({ domEventHandlers: { click: (view, { from }) => toggle(view, from) } }),
    keymap.of([{ key: 'F9', run: (view) => toggle(view, view.state.selection.main.head) }]),
    EditorView.editorAttributes.of({ class: 'has-breakpoints' }),
    EditorView.updateListener.of(({ docChanged, changes, startState, state }) => {
      if (!docChanged || current().length === 0) return;
      const moved = (line: number) => state.doc.lineAt(changes.mapPos(startState.doc.line(line).from, 1)).number;
      const isKept = (line: number) =>
        line <= startState.doc.lines &&
        changes.touchesRange(startState.doc.line(line).from, startState.doc.line(line).to) !== 'cover';
      change([...new Set(current().filter(isKept).map(moved))]);
    }),
  ];
}
