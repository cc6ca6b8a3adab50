// Model-written from en.ts, with the terms of src/i18n/glossary.ts.

export { builder } from './pl/builder.js';
export { values } from './pl/values.js';
export { classPage } from './pl/class-page.js';
