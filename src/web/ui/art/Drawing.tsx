import { createElement, memo, type ReactElement, type SVGProps, useEffect, useId, useSyncExternalStore } from 'react';
import type { Box, Group, Icon, Shape } from '../../../art/shapes.js';
import { attributesOf, SVG_DEFAULTS, SVG_TAGS } from '../../../art/svg.js';
import { loadedIcon, loadIcon, onIconLoaded } from './icon-store.js';
import './Drawing.css';

function IconShape({ icon }: { icon: Icon }): ReactElement {
  const outline = useSyncExternalStore(onIconLoaded, () => loadedIcon(icon.name));
  useEffect(() => void loadIcon(icon.name), [icon.name]);
  return <path {...attributesOf(icon)} d={outline} />;
}

function ClippedGroup({ group }: { group: Group }): ReactElement {
  const id = useId();
  return (
    <g {...attributesOf(group)} clipPath={`url(#${id})`}>
      <clipPath id={id}>
        <path d={group.clip} />
      </clipPath>
      {group.shapes.map(elementOf)}
    </g>
  );
}

function elementOf(shape: Shape, key: number): ReactElement {
  if (shape.kind === 'icon') return <IconShape key={key} icon={shape} />;
  if (shape.kind === 'group' && shape.clip !== undefined) return <ClippedGroup key={key} group={shape} />;
  const content = shape.kind === 'group' ? shape.shapes.map(elementOf) : shape.kind === 'text' ? shape.text : undefined;
  return createElement(SVG_TAGS[shape.kind], { key, ...attributesOf(shape) }, content);
}

/** The lettering is part of the picture, so it is kept from screen readers, the pointer and the page's text styles. */
const Shapes = memo(({ shapes }: { shapes: readonly Shape[] }) => (
  <g className="art-shapes" aria-hidden {...SVG_DEFAULTS}>
    {shapes.map(elementOf)}
  </g>
));

export interface ArtProps extends Omit<SVGProps<SVGSVGElement>, 'x' | 'y'> {
  /** What a screen reader calls the picture. Without it the picture is decoration. */
  readonly label?: string;
}

type DrawingProps = SVGProps<SVGSVGElement> & { label?: string; bounds: Box; shapes: readonly Shape[] };

export function Drawing({ bounds, shapes, label, children, ...svg }: DrawingProps): ReactElement {
  return (
    <svg
      viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
      role={label ? 'img' : undefined}
      aria-label={label}
      aria-hidden={label ? undefined : true}
      {...svg}
    >
      <Shapes shapes={shapes} />
      {children}
    </svg>
  );
}
