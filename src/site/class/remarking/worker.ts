import type { SavedAnswer } from '../../../work/entries.js';
import { remark } from './remark.js';

addEventListener('message', ({ data: answers }: MessageEvent<SavedAnswer[]>) => postMessage(answers.map(remark)));
