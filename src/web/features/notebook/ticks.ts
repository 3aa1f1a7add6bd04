import type { Seat } from '../../../core/game.js';
import type { CardVerdicts, Verdict } from '../../../solver/answers.js';
import { cardsOf, type Notes, type Place, passersIn, showsIn, turnNumber } from '../../../solver/notes.js';

/** A card was shown, unseen by us, so the player holds one of these. */
export interface UnseenCard {
  readonly player: Seat;
  readonly cards: readonly string[];
  readonly turn: number;
}

/** The grid as a careful player keeps it by hand: what was seen and who passed, with nothing worked out. */
export function ticksOf(notes: Notes): CardVerdicts[] {
  const owners = new Map<string, Place | 'table'>();
  const lacking = notes.players.map(() => new Set<string>());
  const hold = (owner: Place | 'table', cards: readonly string[]): void => {
    for (const card of cards) if (!owners.has(card)) owners.set(card, owner);
  };
  const lack = (player: Seat, cards: readonly string[]): void => {
    for (const card of cards) lacking[player]?.add(card);
  };

  hold('table', notes.faceUp);
  hold('faceDown', notes.faceDown?.seen ?? []);
  hold('envelope', notes.solution ?? []);
  if (notes.me !== null) {
    hold(notes.me, notes.hand);
    lack(notes.me, cardsOf(notes.deck));
  }
  for (const turn of notes.turns) {
    if (!('suggests' in turn)) continue;
    for (const player of passersIn(notes.players.length, turn)) lack(player, turn.suggests);
    for (const { seat, card } of showsIn(turn)) if (card !== undefined) hold(seat, [card]);
  }
  for (const fact of notes.facts) {
    if ('holds' in fact) hold(fact.player, fact.holds);
    else if ('lacks' in fact) lack(fact.player, fact.lacks);
  }

  return cardsOf(notes.deck).map((card) => {
    const known = owners.get(card);
    const verdict = (owner: Place, lacks: boolean): Verdict => {
      if (known === owner) return 'yes';
      return known !== undefined || lacks ? 'no' : 'open';
    };
    return {
      card,
      envelope: verdict('envelope', notes.solution !== undefined),
      hands: lacking.map((cards, player) => verdict(player, cards.has(card))),
      ...(notes.faceDown && { faceDown: verdict('faceDown', notes.faceDown.seen.length === notes.faceDown.count) }),
    };
  });
}

export function unseenCards(notes: Notes): UnseenCard[] {
  return notes.turns.flatMap((turn, index) =>
    'suggests' in turn
      ? showsIn(turn)
          .filter(({ seat, card }) => seat !== notes.me && card === undefined)
          .map(({ seat }) => ({ player: seat, cards: turn.suggests, turn: turnNumber(notes, index) }))
      : [],
  );
}

/** The players to whom I have shown a card of mine. */
export function shownTo(notes: Notes, card: string): Seat[] {
  const seats = notes.turns.flatMap((turn) =>
    'suggests' in turn && showsIn(turn).some((show) => show.seat === notes.me && show.card === card) ? [turn.by] : [],
  );
  return [...new Set(seats)];
}
