import type { HouseRules } from '../../../engine/rulebook.js';
import { defineWords } from '../../../i18n/catalogue.js';

export const clouHouseRuleWords = defineWords('clouHouseRule', {
  accuseAfterDisproof: 'Accuse after a shown card',
  accuseAfterDisproofText: 'After you are shown a card, you may still accuse before your turn ends.',
  suggestWhenSummoned: 'Suggest when summoned',
  suggestWhenSummonedText:
    "If another player's suggestion has moved your piece since your last turn, you may suggest in that room instead of moving.",
  noBoard: 'No board',
  noBoardText:
    'No dice and no walking. On your turn, either suggest any suspect, with anything, in any room, or accuse.',
  everyoneShows: 'Everyone shows',
  everyoneShowsText: 'A suggestion goes all the way round. In turn, every player with one of its cards shows you one.',
  faceDown: 'Face-down cards',
  faceDownText:
    'Before the deal, some of the mixed cards go face down, each in a different room. Enter by dice or passage to look at one alone, and leave it there. Nobody disproves with them. This needs the board.',
  faceDownCount: '{count, plural, one {# face-down card} other {# face-down cards}}',
  evenHands: 'Even hands',
  evenHandsText: 'Everyone gets the same number of cards. Any left over lie face up, and nobody disproves with them.',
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
  noBoard: { name: clouHouseRuleWords.noBoard(), text: clouHouseRuleWords.noBoardText() },
  everyoneShows: { name: clouHouseRuleWords.everyoneShows(), text: clouHouseRuleWords.everyoneShowsText() },
  faceDown: { name: clouHouseRuleWords.faceDown(), text: clouHouseRuleWords.faceDownText() },
  evenHands: { name: clouHouseRuleWords.evenHands(), text: clouHouseRuleWords.evenHandsText() },
} satisfies HouseRules;
