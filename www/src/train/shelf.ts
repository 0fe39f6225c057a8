// Models that the user has asked to keep in this browser. A database exists only from then on.

import { offerModel, ownModels } from "../ui/model.ts";
import { Store } from "../ui/store.ts";

/** Version 1: one store, of model files by name. A later version must migrate it. */
const VERSION = 1;
const MODELS = "models";

/** A database of model files. */
export class Shelf {
  readonly names = new Store<string[]>([]);
  readonly #database: string;

  constructor(database: string) {
    this.#database = database;
  }

  /** Resolves only once the change is committed, so a full quota rejects and changes nothing. */
  async #transact<T>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => IDBRequest<T>,
  ): Promise<T> {
    const database = await new Promise<IDBDatabase>((resolve, reject) => {
      const opening = indexedDB.open(this.#database, VERSION);
      opening.onupgradeneeded = () => opening.result.createObjectStore(MODELS);
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    return new Promise<T>((resolve, reject) => {
      const transaction = database.transaction(MODELS, mode);
      const request = work(transaction.objectStore(MODELS));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close());
  }

  /** Reads the names. Where storage is forbidden there are none. */
  async list(): Promise<void> {
    const databases = await indexedDB.databases().catch(() => []);
    if (!databases.some(({ name }) => name === this.#database)) return;
    this.names.set((await this.#transact("readonly", (store) => store.getAllKeys())).map(String));
  }

  load(name: string): Promise<Uint8Array> {
    return this.#transact("readonly", (store) => store.get(name));
  }

  /** Fails where the name is taken, rather than replace another model. */
  async keep(name: string, file: Uint8Array): Promise<void> {
    await this.#transact("readwrite", (store) => store.add(file, name));
    await this.list();
  }

  async discard(name: string): Promise<void> {
    await this.#transact("readwrite", (store) => store.delete(name));
    await this.list();
  }
}

/** A shelf whose models are also in the model picker. */
class DaterShelf extends Shelf {
  override async list(): Promise<void> {
    await super.list();
    for (const name of this.names.value) offerModel({ name, load: () => this.load(name) });
  }

  override async discard(name: string): Promise<void> {
    await super.discard(name);
    ownModels.set(ownModels.value.filter((model) => model.name !== name));
  }
}

export const daters = new DaterShelf("fechador");
export const classifiers = new Shelf("fechador-classifiers");
