import { at } from '../../core/lists.js';
import { hashName, quote } from '../../formats/names.js';
import type { GivenCard, GivenCards } from '../check/cards.js';
import { type Findings, fault } from '../check/faults.js';
import { cardFaultWords } from '../check/words.js';
import type { Card, GameName } from '../edition.js';
import type { Pack } from '../limits.js';
import { longColour } from './colour.js';
import { emblemsFor, isEmblem, spareEmblems } from './emblems.js';

/** The first suspects' colours are the furthest apart, since most casts are small. */
export const COLOURS: Readonly<Record<Pack, readonly string[]>> = {
  suspects: `#c0392b #2563b0 #e0a614 #2e8b4f #7d3fa8 #e0701f #159a9c #d6569b #6b4a2f #8fae1b #27336e #7f8c99
    #7a1f3d #5fb0e5 #14533c #f08f7a #a98be0 #b08d57 #33383f #62c49a #a3238e #6b6b1c #0f5e78 #f2c879
    #5a5fd8 #a34a12 #e9a6c9 #4b2460 #9db8a0 #ee4463 #3fb53f #946b78`.split(/\s+/),
  weapons: '#56616d #7a5c3e #4f6b66 #6d5566 #7b6f3f #48597a #80504a #566b47 #5e5680 #3f6a7a #85653a #5c5c5c'.split(' '),
  rooms: '#4f8a5b #c98a2e #b5533c #4a78a8 #8a62a3 #3d9494 #b8607f #8c8f3a #96683f #5d66ad #6f8794 #c4703a'.split(' '),
};

/** Rooms that would look wrong in just any colour, by emblem. */
const NATURAL_COLOURS = new Map(
  Object.entries({
    '#4f8a5b': ['flowers', 'greenhouse', 'forest', 'park-bench', 'kid-slide', 'eight-ball'],
    '#4a78a8': ['pool-dive', 'bathtub', 'harbor-dock'],
    '#6f8794': ['city-car', 'home-garage', 'server-rack'],
    '#96683f': ['bookshelf', 'cellar-barrels', 'toolbox'],
  }).flatMap(([colour, emblems]) => emblems.map((emblem) => [emblem, colour])),
);

/** Each card's first choice that no other has. Names that suggest an emblem choose before names that do not. */
function chooseEmblems(cards: readonly GivenCard[], game: GameName, pack: Pack, taken: Set<string>): string[] {
  const claim = (choices: readonly string[]): string | undefined => {
    const emblem = choices.find((choice) => !taken.has(choice));
    if (emblem) taken.add(emblem);
    return emblem;
  };
  const suited = cards.map(({ name, icon }) => {
    if (icon && isEmblem(icon)) return icon;
    return claim([...(icon ? emblemsFor(icon, 'weapons') : []), ...emblemsFor(name, pack)]);
  });
  const spares = spareEmblems(game, pack);
  return cards.map(({ name }, index) => {
    const start = hashName(name) % spares.length;
    return suited[index] ?? claim([...spares.slice(start), ...spares]) ?? at(spares, start);
  });
}

/** Each card's own colour, or else its natural one, or else the next that is free. */
function chooseColours(cards: readonly GivenCard[], emblems: readonly string[], pack: Pack): string[] {
  const free = new Set(COLOURS[pack]);
  for (const { colour } of cards) free.delete(longColour(colour ?? ''));
  const claim = (colour = ''): string | undefined => (free.delete(colour) ? colour : undefined);
  return cards
    .map((card, index) => card.colour ?? claim(NATURAL_COLOURS.get(at(emblems, index))))
    .map((colour) => colour ?? claim([...free][0]) ?? at(COLOURS[pack], 0));
}

/** Gives every card an emblem and a colour, keeping those that it has. */
export function supplyArt(
  cards: GivenCards,
  game: GameName,
  { warnings }: Pick<Findings, 'warnings'>,
): Record<Pack, Card[]> {
  const taken = new Set(Object.values(cards).flatMap((pack) => pack.flatMap((card) => card.icon ?? [])));
  const supply = (pack: Pack): Card[] => {
    const emblems = chooseEmblems(cards[pack], game, pack, taken);
    const colours = chooseColours(cards[pack], emblems, pack);
    return cards[pack].map(({ name, icon: wanted, colour: _, ...rest }, index) => {
      const icon = at(emblems, index);
      if (wanted && wanted !== icon) {
        const reason = cardFaultWords.unknownEmblem({ wanted: quote(wanted), given: quote(icon) });
        warnings.push(fault([pack, index, 'icon'], reason));
      }
      return { name, icon, colour: at(colours, index), ...rest };
    });
  };
  // Suspects choose first, so that there is always a spare emblem left for each piece.
  return { suspects: supply('suspects'), weapons: supply('weapons'), rooms: supply('rooms') };
}
