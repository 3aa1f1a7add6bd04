import { defineWords } from '../../../i18n/catalogue.js';

export const planWords = defineWords('partyPlan', {
  form: 'Form of party',
  formName: '{form, select, teams {Teams} audience {Audience} other {Tournament}}',
  /** `name` is the name of a form of party. */
  suggested: '{name} (suggested for {guests, plural, one {# guest} other {# guests}})',
  formText:
    '{form, select, teams {One game. Each team shares a hand, a notebook and a chat, and its captain confirms the moves.} audience {A few play, and the rest react and race to guess the ending. Good when people drift in and out.} other {Everyone plays, at several tables at once, for points and a podium.}}',
  seats: '{form, select, teams {Teams} audience {Players} other {Seats at each table}}',
  seatsHint: 'Bots take any empty seat.',
  rounds: 'Rounds',
  minutes: 'Minutes in a round',
  minutesHint: 'At the bell, bots play out any unfinished game from what each player knew.',
});

/** A move as one of a team proposes it: a short order, with no full stop. */
export const proposalWords = defineWords('proposal', {
  roll: 'Throw the dice',
  end: 'End the turn',
  enter: 'Enter: {room}',
  walk: 'Walk to {square}',
});
