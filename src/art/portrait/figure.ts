import { type ComposedFace, wholeFace } from '../../edition/looks/face.js';
import { BLACK, luminance, WHITE } from '../colour.js';
import { d, repeat } from '../outlines.js';
import { group, path, type Shape } from '../shapes.js';
import { COLLARS } from './collars.js';
import { EYES, GLASSES, MOUTHS } from './expressions.js';
import { HAIR } from './hair.js';
import { HATS } from './hats.js';
import { AGES, BEARDS, DETAILS, HEADS, NOSES, skull } from './heads.js';
import { type Layer, type Layers, line, solid, type Tone, wash } from './layers.js';
import { HAND, PROPS } from './props.js';
import { type PortraitStyle, tonesFor } from './tones.js';

export interface Sitter {
  readonly face: ComposedFace;
  readonly style: PortraitStyle;
  readonly colour: string;
}

interface FigureOptions {
  readonly inkSaver?: boolean;
  /** For a piece: no prop, and no line too fine to see. */
  readonly small?: boolean;
}

const HATCHING = line(
  'crease',
  0.7,
  repeat(8, (row) => d`M${-30 + row * row * 0.17} ${-2 + row * 4.4}l8 -5`),
);
const FOLDS = line(
  'ink',
  0.7,
  repeat(12, (row) => d`M${-58 - row * 1.3} ${76 + row * 4.2}l${18 + row} -10`),
);
/** Too large to be filled when saving ink. */
const UNINKED: readonly Tone[] = ['cloth', 'colour'];

function painter(tones: Record<Tone, string>, engraved: boolean, { inkSaver, small }: FigureOptions) {
  const ink = inkSaver ? BLACK : tones.ink;
  const plain = (tone: Tone): string => {
    if (tone === 'ink' || tone === 'brow') return BLACK;
    if (tone === 'skin' || tone === 'shade') return luminance(tones.skin) < 0.25 ? '#cccccc' : WHITE;
    return !UNINKED.includes(tone) && luminance(tones[tone]) < 0.2 ? '#999999' : WHITE;
  };
  const paintLayer = ({ kind, tone, d, weight = 0, opacity }: Layer): Shape[] => {
    if (kind === 'line') {
      if (small && weight < 1.5) return [];
      const isLight = tone === 'white' || tone === 'hairLight' || tone === 'shade';
      if (inkSaver && isLight) return [];
      return [path(d, inkSaver ? { stroke: BLACK, weight: Math.min(weight, 2) } : { stroke: tones[tone], weight })];
    }
    if (inkSaver)
      return kind === 'wash'
        ? []
        : [path(d, { fill: plain(tone), stroke: BLACK, weight: kind === 'solid' ? 1.3 : 0.6 })];
    const edge = engraved && kind === 'solid' && { stroke: ink, weight: 1.3 };
    return [path(d, { fill: tones[tone], opacity, ...edge })];
  };
  return {
    paint: (layers: Layers): Shape[] => layers.flatMap(paintLayer),
    /** One stroke round all the solids. Painting them over it leaves only the silhouette. */
    contour: (layers: Layers): Shape =>
      path(layers.map((layer) => (layer.kind === 'solid' ? layer.d : '')).join(''), {
        stroke: ink,
        weight: small ? 6 : inkSaver ? 3 : 4.4,
      }),
  };
}

/** Head and shoulders, with no background, in the coordinates of the parts. */
export function drawFigure({ face: given, style, colour }: Sitter, options: FigureOptions = {}): Shape[] {
  const face = wholeFace(given);
  const { paint, contour } = painter(tonesFor(face, colour, style), style.engraved, options);
  const [head, hat, eyes, beard] = [HEADS[face.head], HATS[face.hat], EYES[face.eyes], BEARDS[face.beard]];
  const hair = hat.hides === 'all' ? {} : HAIR[face.hair];
  const { top = [], crown = [] } = hat.hides ? {} : hair;

  const behind = [...(hat.back ?? []), ...crown, ...(hair.back ?? [])];
  const skin = [...skull(head), ...AGES[face.age], ...(style.engraved && !options.inkSaver ? [HATCHING] : [])];
  const mouth = [...(beard.under ?? []), ...MOUTHS[face.mouth], ...(beard.over ?? [])];
  const [worn, marks] = face.detail === 'hoops' ? [DETAILS.hoops, []] : [[], DETAILS[face.detail]];
  const features = [
    ...eyes.layers,
    ...NOSES[face.nose],
    ...(hair.front ?? []),
    ...top,
    ...worn,
    ...GLASSES[face.glasses],
    ...hat.front,
  ];
  const half = head.neck;
  const neck = [
    solid('skin', d`M${1 - half} 20V52L-22 56L2 80L24 56L${1 + half} 52V20z`),
    wash('shade', d`M${1 - half} 20V54Q2 ${62 + head.drop} ${1 + half} ${46 + head.drop}V20z`),
  ];
  const collar = [...COLLARS[face.collar], ...(style.engraved && !options.inkSaver ? [FOLDS] : [])];
  const built = (shapes: Shape[]): Shape => group({ y: 56 * (1 - head.build), scale: head.build }, shapes);
  const tilted = (shapes: Shape[]): Shape => group({ x: eyes.tilt * 0.6, turn: eyes.tilt }, shapes);
  const lowered = (shapes: Shape[]): Shape => group({ y: head.drop }, shapes);
  const held = options.small || face.prop === 'none' ? [] : [...PROPS[face.prop], ...HAND];
  return [
    tilted([contour([...behind, ...skin, ...features]), ...paint(behind)]),
    contour(neck),
    built([contour(collar)]),
    ...paint(neck),
    built(paint(collar)),
    tilted([
      path(`M33-8${head.jaw}`, { stroke: options.inkSaver ? BLACK : style.ink, weight: 2.6 }),
      ...paint([...skin, ...marks]),
      lowered(paint(mouth)),
      ...paint(features),
    ]),
    ...(held.length ? [group({ x: 56, y: 80, turn: 6, scale: 0.92 }, [contour(held), ...paint(held)])] : []),
  ];
}
