import type { Message } from '../../../../i18n/message.js';
import { type PartyInfo, POINTS } from '../../../../protocol/party.js';
import { partyWords } from './words.js';

export function tellRound({ round, plan, leftMs }: PartyInfo): Message {
  return (leftMs === null ? partyWords.roundOver : partyWords.round)({ round, rounds: plan.rounds });
}

export function tellScoring(): Message {
  return partyWords.scoring({ win: POINTS.win, late: POINTS.winAfterBell, lasted: POINTS.lasted });
}
