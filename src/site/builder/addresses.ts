import { SCRIPT_ADDRESS } from '../../ui/script-address.js';

/** Each language has its own pages, in the builder's folder. */
export const pageAddress = (file: string): string => new URL(file, location.href).href;

/** All languages share the scripts, which lie beside this one. */
export const scriptAddress = (file: string): string => new URL(file, SCRIPT_ADDRESS || location.href).href;
