import { roomOf } from '../../../../board/board.js';
import { at } from '../../../../core/lists.js';
import type { Edition } from '../../../../edition/edition.js';
import { PACKS } from '../../../../edition/limits.js';
import { passageFrom } from '../../../../engine/passages.js';
import { type CardRef, card, list, type Message, sentences } from '../../../../i18n/message.js';
import type { Snapshot } from '../../../../record/snapshot.js';
import type { Advice } from '../../../../solver/answers.js';
import { percentOf } from '../../../../solver/chances.js';
import type { Notes } from '../../../../solver/notes.js';
import { cardsTogether, playerIn } from '../../../../solver/references.js';
import { offers, optionsOf } from '../../../../web/features/game/options.js';
import type { Tip } from '../../../../web/features/hint/tip.js';
import { wayTowards } from '../../../../web/features/hint/ways.js';
import { type Deduction, verdictsOf } from '../../../../web/features/notebook/cards-sheet.js';
import { shownTo } from '../../../../web/features/notebook/ticks.js';
import type { SeatMove } from '../../../registries/types.js';
import type { ClouView } from '../../rules/types.js';
import { isOut, placeOf } from '../table/basics.js';
import { clouHintWords } from './words.js';

/** A hint may use only this, so it keeps to the level of help: `deduction` comes with logic, the rest with odds. */
export interface Situation {
  readonly edition: Edition;
  readonly snapshot: Pick<Snapshot, 'options'> & { readonly view: ClouView };
  readonly notes: Notes;
  readonly deduction: Deduction | null;
  readonly advice: readonly Advice[] | null;
  /** What the expert bot would do. */
  readonly expert?: SeatMove | null;
}

/** The cards that some other player may hold, by the grid. Naming any other can bring no answer. */
function answerable({ notes, deduction }: Situation): string[] {
  return verdictsOf(notes, deduction).flatMap(({ card, hands }) =>
    hands.some((verdict, seat) => verdict !== 'no' && seat !== notes.me) ? card : [],
  );
}

/**
 * For each pack, the cards that the grid still allows in the envelope, those that most players lack first. Last come
 * any that everyone lacks, but that may lie face down.
 */
function candidatesOf({ notes, deduction }: Situation): string[][] {
  const verdicts = verdictsOf(notes, deduction).map(({ card, envelope, hands, faceDown = 'no' }) => {
    const holders = hands.filter((verdict) => verdict !== 'no').length;
    return { card, envelope, doubts: holders || (faceDown === 'no' ? 0 : hands.length + 1) };
  });
  return PACKS.map((pack) => {
    const open = verdicts.filter(({ card, envelope }) => envelope !== 'no' && notes.deck[pack].includes(card));
    const unheld = open.filter(({ doubts }) => doubts === 0);
    return (unheld.length > 0 ? unheld : open).sort((one, other) => one.doubts - other.doubts).map(({ card }) => card);
  });
}

function showingTip({ notes, snapshot }: Situation, cards: readonly string[]): Tip {
  const asker = snapshot.view.turn;
  const show = (name: string, reason: Message): Tip => ({ advice: clouHintWords.show({ card: card(name) }), reason });
  const first = at(cards, 0);
  if (cards.length === 1) return show(first, clouHintWords.onlyCard());
  const seen = cards.find((name) => shownTo(notes, name).includes(asker));
  if (seen !== undefined) return show(seen, clouHintWords.seenAlready({ who: playerIn(notes, asker) }));
  const known = cards.find((name) => shownTo(notes, name).length > 0);
  if (known !== undefined) return show(known, clouHintWords.shownBefore());
  const portable = cards.find((name) => !notes.deck.rooms.includes(name)) ?? first;
  const onBoard = placeOf(snapshot.view, asker) !== null;
  const keepsRoom = onBoard && cards.some((name) => notes.deck.rooms.includes(name));
  return show(portable, keepsRoom ? clouHintWords.keepRoom() : clouHintWords.neitherSeen());
}

function pairOf(cards: readonly string[]): Record<'suspect' | 'weapon', CardRef> {
  return { suspect: card(at(cards, 0)), weapon: card(at(cards, 1)) };
}

/** With no board there is no `room` to stand in, and the tip names one too. */
function suggestingTip({ notes, advice }: Situation, candidates: readonly string[][], room: string | null): Tip {
  const suggest = (cards: readonly string[]): Message =>
    room === null
      ? clouHintWords.suggestIn({ ...pairOf(cards), room: card(at(cards, 2)) })
      : clouHintWords.suggest(pairOf(cards));
  const best = advice?.find(({ cards }) => room === null || cards[2] === room);
  if (best) return { advice: suggest(best.cards), reason: best.why };
  const picks = PACKS.slice(0, room === null ? 3 : 2).map((pack, index) => {
    const open = at(candidates, index);
    const own = notes.hand.find((name) => notes.deck[pack].includes(name));
    return { name: open.length === 1 && own !== undefined ? own : at(open, 0), doubted: open.length > 1 };
  });
  const doubted = picks.filter((pick) => pick.doubted).map(({ name }) => card(name));
  const safe = picks.filter((pick) => !pick.doubted).map(({ name }) => card(name));
  return {
    advice: suggest(picks.map(({ name }) => name)),
    reason: sentences(
      doubted.length > 0 && clouHintWords.stillOpen({ cards: list(doubted) }),
      safe.length > 0 && clouHintWords.unanswerable({ cards: list(safe) }),
    ),
  };
}

