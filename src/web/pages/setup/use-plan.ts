import { useState } from 'react';
import { useSearch } from 'wouter';
import type { Level } from '../../../bots/bot.js';
import { at } from '../../../core/lists.js';
import { type Edition, seatLimits } from '../../../edition/edition.js';
import { TRAITS } from '../../../games/registries/traits.js';
import { DEFAULT_SETTINGS, type Settings } from '../../../protocol/table.js';
import { gameSetups } from '../../features/setup/games.js';
import { type Preset, presetInForce, settingsFor } from '../../features/setup/presets.js';

const USUAL_BOTS = 3;

/** The game that the set-up page would start. */
interface Plan {
  readonly edition: Edition;
  readonly settings: Settings;
  readonly piece: string;
  readonly bots: number;
  /** A preset's, in place of the level that this browser usually plays against. */
  readonly level?: Level;
}

export interface Planning extends Plan {
  readonly presets: readonly Preset[];
  readonly preset: Preset | undefined;
  change(change: Partial<Plan>): void;
  choose(preset: Preset): void;
}

function withPreset(plan: Plan, preset: Preset, left?: Preset): Plan {
  const { edition, players } = preset;
  const usual = left?.players ? USUAL_BOTS : plan.bots;
  return {
    edition,
    settings: { ...plan.settings, ...settingsFor(preset, left, plan.settings) },
    piece: edition.suspects.some(({ name }) => name === plan.piece) ? plan.piece : at(edition.suspects, 0).name,
    bots: players ? players - 1 : Math.min(usual, seatLimits(edition).max - 1),
    level: preset.bots,
  };
}

export function usePlan(given: Edition): Planning {
  const all = gameSetups.use(given.game).presets(given);
  const wanted = new URLSearchParams(useSearch()).get('preset');
  const [plan, setPlan] = useState((): Plan => {
    const usual = {
      edition: given,
      settings: { ...DEFAULT_SETTINGS, rules: TRAITS[given.game].usualRules },
      piece: at(given.suspects, 0).name,
      bots: Math.min(USUAL_BOTS, seatLimits(given).max - 1),
    };
    const preset = all.find(({ id }) => id === wanted);
    return preset ? withPreset(usual, preset) : usual;
  });
  const fitting = all.filter(({ players }) => !players || players === plan.bots + 1);
  const preset = presetInForce(fitting, plan.edition, plan.settings.rules);
  return {
    ...plan,
    presets: all,
    preset,
    change: (change) => setPlan({ ...plan, ...change }),
    choose: (chosen) => setPlan(withPreset(plan, chosen, preset)),
  };
}
