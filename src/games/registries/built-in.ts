import type { Edition, GameName } from '../../edition/edition.js';
import clou from '../clou/edition/built-in.generated.js';
import cthluedo from '../cthluedo/edition/built-in.generated.js';

/** The files in editions/, ready to play. */
export const BUILT_IN: Readonly<Record<GameName, Edition>> = { clou, cthluedo };
