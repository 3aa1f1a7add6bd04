import type { GameArt } from '../../art/game-art.js';
import type { GameName } from '../../edition/edition.js';
import clou from '../clou/art/art.js';
import cthluedo from '../cthluedo/art/art.js';
import type { Slot } from '../cthluedo/rules/types.js';

/** The packs that only some game has. */
export type OwnPack = Slot;

export const ART: Readonly<Record<GameName, GameArt>> = { clou, cthluedo };
