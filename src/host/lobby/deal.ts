import type { Seat } from '../../core/game.js';
import { pick } from '../../core/random.js';
import type { Outcome } from '../../core/refusal.js';
import { seatLimits } from '../../edition/edition.js';
import { deny } from '../../protocol/errors.js';
import type { DayOfYear } from '../../protocol/table.js';
import { lobbyRefusalWords } from '../../protocol/words.js';
import { refuseRules } from '../../record/position.js';
import type { Birthday } from '../services.js';
import { DONE, type Draft } from '../table/draft.js';

const LEAP_YEAR = 2000;
const DAY_MS = 86_400_000;

function daysSince({ month, day }: DayOfYear, now: number): number {
  const today = new Date(now);
  const gap = Date.UTC(LEAP_YEAR, today.getMonth(), today.getDate()) - Date.UTC(LEAP_YEAR, month - 1, day);
  return (gap / DAY_MS + 366) % 366;
}

/** The host's choice, or else whoever had a birthday most recently, with lots between twins (C3). */
function firstSeat({ state, now, services }: Draft, birthdays: readonly Birthday[]): Seat | null {
  if (state.settings.first !== null) return state.players.findIndex(({ id }) => id === state.settings.first);
  const latest = new Map([...birthdays].sort((a, b) => a.givenAt - b.givenAt).map(({ player, day }) => [player, day]));
  const waits = state.players.flatMap((player, seat) => {
    const day = player.birthday && latest.get(player.id);
    return day ? { seat, days: daysSince(day, now) } : [];
  });
  const least = Math.min(...waits.map(({ days }) => days));
  const nearest = waits.filter(({ days }) => days === least);
  return nearest.length > 0 ? pick(nearest, services.random).seat : null;
}

export function startGame(draft: Draft, birthdays: readonly Birthday[]): Outcome<null> {
  const { players, settings } = draft.state;
  const { min } = seatLimits(draft.edition);
  if (players.length < min) return deny('conflict', lobbyRefusalWords.tooFew({ min }));
  const unfit = refuseRules(draft.edition, settings.rules, players.length);
  if (unfit) return unfit;
  const first = firstSeat(draft, birthdays);
  draft.deal({
    ...(first !== null && { first }),
    ...(settings.weapons.length > 0 && { weapons: settings.weapons }),
    starts: players.map(({ start }) => start),
  });
  return DONE;
}
