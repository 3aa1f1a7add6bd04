import { defineWords } from '../../../i18n/catalogue.js';

export const setupWords = defineWords('setup', {
  openEdition: 'Open an edition file',
  unplayable: '{file} cannot be played.\n{reason}',
  wayToPlay: 'Way to play',
  /** How long a game usually takes. It must fit on a small tile. */
  usualLength: '≈ {minutes, number} min',
  mixture: 'A mixture of house rules, chosen for this table.',
  more: 'More settings',
  /** Above the pieces to choose from. */
  playAs: 'Play as',
  taken: '{piece}, taken',
  level: '{level, select, gentle {Gentle} easy {Easy} medium {Medium} hard {Hard} other {Expert}}',
  botSpeed: 'Bot speed',
  slow: 'Slow',
  usual: 'Usual',
  quick: 'Quick',
  instant: 'Instant',
  mostHelp: 'Most help allowed',
  help: '{help, select, paper {Paper} ticks {Ticks} logic {Logic} other {Odds}}',
  helpHint:
    '{help, select, paper {A blank sheet: every mark is your own.} ticks {The notebook ticks off what you have seen.} logic {The notebook also works out what must be true.} other {The notebook also gives the odds, and hints when asked.}}',
  turnClock: 'Turn clock',
  turnClockHint: 'When it runs out, a bot makes a harmless move.',
  noClock: 'No clock',
  minutes: '{minutes, plural, one {# minute} other {# minutes}}',
  seconds: '{seconds, plural, one {# second} other {# seconds}}',
});
