import { lab } from '../locales/en/lab.js';
import { translatorsFor } from '../translator.js';

export type LabKey = keyof typeof lab;

export const labMessages = translatorsFor('lab', lab);
