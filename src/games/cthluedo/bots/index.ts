import type { BotMaker, Level } from '../../../bots/bot.js';
import { createEasyCthluedoBot } from './easy.js';
import { createHunter } from './hunter.js';

export const CTHLUEDO_BOTS: Readonly<Record<Level, BotMaker>> = {
  easy: createEasyCthluedoBot,
  medium: (seat) => createHunter(seat, false),
  hard: (seat) => createHunter(seat, true),
};
