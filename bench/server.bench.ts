import { capacity } from './server/capacity.js';
import { hostileTables, lengthOfGame } from './server/long-games.js';
import { throughput } from './server/throughput.js';

await throughput();
await capacity();
await lengthOfGame();
await hostileTables();
