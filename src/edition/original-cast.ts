import { BUILT_IN } from './built-in.js';
import { deckOf, type Edition } from './edition.js';

const castOf = (edition: Edition): string => JSON.stringify([edition.victim, deckOf(edition)]);

/** Only then may the cards be credited to the game's makers. */
export function hasOriginalCast(edition: Edition): boolean {
  return castOf(edition) === castOf(BUILT_IN[edition.game]);
}
