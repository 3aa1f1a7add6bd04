import {
  houseRuleItem,
  houseRulesInForce,
  movingSection,
  type Rulebook,
  type RulesItem,
  type RulesSection,
  type RulesText,
} from '../../../engine/rulebook.js';
import { rulebookWords } from '../../../engine/rulebook-words.js';
import type { Rules } from '../../../engine/setup.js';
import { card, type Message, sentences } from '../../../i18n/message.js';
import { powerEffect, powerWhen } from '../rules/powers-text.js';
import { dawnOf } from '../rules/state.js';
import { DEFAULT_DAWN, POWERS, type Power, THE_STARS_ARE_RIGHT } from '../rules/types.js';
import { HOUSE_RULES, wildRules } from './house-rules.js';
import { cthluedoRulebookWords } from './words.js';

const PATIENCE = THE_STARS_ARE_RIGHT.impatientGods;

/** What a Power does, and when. */
export function powerText(power: Power): Message {
  return sentences(powerEffect(power), powerWhen(power));
}

const SETTING_UP: RulesSection = {
  title: cthluedoRulebookWords.settingUp(),
  items: [
    { rules: 'T1, T2', text: cthluedoRulebookWords.deal() },
    { rules: 'T1', ruling: true, text: cthluedoRulebookWords.centre() },
    { rules: 'T2', ruling: true, text: cthluedoRulebookWords.whoPack() },
    { rules: 'T3', text: cthluedoRulebookWords.firstPlayer() },
    { rules: 'T3', ruling: true, text: cthluedoRulebookWords.ties() },
    { rules: 'T4', text: cthluedoRulebookWords.secrets() },
  ],
};

const MOVING = movingSection({
  doors: cthluedoRulebookWords.doors(),
  entering: cthluedoRulebookWords.entering(),
  noReturn: cthluedoRulebookWords.noReturn(),
  mustMove: cthluedoRulebookWords.mustMove(),
});

const KILLING: RulesSection = {
  title: cthluedoRulebookWords.killing(),
  items: [
    { rules: 'T5', text: cthluedoRulebookWords.taking() },
    { rules: 'T6', text: cthluedoRulebookWords.attacking() },
    { rules: 'T7', text: cthluedoRulebookWords.sacrifice() },
    { rules: 'T7', ruling: true, text: cthluedoRulebookWords.afterKilling() },
  ],
};

const POWERS_SECTION: RulesSection = {
  title: cthluedoRulebookWords.powers(),
  items: [
    { rules: 'T8', text: cthluedoRulebookWords.playingPowers() },
    ...POWERS.map((power) => ({ text: rulebookWords.named({ name: card(power), text: powerText(power) }) })),
  ],
};

const QUESTIONS: RulesSection = {
  title: cthluedoRulebookWords.questions(),
  items: [
    { rules: 'T9', ruling: true, text: cthluedoRulebookWords.pauses() },
    { text: cthluedoRulebookWords.negate() },
    { text: cthluedoRulebookWords.react() },
    { text: cthluedoRulebookWords.rise() },
  ],
};

const NO_WINNER: RulesSection = {
  title: cthluedoRulebookWords.noWinner(),
  items: [{ rules: 'T10', ruling: true, text: cthluedoRulebookWords.unwon({ dawn: DEFAULT_DAWN }) }],
};

const OUR_RULES: RulesSection = {
  title: cthluedoRulebookWords.houseRules(),
  items: [{ text: cthluedoRulebookWords.whyHouseRules() }, ...Object.values(HOUSE_RULES).map(houseRuleItem)],
};

const WILD_HUNT: RulesSection = {
  title: cthluedoRulebookWords.wildHunt(),
  items: [{ text: cthluedoRulebookWords.whyWildHunt() }, ...Object.values(wildRules()).map(houseRuleItem)],
};

const ON_PAPER: RulesSection = {
  title: cthluedoRulebookWords.onPaper(),
  paper: true,
  items: [
    { text: cthluedoRulebookWords.needed() },
    { text: cthluedoRulebookWords.paperWho() },
    { text: cthluedoRulebookWords.paperPiles() },
    { text: cthluedoRulebookWords.paperQuestion() },
    { text: cthluedoRulebookWords.paperKilling() },
    { text: cthluedoRulebookWords.paperRounds() },
    { text: cthluedoRulebookWords.paperQuarry() },
    { text: cthluedoRulebookWords.paperRestless() },
    { text: cthluedoRulebookWords.paperNewQuarry() },
    { text: cthluedoRulebookWords.paperImpatientGods({ anyWhere: PATIENCE + 1, anyHow: 2 * PATIENCE + 1 }) },
    { text: cthluedoRulebookWords.paperScrying() },
    { text: cthluedoRulebookWords.paperChanting() },
    { text: cthluedoRulebookWords.paperRevenants() },
  ],
};

const TEXT: RulesText = {
  aim: cthluedoRulebookWords.aim(),
  sections: [SETTING_UP, MOVING, KILLING, POWERS_SECTION, QUESTIONS, NO_WINNER, OUR_RULES, WILD_HUNT, ON_PAPER],
  credit: cthluedoRulebookWords.credit(),
};

function inForce(rules: Rules): RulesItem[] {
  const rounds = rules.impatientGods ?? 0;
  const text = cthluedoRulebookWords.patienceInForce({ rounds, twice: 2 * rounds });
  return [
    ...houseRulesInForce(
      { ...wildRules(rules.chanting), ...HOUSE_RULES, impatientGods: { ...HOUSE_RULES.impatientGods, text } },
      rules,
    ),
    { text: cthluedoRulebookWords.dawnInForce({ dawn: dawnOf(rules) }) },
  ];
}

export default { text: () => TEXT, inForce } satisfies Rulebook;
