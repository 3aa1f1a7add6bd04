import type { GameName } from '../../../edition/edition.js';
import { clouBox } from '../../../games/clou/ui/setup/box.js';
import { cthluedoBox } from '../../../games/cthluedo/ui/setup/box.js';
import type { Box } from '../../features/setup/games.js';

/** The shelf shows every game at once, so these are not fetched one by one. */
export const BOXES: Readonly<Record<GameName, Box>> = { clou: clouBox, cthluedo: cthluedoBox };
