import type { Outcome } from '../../core/refusal.js';
import { deckOf, type Edition } from '../../edition/edition.js';
import { TRAITS } from '../../games/registries/traits.js';
import { deny } from '../../protocol/errors.js';
import { DAY, LONGEST_CLOCK, slowNewsWords, slowRefusalWords } from '../../protocol/slow.js';
import type { Settings } from '../../protocol/table.js';
import { lobbyRefusalWords } from '../../protocol/words.js';
import { findPlayer } from '../seats/authority.js';
import { followOrders } from '../slow/answers.js';
import { DONE, type Draft } from '../table/draft.js';

/** House rules come as they were sent, since only the edition tells which game's they must be. */
export type SettingsChange = Partial<Omit<Settings, 'rules'>> & { readonly rules?: unknown };

function checkWeapons(edition: Edition, rooms: Settings['weapons']): Outcome<null> {
  if (rooms.length === 0) return DONE;
  const { arranged, title } = TRAITS[edition.game];
  if (!arranged) return deny('illegal', lobbyRefusalWords.weaponsByChance({ game: title }));
  const deck = deckOf(edition);
  if (rooms.length !== deck.weapons.length) {
    return deny('malformed', lobbyRefusalWords.roomForEachWeapon({ count: deck.weapons.length }));
  }
  const unknown = rooms.find((room) => room !== null && !deck.rooms.includes(room));
  return typeof unknown !== 'string' ? DONE : deny('malformed', lobbyRefusalWords.noSuchRoom({ room: unknown }));
}

function checkClocks({ services }: Draft, { slow, turnClock, questionTimeout }: Settings): Outcome<null> {
  if (slow) return services.local ? deny('conflict', slowRefusalWords.needsServer()) : DONE;
  const longest = Math.max(turnClock ?? 0, questionTimeout ?? 0);
  return longest > LONGEST_CLOCK.live ? deny('malformed', slowRefusalWords.longClock()) : DONE;
}

export function changeSettings(draft: Draft, change: SettingsChange): Outcome<null> {
  const { state, edition } = draft;
  const { rules: givenRules, ...others } = change;
  const beforeTheDeal = [givenRules, change.first, change.weapons].some((value) => value !== undefined);
  if (beforeTheDeal && state.stage !== 'lobby') {
    return deny('conflict', lobbyRefusalWords.fixedByDeal());
  }
  const rules = draft.services.readRules(edition.game, givenRules ?? state.settings.rules);
  if (!rules.ok) return rules;
  const weapons = checkWeapons(edition, change.weapons ?? []);
  if (!weapons.ok) return weapons;
  const first = typeof change.first === 'number' ? findPlayer(state, change.first) : DONE;
  if (!first.ok) return first;
  const switched = change.slow !== undefined && change.slow !== (state.settings.slow ?? false);
  // Neither kind of game can use the other's clock.
  const usualClock = switched && { turnClock: change.slow ? DAY : null };
  const settings = { ...state.settings, ...usualClock, ...others, rules: rules.value };
  const clocks = checkClocks(draft, settings);
  if (!clocks.ok) return clocks;
  draft.set({ settings });
  if (switched || change.turnClock !== undefined || change.questionTimeout !== undefined) draft.restartDeadlines();
  if (switched && state.stage === 'playing') {
    draft.announce(change.slow ? slowNewsWords.adjourned() : slowNewsWords.resumed());
    followOrders(draft);
  }
  return DONE;
}
