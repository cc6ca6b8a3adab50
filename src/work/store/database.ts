import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';

/** The IndexedDB database that holds pupils' work. It is opened again after any failure. */
export class Database {
  #open?: UseStore;

  /** `closed` is called when the browser takes the database away, as it does when the site's data is cleared. */
  constructor(private closed: () => void) {}

  /** Resolves once all that `act` wrote is stored. If it rejects, none of it is. */
  async transact(act: (store: IDBObjectStore) => Promise<void> | void): Promise<void> {
    this.#open ??= createStore('snake-classroom-work', 'records');
    let connection: IDBDatabase | undefined;
    try {
      await this.#open('readwrite', async (store) => {
        connection = store.transaction.db;
        this.#watch(connection);
        await Promise.all([act(store), promisifyRequest(store.transaction)]).catch((error: unknown) => {
          store.transaction.abort();
          throw error;
        });
      });
    } catch (error) {
      connection?.close();
      this.#open = undefined;
      throw error;
    }
  }

  #watch(connection: IDBDatabase): void {
    const release = () => {
      connection.close();
      this.#open = undefined;
      this.closed();
    };
    connection.onclose = release;
    connection.onversionchange = release;
  }
}
