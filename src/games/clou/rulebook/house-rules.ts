import type { HouseRules } from '../../../engine/rulebook.js';
import { defineWords } from '../../../i18n/catalogue.js';

export const clouHouseRuleWords = defineWords('clouHouseRule', {
  accuseAfterDisproof: 'Accuse after a shown card',
  accuseAfterDisproofText: 'After you are shown a card, you may still accuse before your turn ends.',
  suggestWhenSummoned: 'Suggest when summoned',
  suggestWhenSummonedText:
    "If another player's suggestion has moved your piece since your last turn, you may suggest in that room instead of moving.",
});

export const HOUSE_RULES = {
  accuseAfterDisproof: {
    name: clouHouseRuleWords.accuseAfterDisproof(),
    text: clouHouseRuleWords.accuseAfterDisproofText(),
  },
  suggestWhenSummoned: {
    name: clouHouseRuleWords.suggestWhenSummoned(),
    text: clouHouseRuleWords.suggestWhenSummonedText(),
  },
} satisfies HouseRules;
