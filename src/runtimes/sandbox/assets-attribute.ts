import { readBy } from '../../core/input/attribute.js';
import { InputError } from '../../core/input/input-error.js';
import { runningMessages } from '../../i18n/messages/running.js';

/** An absolute address that ends with a slash. */
function readFolder(raw: unknown): string {
  try {
    const address = new URL(String(raw).trim(), document.baseURI);
    address.pathname = address.pathname.replace(/\/?$/, '/');
    return new URL('.', address).href;
  } catch {
    throw new InputError((language) => runningMessages(language)('errorAddress'), {});
  }
}

export const assetsAttribute = readBy(readFolder);
