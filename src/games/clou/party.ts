import { at } from '../../core/lists.js';
import { deckOf } from '../../edition/edition.js';
import { PACKS } from '../../edition/limits.js';
import type { PartyRules } from '../registries/party.js';
import type { ClouView } from './rules/types.js';

export const CLOU_PARTY: PartyRules<ClouView> = {
  guessAt: 'solution',
  choices: ({ edition }) => PACKS.map((pack) => deckOf(edition)[pack]),
  answer: ({ solution }) => solution,
  isOut: ({ seats }, seat) => at(seats, seat).out,
};
