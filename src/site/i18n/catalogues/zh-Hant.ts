// Model-written from en.ts, with the terms of src/i18n/glossary.ts.

export { builder } from './zh-Hant/builder.js';
export { values } from './zh-Hant/values.js';
export { classPage } from './zh-Hant/class-page.js';
