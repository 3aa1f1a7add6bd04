import type { BotMaker, Level } from '../bot.js';
import { createEasyCthluedoBot } from './easy.js';

export const CTHLUEDO_BOTS: Readonly<Record<Level, BotMaker>> = {
  easy: createEasyCthluedoBot,
  medium: createEasyCthluedoBot,
  hard: createEasyCthluedoBot,
};
