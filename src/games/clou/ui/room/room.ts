import { player } from '../../../../engine/players.js';
import type { GameRoom } from '../../../../web/features/game/game-room.js';
import type { ClouEvent } from '../../rules/types.js';
import { tellEvent } from '../../rules/wording.js';
import { clouRoomWords } from './words.js';

export default {
  tellEvent: (setup, event) => tellEvent(setup, event as ClouEvent),
  tellsSecret: (event, seat) => (event.type === 'showed' ? event.to === seat : event.type === 'sawSolution'),
  privateAnswer: ({ phase }) => (phase === 'show' ? 'show' : null),
  describeAnswer: (setup, { turn }, who) => clouRoomWords.mustShow({ who, asker: player(setup, turn) }),
  coversActions: ({ phase }) => phase === 'suggest',
  holdsBots: false,
} satisfies GameRoom;
