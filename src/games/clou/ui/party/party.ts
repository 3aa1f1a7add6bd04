import { card, list } from '../../../../i18n/message.js';
import { type GameParty, tellWalkProposal } from '../../../../web/features/party/game-party.js';
import type { ClouSeatMove } from '../../rules/types.js';
import { clouProposalWords } from './words.js';

const party: GameParty<ClouSeatMove> = {
  tellProposal(setup, move) {
    switch (move.type) {
      case 'passage':
        return clouProposalWords.passage();
      case 'show':
        return clouProposalWords.show({ card: card(move.card) });
      case 'suggest':
      case 'accuse': {
        const named = [move.suspect, move.weapon, move.room ?? []].flat();
        return clouProposalWords[move.type]({ cards: list(named.map(card), 'commas') });
      }
      default:
        return tellWalkProposal(setup, move);
    }
  },
};
export default party;
