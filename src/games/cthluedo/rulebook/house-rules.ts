import type { HouseRules } from '../../../engine/rulebook.js';
import { defineWords } from '../../../i18n/catalogue.js';
import { THE_STARS_ARE_RIGHT } from '../rules/types.js';

export const cthluedoHouseRuleWords = defineWords('cthluedoHouseRule', {
  restless: 'Restless',
  restlessText: 'If your throw can reach a location, you must enter one.',
  newQuarry: 'New quarry',
  newQuarryText:
    'If your quarry is dead, or is your own cultist, you draw a new one from the other living cultists. The last cultist alive wins.',
  impatientGods: 'Impatient gods',
  impatientGodsText:
    'After an agreed number of rounds (usually {rounds}) the Where need not match, and after twice as many nor need the How.',
});

export const HOUSE_RULES = {
  restless: { name: cthluedoHouseRuleWords.restless(), text: cthluedoHouseRuleWords.restlessText() },
  newQuarry: { name: cthluedoHouseRuleWords.newQuarry(), text: cthluedoHouseRuleWords.newQuarryText() },
  impatientGods: {
    name: cthluedoHouseRuleWords.impatientGods(),
    text: cthluedoHouseRuleWords.impatientGodsText({ rounds: THE_STARS_ARE_RIGHT.impatientGods }),
  },
} satisfies HouseRules;
