import type { Seat } from '../../core/game.js';
import { at } from '../../core/lists.js';
import type { Outcome } from '../../core/refusal.js';
import type { SeatMove } from '../../games/registries/types.js';
import { deny } from '../../protocol/errors.js';
import type { Proposal } from '../../protocol/party.js';
import { playRefusalWords } from '../../protocol/words.js';
import { NOT_PLAYING } from '../seats/seats.js';
import { DONE, type Draft } from '../table/draft.js';
import { attends, type TableState } from '../table/state.js';
import { partyOf, setParty, WRONG_FORM } from './guests.js';
import { type Guest, membersOf } from './party.js';

/** The role passes on each round. A latecomer waits for the next, and whoever is away is covered by the next in line. */
export function captainOf(state: TableState, seat: Seat, round: number): Guest | undefined {
  const members = state.party ? membersOf(state.party, seat) : [];
  let due = 0;
  for (let later = 2; later <= round; later++) due = (members[due + 1]?.since ?? later) < later ? due + 1 : 0;
  const line = [...members.slice(due), ...members.slice(0, due)];
  return line.find(({ id }) => attends(state, id)) ?? line[0];
}

export function proposalsOf({ party, wait }: TableState, seat: Seat): Proposal[] {
  const standing = party?.proposals.filter((proposal) => proposal.wait === wait.seen && proposal.move.by === seat);
  return standing?.map(({ by, move }) => ({ by, move })) ?? [];
}

export function propose(draft: Draft, guest: Guest, seen: number, move: SeatMove): Outcome<null> {
  const { state, position } = draft;
  const { plan, proposals } = partyOf(draft);
  if (plan.form !== 'teams') return WRONG_FORM;
  if (state.stage !== 'playing' || !position) return NOT_PLAYING;
  if (move.by !== guest.seat) return deny('forbidden', playRefusalWords.anotherSeat());
  if (seen < state.wait.seen) return deny('stale', playRefusalWords.stale());
  if (at(state.players, move.by).control !== 'self') return deny('conflict', playRefusalWords.botPlays());
  // Only whether it is legal is kept, so a proposed accusation tells nobody if it is right.
  const tried = position.play(move);
  if (!tried.ok) return tried;
  const others = proposals.filter(({ by, wait }) => by !== guest.id && wait === state.wait.seen);
  setParty(draft, { proposals: [...others, { by: guest.id, move, wait: state.wait.seen }] });
  return DONE;
}

/** The notes are stored apart from the table, so this is what tells the team's other phones to fetch them. */
export function markNotesChanged(draft: Draft, seat: Seat): Outcome<null> {
  const { notesVersions } = partyOf(draft);
  setParty(draft, { notesVersions: { ...notesVersions, [seat]: (notesVersions[seat] ?? 0) + 1 } });
  return DONE;
}
