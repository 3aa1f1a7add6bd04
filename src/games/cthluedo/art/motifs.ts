import { mix } from '../../../art/colour.js';
import { d, line, noise, oval, polar, polygon, rect, repeat, star } from '../../../art/outlines.js';
import { type Box, group, ORIGIN, type Placing, type Point, path, type Shape } from '../../../art/shapes.js';
import type { Theme } from '../../../art/theme.js';
import { range } from '../../../core/lists.js';

/** A tentacle that rises from the origin, thinning as it curls to the right (or, with a negative curl, the left). */
function tentacle(length: number, girth: number, curl: number): { body: string; suckers: string } {
  const steps = 36;
  let point: Point = { x: 0, y: 0 };
  const spine = range(steps + 1).map((step) => {
    const along = step / steps;
    const heading = curl * (430 * along ** 3.4 - 38 * Math.sin(along * 4.4));
    const joint = { point, heading, radius: (girth / 2) * (1 - along * 0.94) };
    point = polar(point, (length / steps) * (1.35 - along * 0.9), heading);
    return joint;
  });
  const side = (turn: number): Point[] => spine.map((joint) => polar(joint.point, joint.radius, joint.heading + turn));
  return {
    body: polygon([...side(-90), ...side(90).reverse()]),
    suckers: spine
      .filter((_, step) => step % 2 === 1 && step < steps * 0.8)
      .map((joint) => {
        const { x, y } = polar(joint.point, joint.radius * 0.42, joint.heading + Math.sign(curl) * 90);
        return oval(x, y, joint.radius * 0.3);
      })
      .join(''),
  };
}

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
