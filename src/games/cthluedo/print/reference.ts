import { BLACK } from '../../../art/colour.js';
import { fitted } from '../../../art/lettering.js';
import { skyline } from '../../../art/motifs.js';
import { frame, oval, plaque, star } from '../../../art/outlines.js';
import { roundel } from '../../../art/pieces.js';
import { type Box, group, inset, middleOf, path, type Shape, text } from '../../../art/shapes.js';
import { at, inGroupsOf, range } from '../../../core/lists.js';
import type { Card } from '../../../edition/edition.js';
import { bodyOf, CUT, gridIn, headedPage, type Job, NOTE, type Page, tint } from '../../../print/page.js';
import { paragraph, stack } from '../../../print/paragraphs.js';
import { powerCard } from '../art/powers.js';
import { POWER_TEXT } from '../rules/powers-text.js';
import { DEFAULT_DAWN, POWERS, THE_STARS_ARE_RIGHT } from '../rules/types.js';

/** A ruled panel with a card's emblem at its left. `words` fills the rest. */
function panel(job: Job, card: Card, box: Box, words: (space: Box) => Shape[]): Shape[] {
  const radius = 9;
  return [
    path(frame(box), { ...CUT, fill: job.theme.paper }),
    path(plaque(inset(box, 1.5), 2), { stroke: job.theme.ink, weight: 0.3 }),
    group({ x: box.x + radius + 4, y: middleOf(box).y, scale: radius / 50 }, [
      ...roundel(card, 50, job.options.inkSaver),
      path(oval(0, 0, 50), { stroke: job.theme.ink, weight: 2 }),
    ]),
    ...words({ ...inset(box, 3), x: box.x + 2 * radius + 7, width: box.width - 2 * radius - 11 }),
  ];
}

export function pilePages(job: Job): Page[] {
  const places = gridIn(bodyOf(job), 92, 36, 3);
  const marker = (room: Card, index: number): Shape[] =>
    panel(job, room, at(places, index), (space) => [
      ...fitted(room.name, { ...space, height: 20 }, { ...NOTE, face: 'cthluedo', size: 7.5 }),
      ...fitted(
        'Its Weapon cards lie below, face down. Add new ones on the right.',
        { ...space, y: space.y + 20, height: 9 },
        { ...NOTE, face: 'italic' },
      ),
    ]);
  return inGroupsOf(places.length, job.edition.rooms).map((rooms) =>
    headedPage(
      job,
      'Places for the piles',
      "Cut these out and lay them round the board, each near its location. A location's pile is a row of cards under its place.",
      rooms.flatMap(marker),
    ),
  );
}

export function powersPage(job: Job): Page {
  const body = bodyOf(job);
  const places = gridIn(body, body.width, body.height / POWERS.length, 0);
  const entries = POWERS.flatMap((power, index) =>
    panel(job, powerCard(power), at(places, index), (space) => {
      const { effect, when } = POWER_TEXT[power];
      const blocks = [
        paragraph([{ words: power, face: 'cthluedo', fill: BLACK }], space.width, 5.6, job.measure),
        paragraph([{ words: effect, face: 'text', fill: BLACK }], space.width, 3.8, job.measure),
        paragraph([{ words: when, face: 'italic', fill: BLACK }], space.width, 3.8, job.measure),
      ];
      const { height, shapes } = stack(blocks, 0);
      return [group({ x: space.x, y: middleOf(space).y - height / 2 }, shapes)];
    }),
  );
  return headedPage(
    job,
    'Powers reference',
    "Keep this where everyone can read it. A Power works once, in anyone's turn, when no question is open and no dice are in the air. Announce it and its targets, then give the others a chance to negate it.",
    entries,
  );
}

const PATIENCE = THE_STARS_ARE_RIGHT.impatientGods;
const OMENS = new Map([
  [PATIENCE + 1, 'Any Where'],
  [2 * PATIENCE + 1, 'Any How'],
  [DEFAULT_DAWN, 'Then dawn'],
]);

function roundSpace({ theme }: Job, round: number, place: Box, fill: string): Shape[] {
  const { x, y } = middleOf(place);
  const omen = OMENS.get(round);
  const lettering = { face: 'cthluedo', fill: BLACK, anchor: 'middle' } as const;
  return [
    path(omen ? star({ x, y }, 16, 12, 10.4) : oval(x, y, 10.5), { fill, stroke: theme.ink, weight: omen ? 0.6 : 0.3 }),
    text(String(round), x, y + (omen ? 0.5 : 2.4), { ...lettering, face: 'bold', size: 7.5 }),
    ...(omen ? [text(omen, x, y + 4.6, { ...lettering, size: 3, maxWidth: 17 })] : []),
  ];
}

export function roundTrackPage(job: Job): Page {
  const { theme } = job;
  const body = { ...bodyOf(job), height: 170 };
  const places = gridIn(inset(body, 2, 6), 23, 23, 0);
  const town = skyline({ ...body, y: body.y + body.height - 44, height: 44 }, 12, 9);
  const fillOf = (round: number): string =>
    round <= PATIENCE ? theme.paper : tint(job, round <= 2 * PATIENCE ? theme.accent : theme.blood);
  return headedPage(
    job,
    'Round track',
    `Start a coin on 1, and move it on whenever the turn reaches or passes the player who went first. "Any Where" and "Any How" last from that round on, and count only with the house rule Impatient gods.`,
    [
      path(frame(body), { ...CUT, fill: theme.inkSaver ? theme.paper : theme.corridor }),
      ...(theme.inkSaver ? [] : [path(town.roofs, { fill: theme.ink }), path(town.windows, { fill: theme.lamp })]),
      ...range(DEFAULT_DAWN).flatMap((index) => roundSpace(job, index + 1, at(places, index), fillOf(index + 1))),
    ],
  );
}
