import type { BotMaker, Level } from '../../../bots/bot.js';
import type { DetectiveMaker } from './detective.js';
import { easyDetective } from './easy.js';
import { expertDetective } from './expert/expert.js';
import { gentleDetective } from './gentle.js';
import { hardDetective } from './hard/hard.js';
import { mediumDetective } from './medium.js';
import { ClouPlayer } from './player.js';
import { planningWayfinder, straightWayfinder } from './wayfinding.js';

export const DETECTIVES: Readonly<Record<Level, DetectiveMaker>> = {
  gentle: gentleDetective,
  easy: easyDetective,
  medium: mediumDetective,
  hard: hardDetective,
  expert: expertDetective,
};

/** The better the bot, the less it gives up for its style. */
export const CLOU_BOTS: Readonly<Record<Level, BotMaker>> = {
  gentle: (seat) => new ClouPlayer(seat, DETECTIVES.gentle, straightWayfinder, 1.1),
  easy: (seat) => new ClouPlayer(seat, DETECTIVES.easy, straightWayfinder, 0.5),
  medium: (seat) => new ClouPlayer(seat, DETECTIVES.medium, planningWayfinder, 0.2),
  hard: (seat) => new ClouPlayer(seat, DETECTIVES.hard, planningWayfinder, 0.08),
  expert: (seat) => new ClouPlayer(seat, DETECTIVES.expert, planningWayfinder, 0.03),
};
