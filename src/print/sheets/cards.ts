import { CARD, drawCardFace, PACK_NAMES, type Pack } from '../../art/card.js';
import { backColour, drawCardBack } from '../../art/card-back.js';
import { frame, line } from '../../art/outlines.js';
import { type Box, boxAround, group, inset, middleOf, path, type Shape, text } from '../../art/shapes.js';
import { at, inGroupsOf, range } from '../../core/lists.js';
import type { Card, Edition } from '../../edition/edition.js';
import { powerCard } from '../../games/cthluedo/art/powers.js';
import { POWER_TEXT } from '../../games/cthluedo/rules/powers-text.js';
import { POWERS } from '../../games/cthluedo/rules/types.js';
import { CUT, gridIn, type Job, NOTE, type Page, sheetOf } from '../page.js';

/** Cards lie on their sides, two by four. Three by three would leave Letter paper no margin for the backs to drift in. */
const PLACE = { width: 88, height: 63 };
const [COLUMNS, ROWS] = [2, 4];
/** How far the backs' colour runs on past the outer cuts. */
const BLEED = 4;
const CROSS = 2;

interface Printed {
  readonly pack: Pack;
  readonly card: Card;
}

/** Cards that share a back. No sheet mixes two backs, so a drifting back cannot stray on to a card of another pack. */
interface Batch {
  readonly name: string;
  readonly back?: Pack;
  /** In place of the pack's name on each card. */
  readonly heading?: string;
  readonly cards: readonly Printed[];
}

function batchesOf({ game, suspects, weapons, rooms }: Edition): Batch[] {
  const inPack = (pack: Pack, cards: readonly Card[]): Printed[] => cards.map((card) => ({ pack, card }));
  if (game === 'clou') {
    return [
      {
        name: 'Cards',
        cards: [...inPack('suspect', suspects), ...inPack('weapon', weapons), ...inPack('room', rooms)],
      },
    ];
  }
  const batch = (back: Pack, cards: readonly Card[]): Batch => ({
    name: `${PACK_NAMES[back]} cards`,
    back,
    cards: inPack(back, cards),
  });
  const powers = POWERS.map((power) => powerCard(power, `${POWER_TEXT[power].effect} ${POWER_TEXT[power].when}`));
  return [
    batch('who', suspects),
    batch('how', weapons),
    batch('where', rooms),
    batch('weapon', weapons),
    batch('power', powers),
    { ...batch('who', suspects), name: 'The spare pack, for new quarries', heading: 'Spare' },
  ];
}

function laidOn(place: Box, turn: number, shapes: readonly Shape[], repeated = false): Shape {
  const centred = group({ x: -CARD.width / 2, y: -CARD.height / 2, repeated }, shapes);
  return group({ ...middleOf(place), turn, scale: PLACE.height / CARD.width }, [centred]);
}

/** A cross on every corner: whichever cuts come first, each strip keeps the marks for the rest. */
function cutMarks(places: readonly Box[]): Shape {
  const arms = places.flatMap(({ x, y, width, height }) =>
    range(4).map((corner) => {
      const [across, down] = [x + (corner % 2) * width, y + Math.floor(corner / 2) * height];
      return line(across - CROSS, down, across + CROSS, down) + line(across, down - CROSS, across, down + CROSS);
    }),
  );
  return path([...new Set(arms)].join(''), CUT);
}

function cardSheet(job: Job, batch: Batch, cards: readonly Printed[]): Page {
  const { game, title } = job.edition;
  const { inkSaver } = job.options;
  const sheet = sheetOf(job);
  const block = boxAround(middleOf(sheet), COLUMNS * PLACE.width, ROWS * PLACE.height);
  const places = gridIn(block, PLACE.width, PLACE.height, 0).slice(0, cards.length);
  // Turning the sheet over its long edge swaps left and right, and so reverses each card's turn.
  const behind = places.map((place) => ({ ...place, x: sheet.width - place.x - place.width }));
  const ground = (boxes: readonly Box[], bleed: number, fill: string): Shape =>
    path(boxes.map((box) => frame(inset(box, -bleed))).join(''), { fill });
  const back = drawCardBack(game, batch.back, title, inkSaver);
  const advice = `${batch.name}. Cut from cross to cross: each card is 63 by 88 mm.`;
  return {
    section: 'Cards',
    shapes: [
      text(advice, block.x, block.y - 3.5, NOTE),
      ground(places, 1.5, job.theme.paper),
      ...cards.map(({ pack, card }, index) =>
        laidOn(at(places, index), -90, drawCardFace(game, pack, card, { inkSaver, heading: batch.heading })),
      ),
      cutMarks(places),
    ],
    reverse: [
      ground(behind, BLEED, backColour(game, batch.back, inkSaver)),
      ...behind.map((place) => laidOn(place, 90, back, true)),
    ],
  };
}

export function cardSheets(job: Job): Page[] {
  return batchesOf(job.edition).flatMap((batch) =>
    inGroupsOf(COLUMNS * ROWS, batch.cards).map((cards) => cardSheet(job, batch, cards)),
  );
}
