import type { ReactElement } from 'react';

const PATHS = {
  close: 'M6 6l12 12M18 6L6 18',
  undo: 'M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  check: 'M5 13l5 5L19 7',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  left: 'M15 6l-6 6 6 6',
  right: 'M9 6l6 6-6 6',
  menu: 'M4 7h16M4 12h16M4 17h16',
  people: 'M9 11a3 3 0 100-6 3 3 0 000 6zM3 20c0-8 12-8 12 0M16 5c4 0 4 6 0 6M18 15c2 1 3 2 3 5',
  bot: 'M5 9h14v10H5zM12 9V5M9 13v2M15 13v2M2 13v2M22 13v2',
  book: 'M12 6c-3-2-6-2-9-1v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  search: 'M10 16a6 6 0 100-12 6 6 0 000 12zM15 15l6 6',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  play: 'M8 5l11 7-11 7z',
  screen: 'M3 5h18v12H3zM8 21h8M12 17v4',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  die: 'M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
  ask: 'M8 8a4 4 0 116 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.01',
  exclaim: 'M12 4v10M12 19.5v.01',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12',
  silence: 'M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6',
  clock: 'M12 21a9 9 0 100-18 9 9 0 000 18zM12 7v5l3 2',
  globe: 'M12 21a9 9 0 100-18 9 9 0 000 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
} as const;

export type GlyphName = keyof typeof PATHS;

/** A small sign for a control. It is decoration: the control needs a name of its own. */
export function Glyph({ name }: { readonly name: GlyphName }): ReactElement {
  return (
    <svg className="glyph" data-glyph={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
