import { TRAITS } from '../games/registries/traits.js';
import { MAX_SEATS } from './limits.js';
import type { ComposedFace } from './looks/face.js';

export type GameName = 'clou' | 'cthluedo';

export interface Card {
  readonly name: string;
  /** The name of an emblem in the game-icons set. */
  readonly icon: string;
  /** `#rgb` or `#rrggbb`. */
  readonly colour: string;
  /** A PNG or JPEG `data:` URI, shown in place of the emblem. */
  readonly picture?: string;
  /** For a suspect without a picture: the parts of a portrait. */
  readonly face?: ComposedFace;
  /** A line of flavour. */
  readonly text?: string;
}

/** A checked edition with nothing left to supply. In Cthluedo, suspects are the cultists and rooms the locations. */
export interface Edition {
  readonly format: 1;
  readonly game: GameName;
  readonly title: string;
  readonly victim?: string;
  /** Something that has vanished, for a game with no murder in it. */
  readonly missing?: string;
  readonly suspects: readonly Card[];
  readonly weapons: readonly Card[];
  readonly rooms: readonly Card[];
  /** No room has more than one. Empty in Cthluedo. */
  readonly passages: readonly (readonly [string, string])[];
  readonly board: string;
}

/** The names alone, which is all that the rules and the solver need of the cards. */
export interface Deck {
  readonly suspects: readonly string[];
  readonly weapons: readonly string[];
  readonly rooms: readonly string[];
}

export function deckOf(edition: Edition): Deck {
  const names = (cards: readonly Card[]): string[] => cards.map((card) => card.name);
  return { suspects: names(edition.suspects), weapons: names(edition.weapons), rooms: names(edition.rooms) };
}

export function seatLimits(edition: Edition): { readonly min: number; readonly max: number } {
  return {
    min: TRAITS[edition.game].minSeats,
    max: Math.min(MAX_SEATS, edition.suspects.length, edition.rooms.length),
  };
}
