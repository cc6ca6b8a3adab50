// Model-written from en.ts, with the terms of src/i18n/glossary.ts.

export { builder } from './ru/builder.js';
export { values } from './ru/values.js';
export { classPage } from './ru/class-page.js';
