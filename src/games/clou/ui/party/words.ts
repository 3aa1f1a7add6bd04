import { defineWords } from '../../../../i18n/catalogue.js';

/** A move as one of a team proposes it: a short order, with no full stop. `cards` is a list of cards. */
export const clouProposalWords = defineWords('clouProposal', {
  passage: 'Take the secret passage',
  show: 'Show: {card}',
  suggest: 'Suggest: {cards}',
  accuse: 'Make our one accusation: {cards}',
});
