import type { Face } from '../../art/shapes.js';
import type { GameName } from '../../edition/edition.js';
import type { Rules } from '../../engine/setup.js';
import { CLOU } from '../clou/traits.js';
import { CTHLUEDO } from '../cthluedo/traits.js';

/** The few facts about a game that editions, lobbies and menus go by. Every page loads them for every game. */
export interface Traits {
  /** A proper name, the same in every language. */
  readonly title: string;
  /** For titles and names. It settles how much of a room's floor its label takes. */
  readonly displayFace: Face;
  readonly minSeats: number;
  readonly hasPassages: boolean;
  /** Players suggest and show cards, so the companion can take notes on it. */
  readonly hasSuggestions: boolean;
  /** Otherwise each piece starts in front of a door. */
  readonly startsInCentre: boolean;
  /** One Weapon lies in each room, so an edition needs as many of either. */
  readonly weaponPerRoom: boolean;
  /** The host may settle who goes first, where each piece starts and where the weapons lie. */
  readonly arranged: boolean;
  /** The house rules that a new table is offered. */
  readonly usualRules: Rules;
}

export const TRAITS: Readonly<Record<GameName, Traits>> = { clou: CLOU, cthluedo: CTHLUEDO };

export const GAME_NAMES = Object.keys(TRAITS) as readonly GameName[];

export function isGameName(name: unknown): name is GameName {
  return GAME_NAMES.some((game) => game === name);
}
