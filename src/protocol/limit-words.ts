import { defineWords } from '../i18n/catalogue.js';

export const excessWords = defineWords('excess', {
  requests: 'Too many requests have come from your address.',
  tables: 'Too many tables have been made from your address.',
  editionKilobytes: 'Too many editions have come from your address.',
  wrongCodes: 'Too many wrong codes have been tried from your address.',
  chat: 'Too many chat messages have come from your address.',
  guestChat: 'You are writing or reacting too fast.',
});

export const retryWords = defineWords('retry', {
  inSeconds: 'Try again in {seconds} s.',
  inMinutes: 'Try again in {minutes, plural, one {# minute} other {# minutes}}.',
});
