import { drawSeed } from '../../controllers/seed.js';

/** 64 random bits, so that no two computers draw the same. */
export const newId = (): string => [drawSeed(), drawSeed()].map((part) => part.toString(36)).join('');
