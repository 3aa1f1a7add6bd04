import { defineWords } from '../../../i18n/catalogue.js';

export const roomWords = defineWords('room', {
  opening: 'Opening the table…',
  gone: 'This table is not here',
  startGame: 'Start a game',
  joinWithCode: 'Join with a code',
  news: 'Table news',
  reconnecting: 'Reconnecting… Your game is saved and will carry on by itself.',
  sending: 'Sending…',
  stillSending: 'Still sending. There is no need to tap again.',
  tryingAgain: 'Trying again…',
  /** This and the next stand before the table’s code. */
  code: 'Code',
  watching: 'Watching',
  /** This and the next are the tab’s title. */
  yourTurn: '● Your turn · {title}',
  theirTurn: '● {who}’s turn · {title}',
  timeLeft: 'Time left',
  closed: 'This game reached the limit on moves, so it was closed with no winner.',
  playingOut: 'The bots are playing the game out. The reveal is a moment away…',
  lostSeat:
    'Your seat was given a new link or taken by the host, so you are watching. To play again, ask the host to open the menu, press Re-invite under your name and send you the link.',
  onlooker: 'You are watching. Lost your seat? Ask the host to open the menu and press Re-invite under your name.',
  soloOnlooker:
    'You are watching. To play here, open this game in the browser where it began, then its menu, then Move to another device.',
  movedAway: '{who} was moved off this device, but is not playing on any other.',
  playHere: 'Play here again',
  /** `players` is a list of names. */
  stillWaiting: 'Still waiting for {players}.',
  hurry: 'Give them {seconds} seconds',
  hurried: 'Still there? Unless you move, a bot takes your seat until you are back.',
  finishTitle: 'Let a bot finish?',
  finishText:
    'A bot plays on in your place, and if it wins, the win is its own. If nobody else is playing, the game goes straight to its end.',
  finishNow: 'Let it finish',
  cancel: 'Cancel',
  botPlaysFor: '{whoIs, select, you {A bot is playing for you.} other {A bot is playing for {who}.}}',
  awaited: '{who} is away, and the table is waiting.',
  letBotPlay: 'Let a bot play for {who}',
  botWillMove: 'When time runs out, a bot moves for you.',
  willPass: 'When time runs out, you pass.',
  /** `count` is how many people play on this device. */
  finish: '{count, plural, =1 {Let a bot finish for me} other {Let a bot finish for us}}',
  onlookers: 'Onlookers and big screen',
  letWatch: 'Let others watch',
  chime: 'Chime when it is my turn',
  leave: 'Leave for now',
  home: 'Home',
  /** Opens a menu of what else can be done after a game. */
  more: 'More',
  changeTable: 'Change players or rules',
  review: 'Review the game',
  download: 'Download the record',
  stay: 'Stay here: if {who} starts a rematch, you will be taken to it.',
  chat: 'Chat',
  messages: 'Messages',
  silence: 'Nobody has said anything. Yet.',
  said: '{name}: {text}',
  /** Before what that player wrote. */
  saidBy: '{name}:',
  saidToTeam: '{name}, to the team:',
  muted: 'The host has muted you.',
  playersOnly: 'Only the players can write here.',
  speaker: 'Speaker',
  message: 'Message',
  saySomething: 'Say something',
  send: 'Send',
});
