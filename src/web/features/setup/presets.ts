import type { Level } from '../../../bots/bot.js';
import { deckOf, type Edition } from '../../../edition/edition.js';
import type { Rules } from '../../../engine/setup.js';
import type { Message } from '../../../i18n/message.js';
import type { HelpLevel, Settings } from '../../../protocol/table.js';
import { DEFAULT_SETTINGS } from '../../../protocol/table.js';

/** A way to play that is chosen by name. */
export interface Preset {
  /** As in `/play/clou?preset=quick`. */
  readonly id: string;
  readonly name: Message;
  readonly text: Message;
  readonly icon: string;
  readonly edition: Edition;
  readonly rules: Rules;
  /** Its usual length among people, where that is known. */
  readonly minutes?: number;
  /** It is meant for exactly so many. */
  readonly players?: number;
  readonly help?: HelpLevel;
  readonly bots?: Level;
}

/** A table's edition has come over the wire, so it is known by its contents. */
export function sameCards(one: Edition, other: Edition): boolean {
  const key = (edition: Edition): string => JSON.stringify([edition.title, deckOf(edition)]);
  return one === other || key(one) === key(other);
}

function sameRules(one: Rules, other: Rules): boolean {
  const names = Object.keys({ ...one, ...other }) as (keyof Rules)[];
  return names.every((name) => (one[name] || 0) === (other[name] || 0));
}

/** Undefined for a mixture of the table's own. */
export function presetInForce(presets: readonly Preset[], edition: Edition, rules: Rules): Preset | undefined {
  return presets.find((preset) => sameRules(preset.rules, rules) && sameCards(preset.edition, edition));
}

/** The help that one preset brought goes when another is chosen; help that the host chose stays. */
export function settingsFor(preset: Preset, left: Preset | undefined, { help }: Settings): Partial<Settings> {
  return { rules: preset.rules, help: preset.help ?? (left?.help === help ? DEFAULT_SETTINGS.help : help) };
}
