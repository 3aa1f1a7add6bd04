import type { BotMaker, Level } from '../../../bots/bot.js';
import type { DetectiveMaker } from './detective.js';
import { easyDetective } from './easy.js';
import { hardDetective } from './hard/hard.js';
import { mediumDetective } from './medium.js';
import { ClouPlayer } from './player.js';
import { planningWayfinder, straightWayfinder } from './wayfinding.js';

export const DETECTIVES: Readonly<Record<Level, DetectiveMaker>> = {
  easy: easyDetective,
  medium: mediumDetective,
  hard: hardDetective,
};

export const CLOU_BOTS: Readonly<Record<Level, BotMaker>> = {
  easy: (seat) => new ClouPlayer(seat, easyDetective, straightWayfinder),
  medium: (seat) => new ClouPlayer(seat, mediumDetective, planningWayfinder),
  hard: (seat) => new ClouPlayer(seat, hardDetective, planningWayfinder),
};
