import { squareCell } from '../../board/board.js';
import { at } from '../../core/lists.js';
import type { GameLab } from '../registries/lab.js';
import type { ClouDeal } from './rules/types.js';

export const CLOU_LAB: GameLab = {
  endings: { solved: 'A right accusation', allWrong: 'Everyone accused wrongly' },
  lots: {
    start: { title: 'Wins by starting place', head: 'Door', note: 'Does it pay to start at one door?' },
    handSize: { title: 'Wins by hand size', head: 'Cards', note: 'Any extra cards go to those who play first.' },
  },
  rooms: ['Room', 'rooms'],
  killEvent: null,
  endingOf: (_, winner) => (winner === null ? 'allWrong' : 'solved'),
  lotsOf(deal: ClouDeal, board, seat) {
    const handSize = String(at(deal.hands, seat).length);
    if (!('starts' in deal)) return { start: 'No board', handSize };
    const square = at(deal.starts, seat);
    const room = at(board.rooms, at(board.roomAt, squareCell(board, square)));
    return { start: `${room} (${square})`, handSize };
  },
  shortcutTo: (event) => (event.type === 'passage' ? event.to : null),
};
