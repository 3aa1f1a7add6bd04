import type { Edition } from '../edition/edition.js';
import type { Message } from '../i18n/message.js';
import { rulebookWords } from './rulebook-words.js';
import type { Rules } from './setup.js';

export interface RulesItem {
  /** It may open with a few words in `<b>`. */
  readonly text: Message;
  /** The numbered rules that it tells, as refusals cite them. */
  readonly rules?: string;
  /** Ours: the original rulebook is silent or unclear here. */
  readonly ruling?: boolean;
}

export interface RulesSection {
  readonly title: Message;
  readonly items: readonly RulesItem[];
  /** It matters only without a computer, so the screen may leave it out. */
  readonly paper?: boolean;
}

export interface RulesText {
  readonly aim: Message;
  readonly sections: readonly RulesSection[];
  /** Whose the game is, and which parts are ours. */
  readonly credit: Message;
}

/** A game's rules in our own words. The page, the printed kit and the manual all set this one text. */
export interface Rulebook {
  /** Given a table's house rules, it may leave out what they do away with. */
  text(edition: Edition, rules?: Rules): RulesText;
  /** What one table has agreed on. */
  inForce(rules: Rules): RulesItem[];
}

export interface HouseRule {
  readonly name: Message;
  readonly text: Message;
}

export type HouseRules = { readonly [Rule in keyof Rules]?: HouseRule };

export function houseRuleItem({ name, text }: HouseRule): RulesItem {
  return { text: rulebookWords.named({ name, text }) };
}

export function houseRulesInForce(offered: HouseRules, rules: Rules): RulesItem[] {
  const chosen = Object.entries(offered).filter(([key]) => rules[key as keyof Rules]);
  return chosen.length > 0 ? chosen.map(([, rule]) => houseRuleItem(rule)) : [{ text: rulebookWords.noHouseRules() }];
}

/** Each game words the rules that speak of rooms, since each has its own name for them. */
export function movingSection(own: Record<'doors' | 'entering' | 'noReturn' | 'mustMove', Message>): RulesSection {
  return {
    title: rulebookWords.moving(),
    items: [
      { rules: 'M1', text: rulebookWords.walking() },
      { rules: 'M2', text: own.doors },
      { rules: 'M3, M6', text: own.entering },
      { rules: 'M4', ruling: true, text: own.noReturn },
      { rules: 'M5', ruling: true, text: own.mustMove },
    ],
  };
}
