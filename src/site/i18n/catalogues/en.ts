// The texts of the builder and the class page, as ICU messages. A script holds only the parts that it uses.

export { builder } from './en/builder.js';
export { values } from './en/values.js';
export { classPage } from './en/class-page.js';
