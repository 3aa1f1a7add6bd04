import { expose } from 'comlink';
import { LocalHost } from '../../adapters/local/local-host.js';

expose(LocalHost);
