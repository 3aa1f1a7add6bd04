import { CARD, drawCardFace } from '../../art/card.js';
import type { PackStyle } from '../../art/game-art.js';
import { frame, line } from '../../art/outlines.js';
import { type Box, boxAround, group, inset, middleOf, path, type Shape, text } from '../../art/shapes.js';
import { at, inGroupsOf, range } from '../../core/lists.js';
import type { Card } from '../../edition/edition.js';
import { t } from '../../i18n/format.js';
import type { Batch } from '../design.js';
import { CUT, gridIn, type Job, NOTE, type Page, sheetOf } from '../page.js';
import { kitWords } from '../words.js';

/** Cards lie on their sides, two by four. Three by three would leave Letter paper no margin for the backs to drift in. */
const PLACE = { width: 88, height: 63 };
const [COLUMNS, ROWS] = [2, 4];
/** How far the backs' colour runs on past the outer cuts. */
const BLEED = 4;
const CROSS = 2;

export function inPack(pack: PackStyle, cards: readonly Card[]): Batch['cards'] {
  return cards.map((card) => ({ pack, card }));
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

function cardSheet(job: Job, batch: Batch, cards: Batch['cards']): Page {
  const { art } = job.design;
  const { inkSaver } = job.options;
  const sheet = sheetOf(job);
  const block = boxAround(middleOf(sheet), COLUMNS * PLACE.width, ROWS * PLACE.height);
  const places = gridIn(block, PLACE.width, PLACE.height, 0).slice(0, cards.length);
  // Turning the sheet over its long edge swaps left and right, and so reverses each card's turn.
  const behind = places.map((place) => ({ ...place, x: sheet.width - place.x - place.width }));
  const ground = (boxes: readonly Box[], bleed: number, fill: string): Shape =>
    path(boxes.map((box) => frame(inset(box, -bleed))).join(''), { fill });
  const back = art.cards.back(job.edition.title, batch.back, job.theme);
  const advice = t(kitWords.cutCards({ batch: batch.name }));
  return {
    section: t(kitWords.cards()),
    shapes: [
      text(advice, block.x, block.y - 3.5, NOTE),
      ground(places, 1.5, job.theme.paper),
      ...cards.map(({ pack, card }, index) =>
        laidOn(at(places, index), -90, drawCardFace(art, pack, card, { inkSaver })),
      ),
      cutMarks(places),
    ],
    reverse: [
      ground(behind, BLEED, art.cards.backColour(batch.back, job.theme)),
      ...behind.map((place) => laidOn(place, 90, back, true)),
    ],
  };
}

export function cardSheets(job: Job): Page[] {
  return job.design
    .batches(job.edition)
    .flatMap((batch) => inGroupsOf(COLUMNS * ROWS, batch.cards).map((cards) => cardSheet(job, batch, cards)));
}
