import { addTranslations } from '../../i18n/registry.js';

addTranslations(import.meta.glob('../../i18n/locales/zh-Hans/*.ts', { eager: true }));
