import { defineWords } from '../i18n/catalogue.js';
import { english } from '../i18n/format.js';

export const labCountWords = defineWords('labCount', {
  game: '{count, plural, one {# game} other {# games}}',
  round: '{count, plural, one {# round} other {# rounds}}',
  forfeit: '{count, plural, one {# forfeit} other {# forfeits}}',
  record: '{count, plural, one {# record} other {# records}}',
});

export function counted(count: number, noun: keyof typeof labCountWords): string {
  return english(labCountWords[noun]({ count }));
}
