import { at } from '../core/lists.js';
import { DECK_NAMES, DECKS } from './decks.js';
import type { Notes, SuggestionTurn } from './notes.js';

/** The file's fields, in its order, with names in place of seats. */
function fieldsOf(notes: Notes): Record<string, unknown> {
  const { suspects, weapons, rooms } = notes.deck;
  const deck = { suspects, weapons, rooms };
  const name = (seat: number): string => at(notes.players, seat).name;
  const answerOf = ({ shownBy, card, shows, unasked }: SuggestionTurn): Record<string, unknown> => {
    // A file cannot say that answers are still to come, so it says only what the first answer told.
    if (!shows || unasked?.length) return { shownBy: shownBy === null ? null : name(shownBy), card };
    const seen = shows.flatMap((show) => (show.card === undefined ? [] : [[name(show.seat), show.card]]));
    return {
      shownBy: shows.map(({ seat }) => name(seat)),
      ...(seen.length > 0 && { cards: Object.fromEntries(seen) }),
    };
  };
  return {
    format: 1,
    deck: DECK_NAMES.find((known) => JSON.stringify(DECKS[known]) === JSON.stringify(deck)) ?? deck,
    players: notes.players.map(({ name, cards, perhapsMore }) => (perhapsMore ? { name } : { name, cards })),
    ...(notes.me !== null && { me: name(notes.me), hand: notes.hand }),
    ...(notes.faceUp.length > 0 && { faceUp: notes.faceUp }),
    ...(notes.faceDown && { faceDown: notes.faceDown }),
    ...(notes.solution && { solution: notes.solution }),
    turns: notes.turns.map((turn) => ({
      number: turn.number,
      by: name(turn.by),
      ...('accuses' in turn ? { accuses: turn.accuses } : { suggests: turn.suggests, ...answerOf(turn) }),
    })),
    ...(notes.facts.length > 0 && { facts: notes.facts.map((fact) => ({ ...fact, player: name(fact.player) })) }),
  };
}

/** Text that every YAML reader takes for itself. All else is quoted, for which JSON's quoting serves. */
const PLAIN = /^(?!(?:null|true|false|yes|no|on|off|y|n)$)\p{L}(?:[\p{L}\d.' -]*[\p{L}\d.])?$/iu;

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) {
    return typeof value === 'string' && PLAIN.test(value) ? value : JSON.stringify(value);
  }
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([key, field]) => `${inline(key)}: ${inline(field)}`).join(', ')}}`;
}

/** Notes as a file that `readNotes` reads back. In YAML each turn is one line, as a person would write it. */
export function writeNotes(notes: Notes, form: 'yaml' | 'json'): string {
  const fields = fieldsOf(notes);
  if (form === 'json') return `${JSON.stringify(fields, null, 2)}\n`;
  const lines = Object.entries(fields).flatMap(([key, value]) =>
    Array.isArray(value) && typeof value[0] === 'object'
      ? [`${key}:`, ...value.map((item) => `  - ${inline(item)}`)]
      : [`${key}: ${inline(value)}`],
  );
  return `${lines.join('\n')}\n`;
}
