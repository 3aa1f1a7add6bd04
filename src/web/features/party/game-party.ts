import { boardOf } from '../../../board/board.js';
import type { Setup } from '../../../engine/setup.js';
import type { EndMove, RollMove, WalkMove } from '../../../engine/walk-moves.js';
import type { SeatMove } from '../../../games/registries/types.js';
import { card, type Message } from '../../../i18n/message.js';
import { tellSquare } from '../table/actions/destinations.js';
import { proposalWords } from './words.js';

/** What a party's screens ask of a game. */
export interface GameParty<Move = SeatMove> {
  tellProposal(setup: Setup, move: Move): Message;
}

export function tellWalkProposal({ edition }: Setup, move: RollMove | EndMove | WalkMove): Message {
  if (move.type !== 'move') return proposalWords[move.type]();
  if ('room' in move) return proposalWords.enter({ room: card(move.room) });
  return proposalWords.walk({ square: tellSquare(boardOf(edition), move.square) });
}
