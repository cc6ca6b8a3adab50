import type { NamedValue } from '../program-state.js';
import type { Type } from './wasm/types.js';

export interface Value extends NamedValue {
  type: Type;
  isParameter?: boolean;
}
