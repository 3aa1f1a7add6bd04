import { roomOf } from '../../../../board/board.js';
import { at, counted, listInWords } from '../../../../core/lists.js';
import type { Edition } from '../../../../edition/edition.js';
import type { Snapshot } from '../../../../record/snapshot.js';
import type { Advice } from '../../../../solver/answers.js';
import type { Notes } from '../../../../solver/notes.js';
import { percent } from '../../../../solver/wording.js';
import { offers, optionsOf } from '../../../../web/features/game/options.js';
import { isOut, placeOf } from '../../../../web/features/game/seats.js';
import type { Tip } from '../../../../web/features/hint/tip.js';
import { wayTowards } from '../../../../web/features/hint/ways.js';
import { type Deduction, PACK_NAMES, verdictsOf } from '../../../../web/features/notebook/clou-sheet.js';
import { shownTo } from '../../../../web/features/notebook/ticks.js';
import { namedTogether } from '../../../../web/features/notebook/turn-words.js';

/** A hint may use only this, so it tells no more than the notebook does: below logic, both of the last are absent. */
export interface Situation {
  readonly edition: Edition;
  readonly snapshot: Snapshot;
  readonly notes: Notes;
  readonly deduction: Deduction | null;
  readonly advice: readonly Advice[] | null;
}

/** For each pack, the cards that the grid still allows in the envelope, those that most players lack first. */
function candidatesOf({ notes, deduction }: Situation): string[][] {
  const verdicts = verdictsOf(notes, deduction).map(({ card, envelope, hands }) => {
    return { card, envelope, doubts: hands.filter((verdict) => verdict !== 'no').length };
  });
  return PACK_NAMES.map(({ pack }) => {
    const open = verdicts.filter(({ card, envelope }) => envelope !== 'no' && notes.deck[pack].includes(card));
    const unheld = open.filter(({ doubts }) => doubts === 0);
    return (unheld.length > 0 ? unheld : open)
      .toSorted((one, other) => one.doubts - other.doubts)
      .map(({ card }) => card);
  });
}

function showingTip({ notes, snapshot }: Situation, cards: readonly string[]): Tip {
  const asker = snapshot.view.turn;
  const { name } = at(notes.players, asker);
  const show = (card: string, reason: string): Tip => ({ advice: `Show ${card}.`, reason });
  const first = at(cards, 0);
  if (cards.length === 1) return show(first, 'It is the only card of the three that you hold.');
  const seen = cards.find((card) => shownTo(notes, card).includes(asker));
  if (seen !== undefined) return show(seen, `${name} has seen it already, and so learns nothing new.`);
  const known = cards.find((card) => shownTo(notes, card).length > 0);
  if (known !== undefined) return show(known, 'You have shown it before, so your other cards stay secret.');
  const portable = cards.find((card) => !notes.deck.rooms.includes(card)) ?? first;
  const keepsRoom = cards.some((card) => notes.deck.rooms.includes(card));
  return show(
    portable,
    keepsRoom
      ? 'Keep the room back: it costs them a journey to ask about it again.'
      : 'Nobody has seen either, so show this one whenever you can from now on.',
  );
}

function suggestingTip({ notes, advice }: Situation, candidates: readonly string[][], room: string): Tip {
  const best = advice?.find(({ cards }) => cards[2] === room);
  if (best) return { advice: `Suggest ${best.cards[0]} with ${best.cards[1]}.`, reason: best.reason };
  const picks = (['suspects', 'weapons'] as const).map((pack, index) => {
    const open = at(candidates, index);
    const own = notes.hand.find((card) => notes.deck[pack].includes(card));
    return { card: open.length === 1 && own !== undefined ? own : at(open, 0), doubted: open.length > 1 };
  });
  const named = (doubted: boolean): string =>
    listInWords(picks.filter((pick) => pick.doubted === doubted).map(({ card }) => card));
  const reasons = [
    named(true) && `By your notebook, ${named(true)} could still be in the envelope.`,
    named(false) && `Nobody else can show ${named(false)}, so any answer must be about the rest.`,
  ];
  return {
    advice: `Suggest ${picks.map(({ card }) => card).join(' with ')}.`,
    reason: reasons.filter(Boolean).join(' '),
  };
}

function movingTip({ edition, snapshot, notes, advice }: Situation, open: readonly string[]): Tip | null {
  const from = notes.me === null ? null : placeOf(snapshot.view, notes.me);
  const unanswerable = notes.deck.rooms.filter((room) => open.includes(room) || notes.hand.includes(room));
  const worthwhile = advice?.filter(({ bits }) => bits >= at(advice, 0).bits * 0.75).map(({ cards }) => cards[2]);
  const way =
    from && wayTowards(edition, from, snapshot.options, worthwhile ?? (open.length > 1 ? open : unanswerable));
  if (!way) return null;
  const best = advice?.find(({ cards }) => cards[2] === way.room);
  if (best)
    return { advice: way.advice, reason: `There, suggest ${best.cards[0]} with ${best.cards[1]}. ${best.reason}` };
  const reason =
    open.length > 1
      ? `By your notebook, ${way.room} could still be in the envelope.`
      : `Nobody else can show ${way.room}, so any answer there is about a suspect or a weapon.`;
  return { advice: way.advice, reason };
}

function whatIsLeft({ deduction }: Situation, candidates: readonly string[][]): string {
  const counts = PACK_NAMES.map(({ one }, index) => {
    const { length } = at(candidates, index);
    return counted(length, one.toLowerCase());
  });
  const best = deduction?.odds?.likeliest[0];
  const guess = best ? ` The best guess is ${namedTogether(best.cards)}, at ${percent(best.chance)}.` : '';
  return `Your notebook still allows ${listInWords(counts)}.${guess}`;
}

export function clouTip(situation: Situation): Tip {
  const { options, view } = situation.snapshot;
  const toShow = optionsOf(options, 'show').map(({ card }) => card);
  if (toShow.length > 0) return showingTip(situation, toShow);
  if (view.me === null || isOut(view, view.me)) {
    return {
      advice: 'Keep the solution to yourself.',
      reason: 'You can no longer win, but you must still show cards when asked.',
    };
  }
  const candidates = candidatesOf(situation);
  if (candidates.every((cards) => cards.length === 1)) {
    const when = offers(options, 'accuse') ? 'now' : 'as soon as it is your turn';
    return {
      advice: `Accuse ${namedTogether(candidates.flat())} ${when}.`,
      reason: 'Your notebook allows no other solution.',
    };
  }
  const room = roomOf(placeOf(view, view.me));
  if (room !== null && offers(options, 'suggest')) return suggestingTip(situation, candidates, room);
  const moving = offers(options, 'roll') || offers(options, 'move') || offers(options, 'passage');
  const advice = offers(options, 'end')
    ? 'End your turn: it is too soon to accuse.'
    : 'Watch who passes and who shows a card.';
  return (moving && movingTip(situation, at(candidates, 2))) || { advice, reason: whatIsLeft(situation, candidates) };
}
