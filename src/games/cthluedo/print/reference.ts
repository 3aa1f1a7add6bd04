import { BLACK } from '../../../art/colour.js';
import { fitted, nameOf } from '../../../art/lettering.js';
import { frame, oval, plaque, star } from '../../../art/outlines.js';
import { roundel } from '../../../art/pieces.js';
import { type Box, group, inset, middleOf, path, type Shape, text } from '../../../art/shapes.js';
import { at, inGroupsOf, range } from '../../../core/lists.js';
import type { Card } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { card, sentences } from '../../../i18n/message.js';
import { asRead, readingSide } from '../../../print/direction.js';
import { bodyOf, CUT, gridIn, headedPage, type Job, NOTE, type Page, tint } from '../../../print/page.js';
import { type Block, paragraph, stack } from '../../../print/paragraphs.js';
import { skyline } from '../art/motifs.js';
import { powerCard } from '../art/powers.js';
import { powerEffect, powerVariant, powerWhen } from '../rules/powers-text.js';
import { DEFAULT_DAWN, POWERS, THE_STARS_ARE_RIGHT, THE_WILD_HUNT } from '../rules/types.js';
import { cthluedoKitWords } from './words.js';

/** A ruled panel with a card's emblem at the side that is read first. `words` fills the rest. */
function panel(job: Job, card: Card, box: Box, words: (space: Box) => Shape[]): Shape[] {
  const radius = 9;
  const emblem = middleOf(asRead({ ...box, x: box.x + 4, width: 2 * radius }, box));
  return [
    path(frame(box), { ...CUT, fill: job.theme.paper }),
    path(plaque(inset(box, 1.5), 2), { stroke: job.theme.ink, weight: 0.3 }),
    group({ ...emblem, scale: radius / 50 }, [
      ...roundel(card, 50, job.options.inkSaver),
      path(oval(0, 0, 50), { stroke: job.theme.ink, weight: 2 }),
    ]),
    ...words(asRead({ ...inset(box, 3), x: box.x + 2 * radius + 7, width: box.width - 2 * radius - 11 }, box)),
  ];
}

export function pilePages(job: Job): Page[] {
  const places = gridIn(bodyOf(job), 92, 36, 3);
  const note = { ...NOTE, anchor: readingSide() };
  const marker = (room: Card, index: number): Shape[] =>
    panel(job, room, at(places, index), (space) => [
      ...fitted(nameOf(room), { ...space, height: 20 }, { ...note, face: job.theme.face, size: 7.5 }),
      ...fitted(t(cthluedoKitWords.pile()), { ...space, y: space.y + 20, height: 9 }, { ...note, face: 'italic' }),
    ]);
  return inGroupsOf(places.length, job.edition.rooms).map((rooms) =>
    headedPage(job, cthluedoKitWords.piles(), cthluedoKitWords.pilesAdvice(), rooms.flatMap(marker)),
  );
}

export function powersPage(job: Job): Page {
  const body = bodyOf(job);
  const places = gridIn(body, body.width, body.height / POWERS.length, 0);
  const entries = POWERS.flatMap((power, index) =>
    panel(job, powerCard(power), at(places, index), (space) => {
      const lines = [
        [card(power), job.theme.face, 5.6],
        [powerEffect(power), 'text', 3.8],
        [sentences(powerWhen(power), powerVariant(power)), 'italic', 3.8],
      ] as const;
      const setAt = (scale: number): Block =>
        stack(
          lines.map(([words, face, size]) =>
            paragraph([{ words: t(words), face, fill: BLACK }], space.width, size * scale, job.measure),
          ),
          0,
        );
      // A house rule's variant, in a long-winded language, needs smaller type.
      const { height, shapes } = setAt([1, 0.9, 0.8].find((scale) => setAt(scale).height <= space.height) ?? 0.7);
      return [group({ x: space.x, y: middleOf(space).y - height / 2 }, shapes)];
    }),
  );
  return headedPage(job, cthluedoKitWords.powers(), cthluedoKitWords.powersAdvice(), entries);
}

const PATIENCE = THE_STARS_ARE_RIGHT.impatientGods;
const MILESTONES = new Map([
  [THE_WILD_HUNT.chanting, cthluedoKitWords.moonrise()],
  [PATIENCE + 1, cthluedoKitWords.anyWhere()],
  [2 * PATIENCE + 1, cthluedoKitWords.anyHow()],
  [DEFAULT_DAWN, cthluedoKitWords.dawn()],
]);

function roundSpace({ theme }: Job, round: number, place: Box, fill: string): Shape[] {
  const { x, y } = middleOf(place);
  const milestone = MILESTONES.get(round);
  const lettering = { face: theme.face, fill: BLACK, anchor: 'middle' } as const;
  return [
    path(milestone ? star({ x, y }, 16, 12, 10.4) : oval(x, y, 10.5), {
      fill,
      stroke: theme.ink,
      weight: milestone ? 0.6 : 0.3,
    }),
    text(String(round), x, y + (milestone ? 0.5 : 2.4), { ...lettering, face: 'bold', size: 7.5 }),
    ...(milestone ? [text(t(milestone), x, y + 4.6, { ...lettering, size: 3, maxWidth: 17 })] : []),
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
    cthluedoKitWords.roundTrack(),
    sentences(cthluedoKitWords.roundTrackAdvice(), cthluedoKitWords.moonriseAdvice()),
    [
      path(frame(body), { ...CUT, fill: theme.inkSaver ? theme.paper : theme.corridor }),
      ...(theme.inkSaver ? [] : [path(town.roofs, { fill: theme.ink }), path(town.windows, { fill: theme.lamp })]),
      ...range(DEFAULT_DAWN).flatMap((index) => roundSpace(job, index + 1, at(places, index), fillOf(index + 1))),
    ],
  );
}
