import { expose } from 'comlink';
import { LocalHost } from '../../adapters/local/local-host.js';
import { consult } from '../../host/bots/consult.js';

/** The host and the bots run on a thread each. They share this script, and so fetch the rules once. */
const TABLE_WORKER = { LocalHost, consult };

export type TableWorker = typeof TABLE_WORKER;

expose(TABLE_WORKER);
