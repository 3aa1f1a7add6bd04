import type { Seat } from '../../../core/game.js';
import { at, listInWords } from '../../../core/lists.js';
import { type Notes, passers, type Turn } from '../../../solver/notes.js';

type Company = Pick<Notes, 'players' | 'me'>;

export function namedTogether(cards: readonly string[]): string {
  return cards.join(', ');
}

export function whoIs({ players, me }: Company, seat: Seat, you: 'You' | 'you' = 'You'): string {
  return seat === me ? you : at(players, seat).name;
}

/** "Ann suggested". */
export function deedOf(company: Company, turn: Turn): string {
  return `${whoIs(company, turn.by)} ${'suggests' in turn ? 'suggested' : 'wrongly accused'}`;
}

export function cardsNamedIn(turn: Turn): readonly string[] {
  return 'suggests' in turn ? turn.suggests : turn.accuses;
}

/** "Bo passed. Cy showed Wrench." */
export function answerTo(company: Company, turn: Turn): string {
  if (!('suggests' in turn)) return '';
  if (turn.shownBy === null) return 'Nobody could show a card.';
  const passed = passers(company.players.length, turn.by, turn.shownBy);
  const names = passed.map((seat, index) => whoIs(company, seat, index === 0 ? 'You' : 'you'));
  const showed = `${whoIs(company, turn.shownBy)} showed ${turn.card ?? 'a card'}.`;
  return names.length > 0 ? `${listInWords(names)} passed. ${showed}` : showed;
}
