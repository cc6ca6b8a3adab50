// The elements' catalogues. A script holds only those that it uses.
import { game } from './locales/en/game.js';
import { lab } from './locales/en/lab.js';
import { program } from './locales/en/program.js';
import { progress } from './locales/en/progress.js';
import { pseudocode } from './locales/en/pseudocode.js';
import { quiz } from './locales/en/quiz.js';
import { race } from './locales/en/race.js';
import { revision } from './locales/en/revision.js';
import { running } from './locales/en/running.js';
import { search } from './locales/en/search.js';
import { shuffles } from './locales/en/shuffles.js';
import { tools } from './locales/en/tools.js';
import { translatorsFor } from './translator.js';

export const gameMessages = /* @__PURE__ */ translatorsFor('game', game);
export const labMessages = /* @__PURE__ */ translatorsFor('lab', lab);
export const programMessages = /* @__PURE__ */ translatorsFor('program', program);
export const progressMessages = /* @__PURE__ */ translatorsFor('progress', progress);
export const pseudocodeMessages = /* @__PURE__ */ translatorsFor<string>('pseudocode', pseudocode);
export const quizMessages = /* @__PURE__ */ translatorsFor('quiz', quiz);
export const raceMessages = /* @__PURE__ */ translatorsFor('race', race);
export const revisionMessages = /* @__PURE__ */ translatorsFor('revision', revision);
export const runningMessages = /* @__PURE__ */ translatorsFor('running', running);
export const searchMessages = /* @__PURE__ */ translatorsFor('search', search);
export const shufflesMessages = /* @__PURE__ */ translatorsFor('shuffles', shuffles);
export const toolsMessages = /* @__PURE__ */ translatorsFor('tools', tools);

export const english = /* @__PURE__ */ gameMessages('en');

export type LabKey = keyof typeof lab;
export type ProgramKey = keyof typeof program;
export type ProgressKey = keyof typeof progress;
export type QuizKey = keyof typeof quiz;
export type RaceKey = keyof typeof race;
export type RunningKey = keyof typeof running;
export type SearchKey = keyof typeof search;
export type ShuffleKey = keyof typeof shuffles;
export type ToolsKey = keyof typeof tools;
