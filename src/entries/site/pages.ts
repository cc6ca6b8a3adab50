// The later stages look for python/ and cpp/ beside this script.
import '../../ui/script-address.js';
import { addLazyTranslations } from '../../i18n/registry.js';
import { connectPage } from '../../site/pages/connect.js';

addLazyTranslations(import.meta.glob(['../locales/*.ts', '!**/en.ts']));
void connectPage(import.meta.glob('./*.ts', { base: './stages' }));
