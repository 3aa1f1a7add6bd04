import { range } from '../core/lists.js';
import { mix } from './colour.js';
import { bars, d, frame, line, noise, oval, polar, rect, repeat, star, tentacle } from './outlines.js';
import { type Box, group, ORIGIN, type Placing, path, type Shape } from './shapes.js';
import type { Theme } from './theme.js';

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

export function drawTentacle(placing: Placing, length: number, curl: number, colour: string, theme: Theme): Shape {
  const { body, suckers } = tentacle(length, length * 0.14, curl);
  return group(placing, [
    path(body, { fill: theme.inkSaver ? theme.paper : colour, stroke: theme.ink, weight: length / 130 }),
    path(suckers, theme.inkSaver ? { stroke: theme.ink, weight: 0.5 } : { fill: mix(colour, theme.paper, 0.55) }),
  ]);
}

/** A summoning circle around the origin, with made-up runes between its rings. */
export function drawSigil(radius: number, colour: string): Shape[] {
  const chords = repeat(8, (point) => {
    const [from, to] = [polar(ORIGIN, radius * 0.8, point * 45), polar(ORIGIN, radius * 0.8, point * 45 + 135)];
    return line(from.x, from.y, to.x, to.y);
  });
  const runes = repeat(32, (rune) =>
    range(4)
      .map((stroke) => {
        const { x, y } = polar(
          ORIGIN,
          radius * (stroke % 2 ? 0.95 : 0.85),
          (rune + noise(rune, stroke) * 0.62) * 11.25,
        );
        return stroke ? d`L${x} ${y}` : d`M${x} ${y}`;
      })
      .slice(0, noise(rune) < 0.4 ? 3 : 4)
      .join(''),
  );
  return [
    path(oval(0, 0, radius) + oval(0, 0, radius * 0.8), { stroke: colour, weight: radius / 50 }),
    path(chords + runes, { stroke: colour, weight: radius / 85 }),
  ];
}

export function starField({ x, y, width, height }: Box, count: number, seed = 0): string {
  return repeat(count, (index) => {
    const size = 1.5 + noise(index, seed + 2) ** 3 * 5;
    return star({ x: x + noise(index, seed) * width, y: y + noise(index, seed + 1) * height }, 4, size, size * 0.28);
  });
}

/** Gables, gambrels and steeples along the bottom of a box, and the windows that are still lit. */
export function skyline({ x, y, width, height }: Box, houses: number, seed = 0): { roofs: string; windows: string } {
  const span = width / houses;
  const ground = y + height;
  const eaves = (house: number): number => ground - height * (0.28 + noise(house, seed) * 0.26);
  const roof = (house: number): string => {
    const [left, top, style] = [x + house * span, eaves(house), noise(house, seed + 7)];
    const [half, rise] = [span / 2 + 0.3, Math.min(span * 0.55, height * 0.3)];
    const walls = d`M${left} ${ground}V${top}`;
    if (style < 0.2)
      return (
        walls +
        d`h${half * 0.4}V${top - rise * 0.5}L${left + half} ${y}L${left + half * 1.6} ${top - rise * 0.5}V${top}h${half * 0.4}V${ground}z`
      );
    const ridge =
      style < 0.6
        ? d`l${half * 0.35} ${-rise * 0.7}l${half * 0.65} ${-rise * 0.3}l${half * 0.65} ${rise * 0.3}l${half * 0.35} ${rise * 0.7}`
        : d`l${half} ${-rise}l${half} ${rise}`;
    return walls + ridge + d`V${ground}z` + rect(left + span * 0.68, top - rise * 1.05, span * 0.12, rise);
  };
  const pane = (index: number): string => {
    const house = index >> 1;
    const left = x + (house + 0.24 + (index % 2) * 0.36) * span;
    return noise(index, seed + 3) < 0.45 ? rect(left, eaves(house) + span * 0.08, span * 0.14, span * 0.22) : '';
  };
  return { roofs: repeat(houses, roof), windows: repeat(houses * 2, pane) };
}
