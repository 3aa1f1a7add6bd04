import { at, listInWords } from '../core/lists.js';
import type { Evidence } from './answers.js';
import { type Notes, type Owner, turnNumber } from './notes.js';

/** "The Clap" is "the Clap" in the middle of a sentence. */
export function cardInWords(card: string): string {
  return card.replace(/^The(?= )/, 'the');
}

export function cardsInWords(cards: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return listInWords(cards.map(cardInWords), joiner);
}

export function ownerInWords(notes: Notes, owner: Owner): string {
  if (owner === 'envelope') return 'the envelope';
  return owner === notes.me ? 'you' : at(notes.players, owner).name;
}

/** Adds the full stop, and the capital unless the sentence begins with somebody's name. */
export function sentence(clause: string): string {
  return `${clause.replace(/^(you|the|it|no|nobody|nothing) /, (word) => word.charAt(0).toUpperCase() + word.slice(1))}.`;
}

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  return chance > 0.99 && chance < 1 ? '>99%' : `${Math.round(100 * chance)}%`;
}

/** "Cy has Otto Iris", "you do not have the Clap", "Studio A is in the envelope". */
export function placeInWords(notes: Notes, card: string, owner: Owner, holds: boolean): string {
  if (owner === 'envelope') return `${cardInWords(card)} is ${holds ? '' : 'not '}in the envelope`;
  const [has, lacks] = owner === notes.me ? ['have', 'do not have'] : ['has', 'does not have'];
  return `${ownerInWords(notes, owner)} ${holds ? has : lacks} ${cardInWords(card)}`;
}

function turnInWords(notes: Notes, piece: Evidence, index: number, cards: readonly string[], owners: string): string {
  const by = ownerInWords(notes, at(notes.turns, index).by);
  const when = `on turn ${turnNumber(notes, index)}`;
  if (piece.kind === 'notSolution') return `${by} wrongly accused ${cardsInWords(cards)} ${when}`;
  if (piece.kind === 'lacks') return `${owners} passed on ${cardsInWords(cards)} ${when}`;
  return `${owners} showed ${by} ${piece.kind === 'holdsOneOf' ? 'one of ' : ''}${cardsInWords(cards)} ${when}`;
}

function factInWords(piece: Evidence, cards: readonly string[], owner: string): string {
  const [has, lacks] = owner === 'you' ? ['hold', 'do not hold'] : ['holds', 'does not hold'];
  if (piece.kind === 'lacks') return `${owner} ${lacks} ${cardsInWords(cards, 'or')}`;
  return `${owner} ${has} ${piece.kind === 'holdsOneOf' ? 'one of ' : ''}${cardsInWords(cards)}`;
}

function cardsIn(piece: Evidence): readonly string[] {
  return 'cards' in piece ? piece.cards : [piece.card];
}

/** Pieces of one kind, from one source, about the same cards. */
function groupInWords(notes: Notes, group: readonly Evidence[]): string {
  const piece = at(group, 0);
  const { source } = piece;
  const cards = [...new Set(group.flatMap(cardsIn))];
  const seats = new Set(group.flatMap((member) => ('owner' in member ? [member.owner] : [])));
  const owners = listInWords([...seats].map((owner) => ownerInWords(notes, owner)));
  if (source === 'faceUp') return `${cardsInWords(cards)} ${cards.length > 1 ? 'are' : 'is'} face up`;
  if (source === 'solution') return `you saw ${cardsInWords(cards)} in the envelope`;
  if (source === 'hand') return factInWords(piece, cards, owners);
  if ('turn' in source) return turnInWords(notes, piece, source.turn, cards, owners);
  return `the notes say that ${factInWords(piece, cards, owners)} (fact ${source.fact + 1})`;
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}

/** As few sentences as say it all: "Bo and Cy passed on the Clap and Studio A on turn 3." */
export function evidenceInWords(notes: Notes, evidence: readonly Evidence[]): string[] {
  const byOwner = grouped(evidence, (piece) => [piece.source, piece.kind, 'owner' in piece && piece.owner]);
  return grouped(byOwner, (group) => [at(group, 0).source, at(group, 0).kind, group.flatMap(cardsIn)]).map((groups) =>
    sentence(groupInWords(notes, groups.flat())),
  );
}

/** Chances below `slim` differ by fractions of a per cent, which "1 in 240" shows better. */
export function chanceInWords(chance: number, slim = 0.1): string {
  return chance > 0 && chance < slim ? `1 in ${Math.round(1 / chance)}` : percent(chance);
}
