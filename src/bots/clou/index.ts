import type { BotMaker, Level } from '../bot.js';
import { createEasyClouBot } from './easy.js';

export const CLOU_BOTS: Readonly<Record<Level, BotMaker>> = {
  easy: createEasyClouBot,
  medium: createEasyClouBot,
  hard: createEasyClouBot,
};
