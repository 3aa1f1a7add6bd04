import { at, range } from '../../core/lists.js';
import type { PartyRules } from '../registries/party.js';
import type { CthluedoView } from './rules/types.js';

export const CTHLUEDO_PARTY: PartyRules<CthluedoView> = {
  guessAt: 'winner',
  choices: ({ seats }) => [range(seats.length)],
  answer: (_, { winner }) => (winner === null ? null : [winner]),
  isOut: ({ seats }, seat) => at(seats, seat).place === null,
};
