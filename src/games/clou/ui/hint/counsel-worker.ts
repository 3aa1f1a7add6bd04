import { expose } from 'comlink';
import { counsel } from './counsel.js';

expose(counsel);
