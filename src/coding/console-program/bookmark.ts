// A program with all that it takes to come to one moment of its run again.
import { textTypedBy } from '../../runtimes/console/typing.js';
import { packPlace, type SourceLocation } from '../../runtimes/source/place.js';
import type { ProgramDraft } from './files/draft.js';
import type { LineGoal } from './playback/line-goals.js';
import type { RunningProgram } from './run.js';

/** The `visit`th time that a step by line stands at a line: before it runs, or as it goes on after a call. */
export interface LineVisit extends SourceLocation {
  visit: number;
}

export interface RunOpening {
  seed?: number;
  /** It is typed ahead. */
  input?: string;
  stopAt?: LineVisit;
}

export interface Bookmark extends RunOpening {
  program: ProgramDraft;
}

/** Never reached if the line has no code. */
export function goalOf({ file, line, visit }: LineVisit, { inspector }: RunningProgram): LineGoal {
  const { files, snapshot } = inspector.variables;
  const place = packPlace(files.indexOf(file), line);
  let left = visit;
  return { direction: 1, isReached: () => snapshot.place === place && --left <= 0 };
}

function visitOf({ session: { history }, inspector }: RunningProgram): LineVisit | undefined {
  const { place: location, variables } = inspector;
  if (!location || !history.isBeforeLine) return undefined;
  const { place } = variables.snapshot;
  let visit = 1;
  history.visiting(() =>
    history.moveUntil(-1, () => {
      visit += Number(variables.snapshot.place === place);
      return false;
    }),
  );
  return { ...location, visit };
}

/** A game's keys mean nothing without their timing, so it is opened at its start. */
export function openingOf(running: RunningProgram): RunOpening {
  const { config, keysSoFar } = running.session;
  const { seed } = config;
  return config.drawsScreen ? { seed } : { seed, input: textTypedBy(keysSoFar), stopAt: visitOf(running) };
}
