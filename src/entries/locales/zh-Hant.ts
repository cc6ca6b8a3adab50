import { addTranslations } from '../../i18n/registry.js';

addTranslations(import.meta.glob('../../i18n/locales/zh-Hant/*.ts', { eager: true }));
