// The saved work of the page that runs these. Each function stands alone, so that `page.evaluate` can take it.

/** Stores the records that are given, and resolves to all of them, by key. With null it first removes them all. */
export function accessRecords(records = {}) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('snake-classroom-work');
    opening.onupgradeneeded = () => opening.result.createObjectStore('records');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('records', 'readwrite');
      const store = transaction.objectStore('records');
      if (records === null) store.clear();
      for (const [key, text] of Object.entries(records ?? {})) store.put(text, key);
      const [keys, texts] = [store.getAllKeys(), store.getAll()];
      transaction.oncomplete = () => resolve(Object.fromEntries(keys.result.map((key, at) => [key, texts.result[at]])));
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** What clearing the site's data does: open connections are told to close, and everything goes. */
export function clearSiteData() {
  localStorage.clear();
  return new Promise((resolve, reject) => {
    const deleting = indexedDB.deleteDatabase('snake-classroom-work');
    deleting.onsuccess = () => resolve();
    deleting.onerror = () => reject(deleting.error);
  });
}
