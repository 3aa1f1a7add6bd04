import type { GameArt } from '../../../art/game-art.js';
import { BOARD } from './board.js';
import { CARD_WORDS } from './card-words.js';
import { CARDS } from './cards.js';
import { PALETTE } from './palette.js';

export default { palette: PALETTE, board: BOARD, cards: CARDS, words: CARD_WORDS } satisfies GameArt;
