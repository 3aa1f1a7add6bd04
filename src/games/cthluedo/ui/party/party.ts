import { card } from '../../../../i18n/message.js';
import { type GameParty, tellWalkProposal } from '../../../../web/features/party/game-party.js';
import type { CthluedoSeatMove } from '../../rules/types.js';
import { tellPower } from '../../rules/wording.js';
import { cthluedoProposalWords } from './words.js';

const party: GameParty<CthluedoSeatMove> = {
  tellProposal(setup, move) {
    switch (move.type) {
      case 'take':
        return cthluedoProposalWords.take({ number: move.index + 1 });
      case 'attack':
        return cthluedoProposalWords.attack({ cultist: card(move.cultist) });
      case 'scry':
        return cthluedoProposalWords.scry({ target: card(move.target) });
      case 'chant':
        return cthluedoProposalWords.chant({ cultist: card(move.cultist) });
      case 'pass':
        return cthluedoProposalWords.pass();
      case 'power':
        return cthluedoProposalWords.power({ play: tellPower(move) });
      default:
        return tellWalkProposal(setup, move);
    }
  },
};
export default party;
