import 'fake-indexeddb/auto';
import { BrowserStore } from '../../src/adapters/local/browser-store.js';
import { IndexedStore } from '../../src/adapters/local/indexed-store.js';
import { MemoryStore } from '../../src/adapters/memory/memory-store.js';
import { sqlite } from '../../src/adapters/sql/dialects.js';
import { SqlStore } from '../../src/adapters/sql/sql-store.js';
import { storeContract } from './store-contract.js';

// PostgreSQL's turn is in test/cluster.
storeContract('memory', async () => new MemoryStore());
storeContract('SQLite', () => SqlStore.open(sqlite(':memory:')));
storeContract('IndexedDB', async () => new IndexedStore('contract'));
storeContract('a browser', async () => new BrowserStore(new IndexedStore('browser'), () => {}));
