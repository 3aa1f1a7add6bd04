import { at, range } from '../../core/lists.js';
import { type Outcome, orThrow } from '../../core/refusal.js';
import { deny } from '../../protocol/errors.js';
import { TEAM_NAMES } from '../../protocol/party.js';
import { partyRefusalWords } from '../../protocol/party-words.js';
import { startGame } from '../lobby/deal.js';
import { addPlayer } from '../lobby/seating.js';
import type { Draft } from '../table/draft.js';
import { STAND_IN } from '../table/state.js';
import { partyOf } from './guests.js';
import { membersOf } from './party.js';

export const NOBODY = deny('conflict', partyRefusalWords.nobody());

/** Who has a seat. One that is held through the party's list of guests has no token of its own. */
type Sitter = { readonly name: string; readonly tokenHash: string | null } | null;

/** Starts the game, with a bot wherever nobody sits. The organiser runs a party, so no player is the host. */
export function seatAndDeal(draft: Draft, sitters: readonly Sitter[]): Outcome<null> {
  const expected = sitters.flatMap((sitter) => (sitter ? { name: sitter.name } : []));
  for (const sitter of sitters) {
    const ticket = orThrow(addPlayer(draft, sitter ? { name: sitter.name } : { bot: STAND_IN }, expected));
    if (ticket) draft.setPlayer(ticket.player, { tokenHash: sitter?.tokenHash ?? null });
  }
  draft.set({ host: null });
  return startGame(draft, []);
}

/** For teams, and for the players whom an audience watches. */
export function dealGame(draft: Draft): Outcome<null> {
  const party = partyOf(draft);
  const sitters = range(party.plan.seats).map((seat): Sitter => {
    const [first] = membersOf(party, seat);
    return first ? { name: party.plan.form === 'teams' ? at(TEAM_NAMES, seat) : first.name, tokenHash: null } : null;
  });
  // An audience may well watch bots.
  const anyone = party.guests.some(({ removed }) => !removed);
  return anyone ? seatAndDeal(draft, sitters) : NOBODY;
}
