import { expose } from 'comlink';
import { LocalHost } from '../../adapters/local/local-host.js';
import { consult } from '../../host/bots/consult.js';
import { counsel } from '../../host/bots/counsel.js';

/** The host, the bots and a hint run on a thread each. They share this script, and so fetch the rules once. */
const TABLE_WORKER = { LocalHost, consult, counsel };

export type TableWorker = typeof TABLE_WORKER;

expose(TABLE_WORKER);
