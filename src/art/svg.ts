import { ICON_SIDE, type IconOutlines, UNKNOWN_ICON } from './icons.js';
import { FONTS, RIGHT_TO_LEFT } from './lettering.js';
import type { Shape, Text } from './shapes.js';

type Attributes = Readonly<Record<string, string | number | undefined>>;

export const SVG_TAGS = { path: 'path', icon: 'path', text: 'text', photo: 'image', group: 'g' } as const;

/** Around every drawing. */
export const SVG_DEFAULTS = { strokeLinecap: 'round', strokeLinejoin: 'round' } as const;

/** Named as React names them. An icon's outline and a group's clip are left to the caller. */
export function attributesOf(shape: Shape): Attributes {
  switch (shape.kind) {
    case 'path': {
      const { d, fill = 'none', stroke, weight, dash, opacity } = shape;
      const opacities = { fillOpacity: opacity, strokeOpacity: opacity };
      return { d, fill, stroke, strokeWidth: weight, strokeDasharray: dash?.join(' '), ...opacities };
    }
    case 'icon': {
      const { x, y, size, fill } = shape;
      return { fill, transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / ICON_SIDE})` };
    }
    case 'text': {
      const { x, y, fill, anchor, size, face } = shape;
      const { family, weight, style } = FONTS[face];
      const fontFamily = `'${family}', '${FONTS.text.family}', sans-serif`;
      return { x, y, fill, textAnchor: anchor, fontSize: size, fontFamily, fontWeight: weight, fontStyle: style };
    }
    case 'photo': {
      const { uri, x, y, width, height } = shape;
      return { href: uri, x, y, width, height, preserveAspectRatio: 'xMidYMid slice' };
    }
    case 'group': {
      const { x = 0, y = 0, turn = 0, scale = 1 } = shape;
      return { transform: `translate(${x} ${y}) rotate(${turn}) scale(${scale})` };
    }
  }
}

/** A line runs the way of its first letter, as on paper. Setting `direction` instead would swap its anchors too. */
export function lineOf({ text }: Text): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

export function escaped(value: string | number): string {
  return String(value).replace(/[<>&"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

function element(tag: string, attributes: Attributes, content = ''): string {
  const spelt = (name: string): string =>
    name === 'preserveAspectRatio' ? name : name.replace(/[A-Z]/g, '-$&').toLowerCase();
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${spelt(name)}="${escaped(value)}"`,
  );
  return `<${tag}${written.join('')}>${content}</${tag}>`;
}

/** A drawing as a `<g>` element. `id` begins the ids of its clips, so it must differ between drawings in a document. */
export function svgMarkup(shapes: readonly Shape[], icons: IconOutlines, id = 'art'): string {
  let clips = 0;
  const write = (shape: Shape): string => {
    const [tag, attributes] = [SVG_TAGS[shape.kind], attributesOf(shape)];
    if (shape.kind === 'icon') return element(tag, { ...attributes, d: icons(shape.name) ?? UNKNOWN_ICON });
    if (shape.kind !== 'group') return element(tag, attributes, shape.kind === 'text' ? escaped(lineOf(shape)) : '');
    const content = shape.shapes.map(write).join('');
    if (shape.clip === undefined) return element(tag, attributes, content);
    const clipId = `${id}-${++clips}`;
    const clip = element('clipPath', { id: clipId }, element('path', { d: shape.clip }));
    return element(tag, { ...attributes, clipPath: `url(#${clipId})` }, clip + content);
  };
  return element('g', SVG_DEFAULTS, shapes.map(write).join(''));
}
