import { defineWords } from '../../../../i18n/catalogue.js';

export const clouTableWords = defineWords('clouTable', {
  round: 'Round {round}',
  turn: 'Turn {turn}',
  rooms: 'Rooms',
  passage: 'Passage',
  passageKey: 'Take the secret passage',
  passageTo: 'Take the secret passage to {room}',
  /** Among the things in a room. */
  aPassage: 'a secret passage to {room}',
  aFaceDownCard: 'a face-down card',
  thisFaceDownCard: '{card}, face down',
  faceUp: 'Face up: {cards}.',
  faceDown: 'Seen face down: {cards}.',
  suggest: 'Suggest',
  accuse: 'Accuse',
  show: 'Show {card}',
  pastime: 'You are out, but you know the truth. Watch them hunt for it: you still show cards.',
  /** `place` is "in Studio A", or the like. */
  seat: '{whoIs, select, you {You ({piece}) are} other {{who} ({piece}) is}} {place}.',
  seatOut: '{whoIs, select, you {You ({piece}) are} other {{who} ({piece}) is}} out, and {place}.',
  cards: '{count, plural, one {# card} other {# cards}}',
  out: 'Out',
  /** After a name. */
  isOut: 'out',
  solution: 'solution',
  layFaceUp: 'Face up',
  layFaceDown: 'Face down',
  whoHeld: 'Who held what',
});

export const clouPromptWords = defineWords('clouPrompt', {
  rollPassageOrSuggest: 'Roll the dice, take the secret passage or make a suggestion.',
  rollOrPassage: 'Roll the dice or take the secret passage.',
  rollOrSuggest: 'Roll the dice or make a suggestion.',
  passageOrSuggest: 'Take the secret passage or make a suggestion.',
  passage: 'Take the secret passage.',
  suggestOrEnd: 'Make a suggestion or end your turn.',
  suggest: 'Make a suggestion.',
  accuseOrEnd: 'Accuse or end your turn.',
  accuse: 'Accuse.',
  walkingRule: 'Questions are asked in rooms. No exact throw is needed.',
  showingRule: 'Only the player who asked sees which card you show.',
  unanswered: 'Nobody could disprove it.',
  show: '{who} suggests {triple}. Show a card.',
  choosing: '{who} is choosing a card to show {toIs, select, you {you} other {{to}}}.',
});

export const clouNewsWords = defineWords('clouNews', {
  suggests: '{whoIs, select, you {You suggest} other {{who} suggests}}',
  wrong: 'A wrong accusation!',
  asksStamp: 'Asks',
  cannotStamp: 'No',
  choosingStamp: 'Hmm…',
  showsStamp: 'Shows',
  cannot: '{whoIs, select, you {You} other {{who}}} cannot',
  /** It must not say how many of the cards the player holds. */
  can: '{whoIs, select, you {You} other {{who}}} can disprove it…',
  shows: '{whoIs, select, you {You show} other {{who} shows}} a card',
  nobody: 'Nobody can disprove it!',
  /** In a recap. `who` suggested the three `cards`, and `by` showed one of them. */
  recapShown: '<b>{who}</b>: {cards}. {byIs, select, you {<b>You</b>} other {<b>{by}</b>}} showed.',
  recapUnshown: '<b>{who}</b>: {cards}. <b>Nobody</b> showed.',
  /** In a recap, after a suggestion that somebody has answered already. */
  recapShownToo: '{byIs, select, you {<b>You</b>} other {<b>{by}</b>}} showed too.',
  /** Over their cards, in the same order. */
  severalShowYou: '{players} show you',
  faceDownIn: 'Face down in {room}',
  showsYou: '{who} shows you',
  truth: 'You are out. The truth, for your eyes only',
});

export const clouPickerWords = defineWords('clouPicker', {
  suspect: 'Suspect',
  weapon: 'Weapon',
  room: 'Room',
  /** On a card. */
  yours: 'yours',
  seen: 'seen',
  suggestingRule: 'The next player who holds one of the three must show you a card.',
  everyoneShowsRule: 'Every player who holds one of the three must show you a card.',
  accusingRule: 'You get one try, and a wrong one puts you out.',
  suggestion: 'Make a suggestion',
  suggestIn: 'Suggest in {room}',
  suggest: 'Make the suggestion',
  chooseTwo: 'Choose a suspect and a weapon.',
  accusation: 'Make an accusation',
  continue: 'Continue',
  chooseThree: 'Choose a suspect, a weapon and a room.',
  sure: 'Accuse {suspect}, with {weapon}, in {room}?',
  yes: 'Yes, accuse',
  once: 'You may accuse only once. If you are right you win; if not, you are out.',
  held: 'You hold {card}, so this cannot be right.',
  lying: 'You have seen {card} lying on the table, so this cannot be right.',
  unseen:
    'Take care: nobody can show a face-down card, and you have yet to see {count, plural, one {one of them} other {# of them}}.',
  shown: 'You were shown {card}, so this cannot be right.',
});
