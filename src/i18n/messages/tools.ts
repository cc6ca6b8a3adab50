import { tools } from '../locales/en/tools.js';
import { translatorsFor } from '../translator.js';

export type ToolsKey = keyof typeof tools;

export const toolsMessages = translatorsFor('tools', tools);
