import { defineWords } from '../../../../i18n/catalogue.js';

/** A move as one of a team proposes it: a short order, with no full stop. */
export const cthluedoProposalWords = defineWords('cthluedoProposal', {
  take: 'Take Weapon {number} from the pile',
  attack: 'Attack: {cultist}',
  /** To scry is to see from afar, by magic. */
  scry: 'Scry: {target}',
  chant: 'Chant for: {cultist}',
  pass: 'Pass',
  /** `play` is a Power, with what it is aimed at. */
  power: 'Play {play}',
});
