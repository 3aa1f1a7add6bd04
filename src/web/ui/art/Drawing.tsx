import {
  createElement,
  memo,
  type ReactElement,
  Suspense,
  type SVGProps,
  useCallback,
  useEffect,
  useId,
  useSyncExternalStore,
} from 'react';
import type { Box, Group, Icon, Shape } from '../../../art/shapes.js';
import { attributesOf, lineOf, SVG_DEFAULTS, SVG_TAGS } from '../../../art/svg.js';
import type { GameName } from '../../../edition/edition.js';
import { usePaced } from '../pace.js';
import type { PerGame } from '../per-game.js';
import styles from './Drawing.module.css';
import { loadedIcon, loadIcon, onIconLoaded } from './icon-store.js';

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
  const content =
    shape.kind === 'group' ? shape.shapes.map(elementOf) : shape.kind === 'text' ? lineOf(shape) : undefined;
  return createElement(SVG_TAGS[shape.kind], { key, ...attributesOf(shape) }, content);
}

interface Drawn {
  /** Called again only when it is a different function. */
  readonly draw: () => readonly Shape[];
}

/** The lettering is part of the picture, so it is kept from screen readers, the pointer and the page's text styles. */
const Shapes = memo(function Shapes({ draw }: Drawn): ReactElement | null {
  // Only a first drawing may wait, so that no card lingers in another's place.
  if (!usePaced(true, false)) return null;
  return (
    <g className={styles.shapes} data-art aria-hidden {...SVG_DEFAULTS}>
      {draw().map(elementOf)}
    </g>
  );
});

export interface ArtProps extends Omit<SVGProps<SVGSVGElement>, 'x' | 'y'> {
  /** What a screen reader calls the picture. Without it the picture is decoration. */
  readonly label?: string;
}

type FrameProps = SVGProps<SVGSVGElement> & { label?: string; bounds: Box };

function Frame({ bounds, label, children, ...svg }: FrameProps): ReactElement {
  return (
    <svg
      viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
      role={label ? 'img' : undefined}
      aria-label={label}
      aria-hidden={label ? undefined : true}
      {...svg}
    >
      {children}
    </svg>
  );
}

export function Drawing({ draw, children, ...frame }: FrameProps & Drawn): ReactElement {
  return (
    <Frame {...frame}>
      <Shapes draw={draw} />
      {children}
    </Frame>
  );
}

interface FromGame<Part> {
  readonly parts: PerGame<Part>;
  readonly game: GameName;
  readonly draw: (part: Part) => readonly Shape[];
}

function GameShapes<Part>({ parts, game, draw }: FromGame<Part>): ReactElement {
  const part = parts.use(game);
  return <Shapes draw={useCallback(() => draw(part), [draw, part])} />;
}

/** Only the inside of the frame waits for the game's art, so nothing around it is hidden or moves. */
export function GameDrawing<Part>({
  parts,
  game,
  draw,
  children,
  ...frame
}: FrameProps & FromGame<Part>): ReactElement {
  return (
    <Frame {...frame}>
      <Suspense>
        <GameShapes parts={parts} game={game} draw={draw} />
      </Suspense>
      {children}
    </Frame>
  );
}
