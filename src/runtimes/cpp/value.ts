import type { Type } from './wasm/types.js';

/** A variable, or a part of one. */
export interface Value {
  /** How a program would write it, such as `k.x[3]`. */
  path: string;
  /** The last step of that. */
  name: string;
  type: Type;
  address: number;
  isParameter?: boolean;
}
