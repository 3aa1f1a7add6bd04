import { defineWords } from '../../../../i18n/catalogue.js';

export const slowWords = defineWords('slow', {
  /** A game played over days, a turn whenever one has time. */
  slowGame: 'Slow game',
  slowHint: 'Hours or days for each turn. Nobody needs to be here at the same time.',
  adjourn: 'Adjourn: go on as a slow game',
  hours: '{hours, plural, one {# hour} other {# hours}}',
  days: '{days, plural, one {# day} other {# days}}',
  goesOn: 'You can leave. The game goes on.',
  /** A button, and the title of what it opens: notifications and standing orders. */
  whileAway: 'While I am away',
  answered: 'Your answer is in. It is held a little, so that its timing tells nothing.',
  ordered: 'Your standing order will answer, unless you do first.',
  hurry: 'Give them one more day',
  movedAway: '{who} was moved off this device.',
  recap: 'Since your last visit',
  carryOn: 'Carry on',
  /** Instructions that answer for a player who is away. */
  orders: 'Standing orders',
  ordersFor: 'Standing orders for {who}',
  ordersHint: 'Every answer is held for a while, so the others cannot tell an order from an answer given by hand.',
  showForMe: 'Show a card for me',
  showHint: 'When you must show a card, the highest on your list that fits is shown.',
  ranking: 'Cards, the first to be shown at the top',
  sooner: 'Show {card} sooner',
  later: 'Show {card} later',
  sharedDevice: 'Orders about cards need a device of your own, since they show your hand.',
  push: 'Notify me when it is my turn',
  pushHint: 'Once a turn, and again before your time runs out. It never names a card.',
  needsHttps:
    'Notifications need an https address, and this page is on plain http. Whoever runs the server can get one with --tunnel.',
  needsInstall:
    'On an iPhone or iPad, notifications need this page on the Home Screen (iOS 16.4 or later). Press Share, then Add to Home Screen. Bring your seat there with Move to another device, in the menu.',
  unsupported: 'This browser has no notifications here. A private window often has none.',
  blocked: 'Notifications are not allowed for this site. Allow them in the browser’s site settings, then try again.',
  failed: 'The browser could not reach its notification service. Try again later, or in another browser.',
});
