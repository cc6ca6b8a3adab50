import { program } from '../locales/en/program.js';
import { translatorsFor } from '../translator.js';

export type ProgramKey = keyof typeof program;

export const programMessages = translatorsFor('program', program);
