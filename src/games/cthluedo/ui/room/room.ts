import { card } from '../../../../i18n/message.js';
import type { GameRoom } from '../../../../web/features/game/game-room.js';
import type { CthluedoEvent } from '../../rules/types.js';
import { tellEvent } from '../../rules/wording.js';
import { cthluedoRoomWords } from './words.js';

export default {
  tellEvent: (setup, event) => tellEvent(setup, event as CthluedoEvent),
  tellsSecret(event, seat) {
    switch (event.type) {
      case 'took':
      case 'glimpsed':
      case 'scried':
      case 'decreed':
        return event.seat === seat;
      case 'stole':
      case 'misaligned':
      case 'exchanged':
        return event.seat === seat || event.other === seat;
      default:
        return false;
    }
  },
  privateAnswer: (view) =>
    view.game === 'cthluedo' && view.question && view.question.kind !== 'take' ? 'question' : null,
  describeAnswer(_setup, view, players) {
    const { question, attacked } = view.game === 'cthluedo' ? view : { question: null, attacked: null };
    if (question?.kind === 'negate')
      return cthluedoRoomWords.mayNegate({ power: card(question.announced.power), players });
    if (question?.kind === 'react' && attacked) return cthluedoRoomWords.mayReact({ piece: card(attacked), players });
    return cthluedoRoomWords.mayRise({ players });
  },
  isSecretOption: ({ type }) => type === 'power',
  holdsBots: true,
  alwaysPassHint: cthluedoRoomWords.alwaysPassHint(),
} satisfies GameRoom;
