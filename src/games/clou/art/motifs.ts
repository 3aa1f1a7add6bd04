import { bars, d, frame, repeat } from '../../../art/outlines.js';
import { type Box, group, path, type Shape } from '../../../art/shapes.js';
import type { Theme } from '../../../art/theme.js';

/** One striped stick of a clapperboard. */
export function clapperStick(box: Box, lean: 1 | -1, theme: Theme): Shape[] {
  const stripes = bars(box, box.height * 2.6, box.height * 0.7 * lean);
  return [
    group({ clip: frame(box) }, [
      path(frame(box), { fill: theme.paper }),
      path(stripes, theme.inkSaver ? { stroke: theme.ink, weight: 1 } : { fill: theme.ink }),
    ]),
    path(frame(box), { stroke: theme.ink, weight: box.height / 12 }),
  ];
}

/** The chalk outline of a body, about 100 across, around the origin. */
export const CHALK_OUTLINE =
  'M-33-9c-9 5-19-1-17-10s14-11 18-2l5-1 3-13 15-9c5-2 8 3 4 6l-11 7-1 9 19 5 19-9 19 6 6-6c4-2 6 1 4 4l-7 11-21-5-13 8 12 9 6 16 8 1c3 2 2 6-1 6l-14 1-9-17-14-9-15-4-3 10 6 11c1 5-4 7-7 3l-8-13 2-13z';

/** A stroke that stands on the origin. */
export const QUESTION_MARK = 'M-10-25c0-15 22-15 21-1c-1 8-11 8-11 16M0-1v1';

/** For a game with no murder, in place of the outline: an empty cake stand, some crumbs and a question mark. */
export const EMPTY_STAND = `${QUESTION_MARK}M-38 12h76q-6 9-32 9v8q2 5 14 6h-40q12-1 14-6v-8q-26 0-32-9zM-26 6h1M-18 5h1M22 6h1M34 34h1M44 31h1M54 35h1M-34 34h1`;

/** A strip torn off the roll. */
export function tape({ x, y, width, height }: Box): string {
  const teeth = Math.max(2, Math.round(height / 8));
  const step = height / teeth / 2;
  const torn = (way: number): string =>
    repeat(teeth, (tooth) => d`l${way * (2 + (tooth % 2))} ${way * step}l${-way * (2 + (tooth % 2))} ${way * step}`);
  return [d`M${x} ${y}h${width}`, torn(1), d`h${-width}`, torn(-1), 'z'].join('');
}
