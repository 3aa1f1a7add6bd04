import { defineWords } from '../../i18n/catalogue.js';

export const packedWords = defineWords('packed', {
  damaged: 'This link is damaged. It may have been cut short on the way: ask for it again, or for the file.',
  tooLarge: 'This link holds more than {megabytes, number} MB, which is too much to open.',
});
