import { CLOU, CTHLUEDO } from './built-in.generated.js';
import type { Edition, GameName } from './edition.js';

/** The files in editions/, ready to play. */
export const BUILT_IN: Readonly<Record<GameName, Edition>> = { clou: CLOU, cthluedo: CTHLUEDO };
