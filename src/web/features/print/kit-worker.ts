import { expose } from 'comlink';
import type { make } from './kit-maker.js';

export type KitMaker = typeof make;

// Safari runs a worker's first script again if another imports it, so this one holds nothing that a game's pages share.
const maker: KitMaker = async (...order) => (await import('./kit-maker.js')).make(...order);

expose(maker);
