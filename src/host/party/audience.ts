import type { Outcome } from '../../core/refusal.js';
import { sameData } from '../../core/same-data.js';
import { PARTY_RULES } from '../../games/registries/party.js';
import { deny } from '../../protocol/errors.js';
import { type Answer, type Cheer, POINTS, type Standing } from '../../protocol/party.js';
import { partyRefusalWords } from '../../protocol/party-words.js';
import type { Position } from '../../record/position.js';
import { NOT_PLAYING } from '../seats/seats.js';
import { DONE, type Draft } from '../table/draft.js';
import { partyOf, setGuest, setParty } from './guests.js';
import type { Guest, Party } from './party.js';
import { ranked } from './ranking.js';

const CHEERS_KEPT = 8;

export function cheer(draft: Draft, { id }: Guest, chosen: Cheer): Outcome<null> {
  const { cheers } = partyOf(draft);
  const index = (cheers.at(-1)?.index ?? -1) + 1;
  const next = [...cheers.slice(1 - CHEERS_KEPT), { index, by: id, cheer: chosen }];
  setParty(draft, { cheers: next });
  return DONE;
}

export function guess(draft: Draft, guest: Guest, answer: Answer): Outcome<null> {
  const { state, position, edition } = draft;
  if (partyOf(draft).plan.form !== 'audience' || guest.seat !== null) {
    return deny('forbidden', partyRefusalWords.audienceOnly());
  }
  if (guest.guess) return sameData(guest.guess.answer, answer) ? DONE : deny('conflict', partyRefusalWords.guessed());
  if (state.stage !== 'playing' || !position) return NOT_PLAYING;
  const choices = PARTY_RULES[edition.game].choices(position.setup);
  if (answer.length !== choices.length || !answer.every((part, index) => choices[index]?.includes(part))) {
    return deny('malformed', partyRefusalWords.badGuess());
  }
  setGuest(draft, guest.id, { guess: { answer, seen: position.seen, round: position.view('public').round } });
  return DONE;
}

/** For a finished game. A right guess loses its worth evenly, move by move. */
export function rankAudience({ guests }: Party, position: Position): Standing[] {
  const { result, setup, seen: moves } = position;
  const truth = result && PARTY_RULES[setup.edition.game].answer(position.view('public'), result);
  const lines = guests.flatMap(({ id, guess: made, removed }) => {
    if (!made || removed) return [];
    const hits = made.answer.filter((part, index) => part === truth?.[index]).length;
    const right = hits === made.answer.length;
    const worth = POINTS.firstGuess - Math.round(((POINTS.firstGuess - POINTS.lastGuess) * made.seen) / moves);
    return { guest: id, points: right ? worth : hits * POINTS.nearGuess, guess: { ...made, right } };
  });
  return ranked(lines, ({ points, guess: made }) => [points, points > 0 ? -made.seen : 0]);
}
