import type { BotMaker, Level } from '../../../bots/bot.js';
import { createEasyCthluedoBot } from './easy.js';
import { createExpert, createHunter } from './hunter.js';
import { createNovice, GENTLE, NAIVE, WATCHFUL } from './novice.js';

export const CTHLUEDO_BOTS: Readonly<Record<Level, BotMaker>> = {
  gentle: (seat) => createNovice(seat, GENTLE),
  easy: (seat) => (seat.setup.rules.chanting ? createNovice(seat, NAIVE) : createEasyCthluedoBot(seat)),
  medium: (seat) => (seat.setup.rules.chanting ? createNovice(seat, WATCHFUL) : createHunter(seat, false)),
  hard: (seat) => createHunter(seat, true),
  expert: createExpert,
};
