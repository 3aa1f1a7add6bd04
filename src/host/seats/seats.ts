import { at } from '../../core/lists.js';
import { accept, type Outcome } from '../../core/refusal.js';
import { announcementWords } from '../../protocol/chat-words.js';
import { deny } from '../../protocol/errors.js';
import { HOLD_MS, PATIENCE_MS } from '../../protocol/limits.js';
import type { Ticket } from '../../protocol/messages.js';
import { patienceMs, slowRefusalWords } from '../../protocol/slow.js';
import type { PlayerId } from '../../protocol/table.js';
import { playRefusalWords, seatRefusalWords } from '../../protocol/words.js';
import { followOrders } from '../slow/answers.js';
import { DONE, type Draft } from '../table/draft.js';
import { isAlone, isPresent, type Player, playedByBot } from '../table/state.js';
import { type Caller, findPerson, includes } from './authority.js';
import { newToken } from './tokens.js';

export const NOT_PLAYING = deny('conflict', playRefusalWords.notPlaying());

export function handToBot(draft: Draft, caller: Caller, id: PlayerId): Outcome<null> {
  const person = findPerson(draft, id);
  if (!person.ok) return person;
  const name = draft.nameOf(person.value);
  const own = includes(caller, id);
  if (!own && draft.state.kind === 'script') return deny('forbidden', seatRefusalWords.noTakeovers());
  if (!own && draft.state.settings.slow) return deny('conflict', slowRefusalWords.keepsSeat({ name }));
  if (!own && isPresent(draft.state, person.value)) return deny('conflict', seatRefusalWords.keepsSeat({ name }));
  if (person.value.control !== 'self') return DONE;
  draft.setPlayer(id, { control: 'bot' });
  draft.announce(own ? announcementWords.askedForBot({ name }) : announcementWords.away({ name }));
  return DONE;
}

/** The way on when someone is connected but silent. It needs no host, since the host may be that someone. */
export function hurry(draft: Draft, caller: Caller): Outcome<null> {
  const { state, position, now } = draft;
  if (state.kind === 'script') return deny('forbidden', seatRefusalWords.noTakeovers());
  if (state.wait.hurried !== undefined) return DONE;
  const awaited = (position?.waiting() ?? []).map((seat) => at(state.players, seat));
  const anyOther = awaited.some((player) => !playedByBot(player) && !includes(caller, player.id));
  if (!anyOther || now - state.wait.since < patienceMs(state.settings)) {
    if (state.settings.slow) return deny('conflict', slowRefusalWords.nobodyToHurry());
    return deny('conflict', seatRefusalWords.nobodyToHurry({ seconds: PATIENCE_MS / 1000 }));
  }
  draft.set({ wait: { ...state.wait, hurried: now } });
  draft.announce(announcementWords.hurried({ name: draft.nameOf(at(caller, 0)) }));
  return DONE;
}

export function skipAhead(draft: Draft): Outcome<null> {
  if (!isAlone(draft.state)) return deny('conflict', seatRefusalWords.notAlone());
  draft.set({ wait: { ...draft.state.wait, skipsAhead: true } });
  return DONE;
}

export function takeBack(draft: Draft, player: Player): void {
  const { id, control } = player;
  // Once the game is over, who played its last move is part of the result.
  if (control === 'self' || draft.state.stage === 'over') return;
  draft.setPlayer(id, { control: 'self' });
  if (draft.position?.waiting().some((seat) => draft.state.players[seat]?.id === id)) draft.restartDeadlines();
  followOrders(draft);
  draft.announce(announcementWords.back({ name: draft.nameOf(player) }));
}

export function finish(draft: Draft, caller: Caller): Outcome<null> {
  for (const player of caller.filter(({ control }) => control !== 'finish')) {
    draft.setPlayer(player.id, { control: 'finish' });
    draft.announce(announcementWords.botFinishes({ name: draft.nameOf(player) }));
  }
  return DONE;
}

/** Opening the picker again gives no more time until the game has moved on, so that nobody can stall it. */
export function holdBots(draft: Draft, caller: Caller, open: boolean): Outcome<null> {
  const seen = draft.state.wait.seen;
  for (const { id, hold } of caller) {
    const runs = hold && (hold.seen === seen || (hold.open && hold.until > draft.now));
    if (hold && (runs || !open)) draft.setPlayer(id, { hold: { ...hold, open } });
    else if (open) draft.setPlayer(id, { hold: { seen, until: draft.now + HOLD_MS, open } });
  }
  return DONE;
}

/** The new token would let the host see the seat's cards, so this cannot be done quietly or to someone who is here. */
export function reinvite(draft: Draft, id: PlayerId): Outcome<Ticket> {
  const person = findPerson(draft, id);
  if (!person.ok) return person;
  const name = draft.nameOf(person.value);
  if (isPresent(draft.state, person.value)) return deny('conflict', seatRefusalWords.needsNoLink({ name }));
  if (draft.state.next !== null) return deny('conflict', seatRefusalWords.inviteFromRematch({ name }));
  const token = newToken(draft.services.random);
  draft.setPlayer(id, { tokenHash: draft.services.hash(token), ...(person.value.removed && { removed: false }) });
  if (person.value.pushTo) draft.setPlayer(id, { pushTo: [] });
  draft.announce(announcementWords.newLink({ name }));
  return accept({ player: id, token });
}
