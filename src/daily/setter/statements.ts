import { type Bits, bit, bitsOf, membersOf, sizeOf } from './bits.js';
import type { Lots } from './lots.js';
import { type Count, cardsWith, type Deal } from './prover.js';

export type Form =
  | 'lack'
  | 'showed'
  | 'exactly'
  | 'notBoth'
  | 'myPack'
  | 'oneOfUs'
  | 'neither'
  | 'betweenUs'
  | 'theirPack'
  | 'accused'
  | 'glimpsed'
  | 'dealtOut';

export interface Statement extends Count {
  readonly form: Form;
  readonly speaker: number;
}

interface Pattern {
  readonly form: Form;
  readonly about: 'me' | 'us' | 'neighbours' | 'envelope';
  /** That many loose cards, one card of each pack, or a whole pack. */
  readonly names: 1 | 2 | 3 | 'triple' | 'pack';
  /** Without it, the exact number. */
  readonly range?: readonly [number, number];
}

const PATTERNS: readonly Pattern[] = [
  { form: 'lack', about: 'me', names: 2, range: [0, 0] },
  { form: 'lack', about: 'me', names: 3, range: [0, 0] },
  { form: 'showed', about: 'me', names: 'triple', range: [1, 3] },
  { form: 'showed', about: 'me', names: 'triple', range: [1, 3] },
  { form: 'exactly', about: 'me', names: 2, range: [1, 1] },
  { form: 'exactly', about: 'me', names: 3, range: [2, 2] },
  { form: 'notBoth', about: 'me', names: 2, range: [0, 1] },
  { form: 'myPack', about: 'me', names: 'pack' },
  { form: 'oneOfUs', about: 'us', names: 1, range: [1, 1] },
  { form: 'neither', about: 'us', names: 2, range: [0, 0] },
  { form: 'betweenUs', about: 'us', names: 2, range: [1, 1] },
  { form: 'theirPack', about: 'neighbours', names: 'pack' },
  { form: 'accused', about: 'envelope', names: 'triple', range: [0, 2] },
  { form: 'glimpsed', about: 'envelope', names: 'triple', range: [1, 1] },
  { form: 'glimpsed', about: 'envelope', names: 'triple', range: [2, 2] },
  { form: 'dealtOut', about: 'envelope', names: 1, range: [0, 0] },
];

/** Makes true statements without end. Each names one pinned card at most, unless it is about a whole pack. */
export function witness(lots: Lots, deal: Deal, packs: readonly Bits[]): (pinned: Bits) => Statement {
  const players = deal.length - 1;
  const byPack = packs.map(membersOf);
  const deck = byPack.flat();
  function cardsFor({ names }: Pattern): Bits {
    if (names === 'pack') return lots.one(packs);
    if (names === 'triple') return bitsOf(byPack.map((cards) => lots.one(cards)));
    let cards = 0;
    while (sizeOf(cards) < names) cards |= bit(lots.one(deck));
    return cards;
  }
  function holdersFor({ about }: Pattern, speaker: number): Bits {
    const left = (places: number): Bits => bit((speaker + places) % players);
    if (about === 'us') return bit(speaker) | left(1 + lots.below(players - 1));
    if (about === 'neighbours') return left(1) | left(players - 1);
    return bit(about === 'me' ? speaker : players);
  }
  return (pinned) => {
    for (;;) {
      const pattern = lots.one(PATTERNS);
      const speaker = lots.below(players);
      const [cards, holders] = [cardsFor(pattern), holdersFor(pattern, speaker)];
      const held = sizeOf(cards & cardsWith(deal, holders));
      const [least, most] = pattern.range ?? [held, held];
      if (held < least || held > most || (pattern.names !== 'pack' && sizeOf(cards & pinned) > 1)) continue;
      return { form: pattern.form, speaker, cards, holders, least, most };
    }
  };
}
