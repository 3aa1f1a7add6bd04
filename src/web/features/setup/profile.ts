import { LEVELS, type Level } from '../../../bots/bot.js';
import { LIMITS } from '../../../protocol/limits.js';
import { stored } from '../../ui/storage.js';

/** What this browser's owner chose last time, and will likely choose again. */
export const myName = stored({
  name: 'name',
  version: 1,
  fallback: '',
  read: (data) => (typeof data === 'string' ? data.slice(0, LIMITS.nameLength) : undefined),
});

export const myBotLevel = stored<Level>({
  name: 'bot-level',
  version: 1,
  fallback: 'gentle',
  read: (data) => LEVELS.find((level) => level === data),
});
