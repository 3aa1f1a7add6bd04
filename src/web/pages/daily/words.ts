import { defineWords } from '../../../i18n/catalogue.js';

// To "pin" a card is to state who holds it. `holder` is a witness's name, or the words "the envelope".

export const caseWords = defineWords('case', {
  /** 1 is the easiest. */
  grade: 'Grade {grade} of 7',
  begin: 'Begin',
  rule: 'Pin a card on its holder only when you can prove it. Each pin turns up a new statement. Fill the envelope to close the case.',
  holds: '{count, plural, one {# card} other {# cards}}',
  print: 'Print',
  allCases: 'All cases',
  lessonAgain: 'How to play',
  menu: 'Menu',
  testimony: 'Statements',
  isNew: 'New',
  usedUp: 'Used up.',
  toRead: 'Read this one.',
  cards: 'Cards',
  suspects: 'Suspects',
  weapons: 'Weapons',
  rooms: 'Rooms',
  holders: 'Who holds it',
  envelope: 'Envelope',
  pinnedCard: '{card}: held by {holder}',
  markedCard: '{card}: you crossed out {holders}',
  chooseCard: 'Choose a card whose holder you can prove.',
  chooseHolder: 'Pin <b>{card}</b> on its holder, or cross one out.',
  /** `name` is the holder's. */
  pin: 'Pin on {name}, {pinned} of {count} known',
  crossOut: 'Cross out {name}',
  proved: 'Proved: {holder} holds {card}.',
  /** `statement` is a whole sentence. */
  lead: 'Statement {number}, {speaker}: {statement}',
  refused: 'Not proved',
  objection: 'This deal fits every statement so far, and in it {holder} does not hold <b>{card}</b>.',
  thinkAgain: 'Think again',
  hint: 'Hint',
  whichCard: 'Which card?',
  why: 'Why?',
  read: 'Read {count, plural, one {statement} other {statements}} {numbers}, with your pins and the hand sizes in mind.',
  count: 'You need no statement. Count what is left in each hand, and in the envelope.',
  thisCard: 'You can prove who holds <b>{card}</b>.',
  /** Shown in a player's first case, until the first pin. × is the sign on the buttons that cross a holder out. */
  firstCase:
    'Your turn. Tap a statement for its plain meaning. The figures count the cards found in each hand, and × makes a pencil mark, which is never checked.',
  notKept: 'This browser will not store your progress, so it lasts only while this page is open.',
  cannotOpen: 'This case cannot be opened',
  noDay: 'The address names no day. A case’s address ends like this: 2027-01-04.',
  notYet: 'That case has not happened yet. Come back on {day}.',
  noGrade: 'The address names no grade from 1 to 7.',
});

export const closedWords = defineWords('caseClosed', {
  closed: 'Case closed',
  /** `time` is minutes and seconds. */
  result:
    'Solved in {time}, with {refused, plural, =0 {no refused pin} one {# refused pin} other {# refused pins}} and {hints, plural, =0 {no hint} one {# hint} other {# hints}}.',
  share: 'Share your result',
  shareLabel: 'Your result, which spoils nothing',
  copied: 'Copied. It spoils nothing.',
  another: 'Another case',
  tomorrow: 'The next daily case opens at midnight.',
});

export const caseLessonWords = defineWords('caseLesson', {
  title: 'How to solve a case',
  skip: 'Skip',
  first: '<b>1 of 3.</b> Witnesses never lie. Choose <b>{card}</b> below, then pin it on {holder}.',
  second:
    '<b>2 of 3.</b> That turned up a statement. It names two cards, and you know where one is. So who must hold <b>{card}</b>? Pin it there. A guess would be refused, even a lucky one.',
  third:
    '<b>3 of 3.</b> The envelope holds one card of each kind, and one weapon is left. Pin <b>{card}</b> there. In a real case, fill the envelope to win.',
});

export const casesWords = defineWords('cases', {
  title: 'Cases',
  lead: 'A new case every day, easiest on Monday and hardest on Sunday.',
  streak: 'Days running',
  solved: 'Cases solved',
  best: 'Best time',
  earlier: 'Earlier month',
  later: 'Later month',
  daySolved: '{day}: solved in {time}',
  dayBegun: '{day}: begun',
  endless: 'Endless cases',
  ownEndless: 'Cases from {title}',
  grade: 'Grade, from Monday’s to Sunday’s',
  newCase: 'Open a new case',
  ownEdition: 'Open an edition of your own, and its cards make the cases.',
  ownHint: 'A case’s link holds your cards, without their photos. A small cast makes only the easier grades.',
});

export const paperCaseWords = defineWords('paperCase', {
  back: 'Back to the case',
  rule: 'Every statement is true. The envelope holds one suspect, one weapon and one room. When you can prove who holds a card, look up that card’s lead, and no other. You never need to guess.',
  fold: 'Fold back here',
  leads: 'Leads',
  /** `statement` is a whole sentence. */
  says: '{speaker}: {statement}',
});
