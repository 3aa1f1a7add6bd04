import type { GameName } from '../../edition/edition.js';
import type { EditionStyle } from '../../edition/style.js';
import { CLOU } from '../clou/edition/style.js';
import { CTHLUEDO } from '../cthluedo/edition/style.js';

export const EDITION_STYLES: Readonly<Record<GameName, EditionStyle>> = { clou: CLOU, cthluedo: CTHLUEDO };

/** Editions are made for this game until another is named. */
export const DEFAULT_GAME: GameName = 'clou';
