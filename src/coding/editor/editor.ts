// The way in to CodeMirror. Import it only with import(), so that a page with no editor never runs it.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { cppLanguage } from '@codemirror/lang-cpp';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, type Range, type Text } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { breakpointEditing, breakpointMarks } from './breakpoints.js';
import type { CodeMark } from './mark.js';

export interface EditorContent {
  code: string;
  /** With another owner the history starts afresh, so that Undo never brings back the last pupil's code. */
  owner: string;
  language: keyof typeof SYNTAX;
  /** The editor's accessible name. */
  label: string;
  /** The first is scrolled to. */
  marks: CodeMark[];
  /** Where a program stands. */
  currentLine?: number;
  breakpoints?: number[];
  isReadOnly?: boolean;
}

export interface Listeners {
  onEdit(code: string): void;
  onRun(): void;
  /** Without it, the editor has no breakpoints. */
  onBreakpoints?(lines: number[]): void;
}

export interface Editor {
  /** Brings it up to date. */
  show(showing: EditorContent): void;
  destroy(): void;
}

const SYNTAX = {
  javascript: [javascriptLanguage, indentUnit.of('  ')],
  python: [pythonLanguage, indentUnit.of('    ')],
  cpp: [cppLanguage, indentUnit.of('    ')],
};

const FAULTY_LINE = Decoration.line({ class: 'faulty' });
const CURRENT_LINE = Decoration.line({ class: 'current' });
const FAULTY_PART = Decoration.mark({ class: 'culprit' });

/** The first mark's whole line, and the exact place of each. */
function decorationsOf(marks: CodeMark[], doc: Text): Range<Decoration>[] {
  const lineOf = ({ line }: CodeMark) => doc.line(Math.min(line, doc.lines));
  const parts = marks.flatMap((mark) => {
    const { from, length } = lineOf(mark);
    const [start = 0, end = 0] = mark.columns?.map((column) => from + Math.min(column, length)) ?? [];
    return start < end ? FAULTY_PART.range(start, end) : [];
  });
  const [first] = marks;
  return first ? [FAULTY_LINE.range(lineOf(first).from), ...parts] : [];
}

/** Tab is left to the browser, so it always moves on. The element with the id `keys` describes the editor. */
export default function startEditor(parent: Element, { onEdit, onRun, onBreakpoints }: Listeners): Editor {
  const view = new EditorView({ root: parent.getRootNode() as ShadowRoot });
  const changing = new Compartment();
  let shown: Partial<EditorContent> = {};
  let isShowing = false;

  const stateFor = ({ code, language, isReadOnly = false }: EditorContent) =>
    EditorState.create({
      doc: code,
      extensions: [
        SYNTAX[language],
        EditorState.readOnly.of(isReadOnly),
        keymap.of([{ key: 'Mod-Enter', run: () => (onRun(), true) }, ...defaultKeymap, ...historyKeymap]),
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), syntaxHighlighting(classHighlighter)],
        EditorView.updateListener.of(
          ({ docChanged, state }) => docChanged && !isShowing && onEdit(state.doc.toString()),
        ),
        onBreakpoints ? breakpointEditing(() => shown.breakpoints ?? [], onBreakpoints) : [],
        changing.of([]),
      ],
    });

  function show(now: EditorContent) {
    const { code, owner, language, label, marks, currentLine, breakpoints = [] } = now;
    const isNewText = code !== view.state.doc.toString();
    const isNewDocument = owner !== shown.owner || language !== shown.language;
    const hasNewMarks = JSON.stringify(marks) !== JSON.stringify(shown.marks);
    const hasNewBreakpoints = breakpoints.join() !== (shown.breakpoints ?? []).join();
    const hasNewLine = currentLine !== shown.currentLine;
    if (!isNewText && !isNewDocument && !hasNewMarks && !hasNewLine && !hasNewBreakpoints && label === shown.label)
      return;
    isShowing = true;
    if (isNewDocument) view.setState(stateFor(now));
    else if (isNewText) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
    isShowing = false;
    shown = now;
    if (!view.dom.isConnected) parent.append(view.dom);

    const { doc } = view.state;
    const decorations = decorationsOf(marks, doc);
    const current = currentLine ? doc.line(Math.min(currentLine, doc.lines)).from : undefined;
    const standing = current === undefined ? [] : [CURRENT_LINE.range(current)];
    view.dispatch({
      effects: [
        changing.reconfigure([
          EditorView.contentAttributes.of({ 'aria-label': label, 'aria-describedby': 'keys', tabindex: '0' }),
          EditorView.decorations.of(Decoration.set([...decorations, ...standing], true)),
          breakpointMarks(breakpoints, doc),
        ]),
        ...decorations
          .slice(0, Number(current === undefined && !hasNewBreakpoints))
          .map(({ from }) => EditorView.scrollIntoView(from, { yMargin: 3 * view.defaultLineHeight })),
      ],
    });
    // Only the editor scrolls for this. The page must stay with the program's screen.
    if (current !== undefined && (hasNewLine || isNewDocument)) {
      const { top, height } = view.lineBlockAt(current);
      const { scrollTop, clientHeight } = view.scrollDOM;
      const isInView = top >= scrollTop + height && top + 3 * height <= scrollTop + clientHeight;
      if (!isInView) view.scrollDOM.scrollTop = top - clientHeight / 2;
    }
  }

  function destroy() {
    // CodeMirror keeps one DOM range to measure with, which would keep the host alive. This leaves it elsewhere.
    new DocumentFragment().append(view.dom);
    view.setState(EditorState.create({ doc: ' ' }));
    view.coordsAtPos(0);
    view.destroy();
  }
  return { show, destroy };
}
