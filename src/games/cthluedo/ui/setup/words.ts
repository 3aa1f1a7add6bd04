import { defineWords } from '../../../../i18n/catalogue.js';

export const cthluedoSetupWords = defineWords('cthluedoSetup', {
  written: 'As written',
  writtenHint:
    'The rulebook’s own game. Cultists can lurk in the streets for ever, and 88% of our bots’ games ended with no winner.',
  stars: 'The stars are right',
  starsHint: 'Our house rules. Nobody can lurk, everyone has a quarry and the gods grow less fussy, so someone wins.',
  wild: 'The wild hunt',
  wildHint: 'Our liveliest game. Scry for your Weapon, kill for it, and chant to call your quarry. The dead return.',
  fromRound: '{round, plural, =0 {Never} other {From round #}}',
  chantingHint: 'End a turn by naming a cultist. If you are still there a round later, they are drawn in.',
  afterRound: '{round, plural, =0 {Never} other {After round #}}',
  patienceHint: 'Then the Where need not match; after twice as long, nor the How.',
  dawn: 'Dawn breaks',
  dawnHint: 'The game then ends with no winner.',
  answerTime: 'Time to answer with a Power',
  answerTimeHint: 'Silence counts as a pass. A shared device is never timed.',
  noLimit: 'No limit',
});
