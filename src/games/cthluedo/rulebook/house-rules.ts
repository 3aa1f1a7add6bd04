import type { HouseRule, HouseRules } from '../../../engine/rulebook.js';
import { defineWords } from '../../../i18n/catalogue.js';
import { THE_STARS_ARE_RIGHT, THE_WILD_HUNT } from '../rules/types.js';

export const cthluedoHouseRuleWords = defineWords('cthluedoHouseRule', {
  restless: 'Restless',
  restlessText: 'If your throw can reach a location, you must enter one.',
  newQuarry: 'New quarry',
  newQuarryText:
    'If your quarry is dead, or is your own cultist, you draw a new one from the other living cultists. The last cultist alive wins.',
  impatientGods: 'Impatient gods',
  impatientGodsText:
    'After an agreed number of rounds (usually {rounds}) the Where need not match, and after twice as many nor need the How.',
  /** To scry is to see from afar, by magic. */
  scrying: 'Scrying',
  scryingText:
    "After entering a location by your throw, you may end your turn by looking at the cards in any one location, or at another living cultist's Who and Weapon. Weird Sight also shows the cards in every location.",
  chanting: 'Chanting',
  chantingRule:
    'The moon rises in round {round}. From then on, after entering a location by your throw, you may end your turn by chanting for another living cultist. If you are still there when your next turn begins, they are drawn in. Uncanny Summons can be played only in answer to an attack.',
  revenants: 'Revenants',
  revenantsText:
    "The dead rise in the centre as their next turn begins, and play it. They remain their hunter's quarry, and nobody wins by being the last alive. Not Dead raises you where you fell, and you may take a card there.",
  spoils: 'Spoils',
  spoilsText:
    "After a killing that does not win, you take the victim's Weapon and leave your own, unless Not Dead is played at once.",
});

type WildRule = 'scrying' | 'chanting' | 'revenants' | 'spoils';

export const HOUSE_RULES = {
  restless: { name: cthluedoHouseRuleWords.restless(), text: cthluedoHouseRuleWords.restlessText() },
  newQuarry: { name: cthluedoHouseRuleWords.newQuarry(), text: cthluedoHouseRuleWords.newQuarryText() },
  impatientGods: {
    name: cthluedoHouseRuleWords.impatientGods(),
    text: cthluedoHouseRuleWords.impatientGodsText({ rounds: THE_STARS_ARE_RIGHT.impatientGods }),
  },
} satisfies HouseRules;

export function wildRules(moonrise: number = THE_WILD_HUNT.chanting): Record<WildRule, HouseRule> {
  return {
    scrying: { name: cthluedoHouseRuleWords.scrying(), text: cthluedoHouseRuleWords.scryingText() },
    chanting: {
      name: cthluedoHouseRuleWords.chanting(),
      text: cthluedoHouseRuleWords.chantingRule({ round: moonrise }),
    },
    revenants: { name: cthluedoHouseRuleWords.revenants(), text: cthluedoHouseRuleWords.revenantsText() },
    spoils: { name: cthluedoHouseRuleWords.spoils(), text: cthluedoHouseRuleWords.spoilsText() },
  };
}
