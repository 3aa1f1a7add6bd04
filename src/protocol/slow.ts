import type { Option, SeatMove } from '../games/registries/types.js';
import { defineWords } from '../i18n/catalogue.js';
import { PATIENCE_MS, WARNING_MS } from './limits.js';
import type { Own, Settings, Stage } from './table.js';

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** In seconds. */
export const LONGEST_CLOCK = { live: HOUR, slow: 14 * DAY } as const;

/** How long the table must have waited for someone before another player may hurry them. */
export function patienceMs({ slow }: Settings): number {
  return slow ? DAY * 1000 : PATIENCE_MS;
}

/** How long someone has to answer, when hurried or asked for the host's role. */
export function warningMs({ slow }: Settings): number {
  return slow ? DAY * 1000 : WARNING_MS;
}

/** A slow game needs nobody present, so it keeps no attendance, which would tell who answered by hand. */
export function runsUnattended({ settings, stage }: { readonly settings: Settings; readonly stage: Stage }): boolean {
  return settings.slow === true && stage === 'playing';
}

/** Where a browser takes Web Push, and in which language. */
export interface Subscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
  readonly language: string;
}

export const slowRefusalWords = defineWords('slowRefusal', {
  longClock: 'Only a slow table can have a clock of more than an hour.',
  needsServer: 'A slow game needs a server, which keeps the time while everyone is away.',
  notAtParty: 'A party cannot be a slow game.',
  onlySlow: 'That is only for slow games.',
  notInHand: 'A standing order can name only the cards in your hand.',
  keepsSeat: 'In a slow game {name} keeps the seat while away. After a day of waiting you can ask them to move on.',
  nobodyToHurry: 'Nobody has kept the table waiting for a day.',
  unknownPushService:
    'This server does not send to your browser’s notification service, {host}. Whoever runs it can allow that with --push-host.',
});

/** Lines in the table's chat. They are stored, so their codes and placeholders never change. */
export const slowNewsWords = defineWords('slowNews', {
  adjourned: 'This is now a slow game. Leave when you like: it goes on while you are away.',
  resumed: 'This is a live game again.',
});

/** Notifications on a phone's lock screen, under the game's title. */
export const pushWords = defineWords('push', {
  turn: '{name}, it is your turn.',
  answer: '{name}, the table is waiting for your answer.',
  warning: '{name}, your time is running out. Move soon, or a move will be made for you.',
  claim: '{name}, another player has asked to take over as host. Answer within a day to keep the role.',
  standIn: '{name}, a bot is playing for you. Come back to take your seat again.',
  over: 'The game is over. Come and see how it ended.',
});

/** What a player's standing orders answer, if anything. */
export function orderedAnswer(
  { alwaysPass, prefer = [] }: Pick<Own, 'alwaysPass' | 'prefer'>,
  options: readonly Option[],
): SeatMove | undefined {
  const shows = options.filter((option) => option.type === 'show');
  const [shown] = prefer.flatMap((card) => shows.filter((show) => show.card === card));
  return shown ?? (alwaysPass ? options.find((option) => option.type === 'pass') : undefined);
}
