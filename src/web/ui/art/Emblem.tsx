import { type ReactElement, useCallback } from 'react';
import { boxAround, icon as iconShape, ORIGIN } from '../../../art/shapes.js';
import { type ArtProps, Drawing } from './Drawing.js';

const BOUNDS = boxAround(ORIGIN, 100);

/** An icon from the game-icons set, in the colour of the text around it. */
export function Emblem({ icon, size = 24, ...svg }: ArtProps & { icon: string; size?: number | string }): ReactElement {
  const draw = useCallback(() => [iconShape(icon, ORIGIN, BOUNDS.width, 'currentColor')], [icon]);
  return <Drawing bounds={BOUNDS} draw={draw} width={size} height={size} {...svg} />;
}
