import { capacity } from './server/capacity.js';
import { hostileTables, lengthOfGame } from './server/long-games.js';

await capacity();
await lengthOfGame();
await hostileTables();
