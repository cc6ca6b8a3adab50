import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { drawSeed } from '../ui/controllers/seed.js';

/** 64 random bits, so that no two computers draw the same. */
export const newId = (): string => [drawSeed(), drawSeed()].map((part) => part.toString(36)).join('');

/** A 64-bit id for a text. */
export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 8));
