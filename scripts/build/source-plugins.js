import { compileMessages } from './compile-messages.js';
import { scriptText } from './script-text.js';

/**
 * The Vite plugins without which src/ cannot be loaded. The builds, the site, Storybook and every test suite take
 * them from here. It is a function because each of those needs instances of its own.
 */
export const sourcePlugins = () => [compileMessages(), scriptText()];
