import { poolOfLight, slabs } from '../../../art/board/ground.js';
import { mix } from '../../../art/colour.js';
import type { BoardStyle } from '../../../art/game-art.js';
import { CELL, outlineOf } from '../../../art/geometry.js';
import { fitted } from '../../../art/lettering.js';
import { bars, oval, rect } from '../../../art/outlines.js';
import { LIBRARY, LOUNGE, OFFICE, PARLOUR, STORE } from '../../../art/scenery/scenes.js';
import { group, type Point, path, type Shape } from '../../../art/shapes.js';
import type { Theme } from '../../../art/theme.js';
import type { Board } from '../../../board/board.js';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { card } from '../../../i18n/message.js';
import { CHALK_OUTLINE, clapperStick, EMPTY_STAND, tape } from './motifs.js';
import { clouArtWords } from './words.js';

/** The centre is drawn around the origin, this wide, and then scaled to fit. */
const SIDE = 160;

/** A slate with the scene of the crime chalked on it. */
function drawSlate(edition: Edition, theme: Theme): Shape[] {
  const chalk = theme.onGround;
  const { victim, missing } = edition;
  const caption = t(
    missing
      ? clouArtWords.whoTookIt()
      : victim
        ? clouArtWords.whoKilled({ victim: card(victim) })
        : clouArtWords.questions(),
  );
  const body = [
    path(oval(-46, -4, 22, 12) + oval(-72, 8, 4, 3), { fill: theme.inkSaver ? theme.paper : theme.blood }),
    path(CHALK_OUTLINE, { fill: theme.ground, stroke: chalk, weight: 3 }),
  ];
  return [
    ...clapperStick({ x: -76, y: -76, width: 152, height: 13 }, 1, theme),
    ...clapperStick({ x: -76, y: -63, width: 152, height: 13 }, -1, theme),
    ...fitted(
      edition.title,
      { x: -70, y: -49, width: 140, height: 47 },
      { face: theme.face, size: 42, fill: theme.accent },
    ),
    path('M-72 0h144M-72 54h144', { stroke: chalk, weight: 1, opacity: 0.6 }),
    group({ y: missing ? 27 : 30, scale: 0.6 }, missing ? [path(EMPTY_STAND, { stroke: chalk, weight: 4 })] : body),
    ...fitted(caption, { x: -72, y: 56, width: 144, height: 19 }, { face: 'italic', size: 12, fill: chalk }),
  ];
}

function hazardStripes(cells: readonly Point[], { width, height }: Board, theme: Theme): Shape[] {
  const outline = outlineOf(cells);
  const stripes = bars({ x: 0, y: 0, width: (width + height) * CELL, height: height * CELL }, 28, -height * CELL);
  return [
    group({ clip: outline }, [
      path(stripes, { fill: mix(theme.accent, theme.ink, 0.3) }),
      path(outline, { stroke: theme.ink, weight: 9 }),
    ]),
  ];
}

/** A film studio, bordered with sprocket holes and labelled with gaffer tape. */
export const BOARD: BoardStyle = {
  paving: (squares, board, theme) => [...slabs(squares, 2, 0.24, theme), ...poolOfLight(board, theme.paper)],
  obstacles: hazardStripes,
  ornament: ({ x, y }) => rect(x - 4.5, y - 4.5, 9, 9, 2),
  ornamentColour: 'onGround',
  centre: (edition, { floor, middle }, theme) => [
    group({ ...middle, scale: (Math.min(floor.width, floor.height) - 4) / SIDE }, drawSlate(edition, theme)),
  ],
  nameplate: tape,
  anyRoom: [LOUNGE, LIBRARY, OFFICE, PARLOUR, STORE],
};
