import { drawBoard } from '../../art/board/board.js';
import { mix } from '../../art/colour.js';
import { boardGeometry, CELL, cellCorner } from '../../art/geometry.js';
import { iconOutline } from '../../art/icon-set.js';
import { svgMarkup } from '../../art/svg.js';
import { squareName } from '../../board/board.js';
import { at } from '../../core/lists.js';
import type { Edition } from '../../edition/edition.js';
import { ART } from '../../games/registries/art.js';
import type { Findings } from '../findings.js';
import { html, Markup } from './html.js';

/** From pale to dark, so that it reads in greyscale too. */
const HEAT = ['#fffbe6', '#fed976', '#fd8d3c', '#d7301f', '#67001f'];

function heatColour(share: number): string {
  const along = share * (HEAT.length - 1);
  const stop = Math.min(Math.floor(along), HEAT.length - 2);
  return mix(at(HEAT, stop), at(HEAT, stop + 1), along - stop);
}

/** The board, with each square tinted by how often it was stepped on. */
export function heatMap(edition: Edition, { steps, games }: Findings): Markup {
  const { board, viewBox } = boardGeometry(edition);
  const busiest = Math.max(1, ...steps);
  const perGame = (count: number): string => `${(count / games).toFixed(2)} steps a game`;
  const tints = steps.map((count, cell) => {
    if (board.terrain[cell] !== 'square') return null;
    const { x, y } = cellCorner(board, cell);
    return html`<rect x="${x}" y="${y}" width="${CELL}" height="${CELL}" fill="${heatColour(count / busiest)}"><title>${squareName(board, cell)}: ${perGame(count)}</title></rect>`;
  });
  const label = `The board. Its busiest square is ${squareName(board, Math.max(0, steps.indexOf(busiest)))}.`;
  return html`<svg class="board" viewBox="${viewBox}" role="img" aria-label="${label}">
      ${new Markup(svgMarkup(drawBoard(ART[edition.game], edition, true), iconOutline))}
      <g class="heat">${tints}</g>
    </svg>
    <p class="key">Never <i style="background:linear-gradient(to right,${HEAT.join()})"></i> ${perGame(busiest)}</p>`;
}
