import 'fake-indexeddb/auto';
import { checkEdition } from '../../src/edition/check/check.js';
import { consult } from '../../src/host/bots/consult.js';

/** What a page does for its host. */
export const PAGE = {
  consult: async (asked) => consult(asked),
  checkEdition: async (file) => checkEdition(file),
  warn() {},
};
