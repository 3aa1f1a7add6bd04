import { expose } from 'comlink';
import { consult } from '../../host/bots/consult.js';

expose(consult);
