import { accept, type Outcome } from '../../core/refusal.js';
import { deny } from '../../protocol/errors.js';
import { HOLD_MS } from '../../protocol/limits.js';
import type { Ticket } from '../../protocol/messages.js';
import type { PlayerId } from '../../protocol/table.js';
import { DONE, type Draft } from '../table/draft.js';
import { isPresent, type Player } from '../table/state.js';
import { type Caller, findPerson, includes } from './authority.js';
import { newToken } from './tokens.js';

export const NOT_PLAYING = deny('conflict', 'No game is being played at this table now.');

export function handToBot(draft: Draft, caller: Caller, id: PlayerId): Outcome<null> {
  const person = findPerson(draft.state, id);
  if (!person.ok) return person;
  const { name, control } = person.value;
  const own = includes(caller, id);
  if (!own && draft.state.kind === 'script') return deny('forbidden', 'This table has no takeovers.');
  if (!own && isPresent(draft.state, person.value)) return deny('conflict', `${name} is here, and keeps the seat.`);
  if (control !== 'self') return DONE;
  draft.setPlayer(id, { control: 'bot' });
  draft.say(own ? `${name} has asked a bot to play for them.` : `${name} is away, so a bot is playing for them.`);
  return DONE;
}

export function takeBack(draft: Draft, { id, name, control }: Player): void {
  if (control === 'self') return;
  draft.setPlayer(id, { control: 'self' });
  if (draft.position?.waiting().some((seat) => draft.state.players[seat]?.id === id)) draft.restartDeadlines();
  draft.say(`${name} is playing again.`);
}

export function finish(draft: Draft, caller: Caller): Outcome<null> {
  for (const { id, name } of caller.filter(({ control }) => control !== 'finish')) {
    draft.setPlayer(id, { control: 'finish' });
    draft.say(`A bot is finishing the game for ${name}.`);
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
  const person = findPerson(draft.state, id);
  if (!person.ok) return person;
  const { name } = person.value;
  if (isPresent(draft.state, person.value)) return deny('conflict', `${name} is here, and needs no new link.`);
  if (draft.state.next !== null) return deny('conflict', `Invite ${name} from the rematch's table.`);
  const token = newToken(draft.services.random);
  draft.setPlayer(id, { tokenHash: draft.services.hash(token) });
  draft.say(
    `The host has made a new link to ${name}'s seat. Whoever opens it sees ${name}'s cards, and the old link no longer works.`,
  );
  return accept({ player: id, token });
}
