import type { Likenesses } from '../../art/portrait/portrait.js';
import type { GameName } from '../../edition/edition.js';
import { CREW } from '../clou/art/faces.js';
import { CULTISTS } from '../cthluedo/art/faces.js';

/** A piece is drawn from its card alone, without knowing its game, so these few lines come for every game. */
export const LIKENESSES: Readonly<Record<GameName, Likenesses>> = { clou: CREW, cthluedo: CULTISTS };
