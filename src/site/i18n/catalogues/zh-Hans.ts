// Model-written from en.ts, with the terms of src/i18n/glossary.ts.

export { builder } from './zh-Hans/builder.js';
export { values } from './zh-Hans/values.js';
export { classPage } from './zh-Hans/class-page.js';
