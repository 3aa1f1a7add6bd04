import { defineWords } from '../../../../i18n/catalogue.js';

export const raceWords = defineWords('race', {
  turn: 'Turn {turn}',
  won: '{who} won. It was {solution}.',
  nobodyWon: 'Nobody won. It was {solution}.',
  solution: 'The solution',
  playerOut: '{who}, out',
  working: 'Counting the possible deals…',
  failed: 'This could not be worked out. Reload the page to try again.',

  title: 'The race for the solution',
  lead: 'Each player’s chance of naming the solution, with a flawless notebook and the best guess that it allowed.',
  estimates: 'This deck is so large that some chances are estimates.',
  chart: 'A chart of each player’s chance by turn. The table after it has the figures.',
  /** Marks on the chart's axes. */
  axisDeal: 'Deal',
  axisChance: '{chance, number, ::percent .#}',
  asTable: 'The same as a table',
  table: 'Chances by turn',
  /** Heads a column of "The deal", "Turn 1" and so on. */
  after: 'After',
  deal: 'The deal',
  out: 'out',

  known: 'When each could have known',
  knewAtDeal: 'Had all the evidence after <jump>the deal</jump>',
  knew: 'Had all the evidence after <jump>turn {turn}</jump>',
  reasons: 'The reasons, from what {who} knew:',
  why: 'Why {card}?',
  guessedWrong: 'Accused without proof, and was wrong.',
  guessedRight: 'Accused without proof, and was right.',
  noProof: 'Had no proof by the end.',
  lastChance: 'The best guess then had a chance of {chance}.',

  suggestions: 'Your suggestions',
  /** Labels a choice of player. */
  youAre: 'You are',
  noSuggestions: 'You made no suggestion in this game.',
  nothingNew: 'It proved nothing new.',
  guess: 'Your best guess: {before} before, {after} after.',
  nothingToLearn: 'No suggestion within your reach could have told you more about the solution.',
  asGood: 'As good as any suggestion within your reach.',
  better: 'Better: {suggestion}',
  share: 'Yours could be expected to reveal {share} as much as this one.',
  accuracy: 'Accuracy',
  accuracyMethod: 'How much each player’s suggestions could be expected to reveal, against the best within reach.',
  accuracyFigure: '{accuracy, number, ::percent precision-integer}',
  unrated: 'Nothing to judge',
});