/** Towards a face-down card, once one could be mistaken for the solution and no question can tell them apart. */
function lookingTip(situation: Situation, candidates: readonly string[][]): Tip | null {
  const { edition, snapshot, notes } = situation;
  const unseen = snapshot.view.faceDown.flatMap((lying) => (lying.card === null ? lying.room : []));
  const from = notes.me === null ? null : placeOf(snapshot.view, notes.me);
  if (unseen.length === 0 || !from) return null;
  const askable = answerable(situation);
  const silent = candidates
    .flatMap((cards) => (cards.length > 1 ? cards : []))
    .filter((name) => !askable.includes(name));
  const way = silent.length > 0 && wayTowards(edition, from, snapshot.options, unseen);
  if (!way) return null;
  return {
    advice: way.advice,
    reason: clouHintWords.look({ room: card(way.room), cards: list(silent.map(card), 'or') }),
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
  if (best) return { advice: way.advice, reason: sentences(clouHintWords.suggestThere(pairOf(best.cards)), best.why) };
  const room = card(way.room);
  const reason = open.length > 1 ? clouHintWords.stillOpen({ cards: room }) : clouHintWords.unanswerableRoom({ room });
  return { advice: way.advice, reason };
}

function whatIsLeft({ deduction }: Situation, candidates: readonly string[][]): Message {
  const left = (pack: number): number => at(candidates, pack).length;
  const best = deduction?.odds?.likeliest[0];
  return sentences(
    clouHintWords.left({ suspects: left(0), weapons: left(1), rooms: left(2) }),
    best && clouHintWords.bestGuess({ cards: cardsTogether(best.cards), chance: percentOf(best.chance) }),
  );
}

/** Null where the expert's move has no end of its own, such as a throw or a walk to a square. */
function expertTip({ edition, snapshot: { view, options }, expert: move, advice }: Situation): Tip | null {
  const from = view.me === null ? null : placeOf(view, view.me);
  if (move?.type === 'accuse') {
    const cards = cardsTogether([move.suspect, move.weapon, move.room]);
    return { advice: clouHintWords.accuseNow({ cards }), reason: clouHintWords.expertGambles() };
  }
  if (move?.type === 'suggest') {
    const named = [move.suspect, move.weapon, move.room ?? roomOf(from)];
    const pair = pairOf([move.suspect, move.weapon]);
    const agreed = advice?.find(({ cards }) => cards.every((name, pack) => name === named[pack]));
    return {
      advice: move.room ? clouHintWords.suggestIn({ ...pair, room: card(move.room) }) : clouHintWords.suggest(pair),
      reason: sentences(clouHintWords.expertAsks(), agreed?.why),
    };
  }
  const beyond = move?.type === 'passage' && passageFrom(edition.passages, roomOf(from) ?? '');
  const room = move?.type === 'move' && 'room' in move ? move.room : beyond;
  const way = from && room && wayTowards(edition, from, options, [room]);
  return way ? { advice: way.advice, reason: clouHintWords.expertGoes() } : null;
}

/** The same situation without the ways that the expert has turned down. */
function narrowed(situation: Situation): Situation {
  const { snapshot, expert } = situation;
  if (expert?.type !== 'roll' && expert?.type !== 'move') return situation;
  const options = snapshot.options.filter((option) => option.type === expert.type && !('room' in option));
  return { ...situation, snapshot: { ...snapshot, options } };
}

function notebookTip(situation: Situation, candidates: readonly string[][]): Tip {
  const { options, view } = situation.snapshot;
  const room = view.me === null ? null : roomOf(placeOf(view, view.me));
  if (offers(options, 'suggest')) return suggestingTip(situation, candidates, room);
  const moving = offers(options, 'roll') || offers(options, 'move') || offers(options, 'passage');
  const advice = offers(options, 'end') ? clouHintWords.end() : clouHintWords.watch();
  const way = moving && (lookingTip(situation, candidates) ?? movingTip(situation, at(candidates, 2)));
  return way || { advice, reason: whatIsLeft(situation, candidates) };
}

export function clouTip(situation: Situation): Tip {
  const { options, view } = situation.snapshot;
  const toShow = optionsOf(options, 'show').map(({ card }) => card);
  if (toShow.length > 0) return showingTip(situation, toShow);
  if (view.me === null || isOut(view, view.me)) {
    return { advice: clouHintWords.keepQuiet(), reason: clouHintWords.out() };
  }
  const candidates = candidatesOf(situation);
  if (candidates.every((cards) => cards.length === 1)) {
    const accuse = offers(options, 'accuse') ? clouHintWords.accuseNow : clouHintWords.accuseSoon;
    return { advice: accuse({ cards: cardsTogether(candidates.flat()) }), reason: clouHintWords.solved() };
  }
  return expertTip(situation) ?? notebookTip(narrowed(situation), candidates);
}
