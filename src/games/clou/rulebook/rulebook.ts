import type { Edition } from '../../../edition/edition.js';
import {
  houseRuleItem,
  houseRulesInForce,
  movingSection,
  type Rulebook,
  type RulesItem,
  type RulesSection,
} from '../../../engine/rulebook.js';
import type { Rules } from '../../../engine/setup.js';
import { card, type Message } from '../../../i18n/message.js';
import { clouHouseRuleWords, HOUSE_RULES } from './house-rules.js';
import { clouPresetWords } from './preset-words.js';
import { clouRulebookWords } from './words.js';

const SETTING_UP: RulesSection = {
  title: clouRulebookWords.settingUp(),
  items: [
    { rules: 'C1', text: clouRulebookWords.pieces() },
    { rules: 'C1', ruling: true, text: clouRulebookWords.unplayed() },
    { rules: 'C2', text: clouRulebookWords.solution() },
    { rules: 'C3', text: clouRulebookWords.firstPlayer() },
  ],
};

const MOVING = movingSection({
  doors: clouRulebookWords.doors(),
  entering: clouRulebookWords.entering(),
  noReturn: clouRulebookWords.noReturn(),
  mustMove: clouRulebookWords.mustMove(),
});

const SUGGESTING: RulesSection = {
  title: clouRulebookWords.suggesting(),
  items: [
    { rules: 'C5', text: clouRulebookWords.suggest() },
    { rules: 'C5', ruling: true, text: clouRulebookWords.noSuggestion() },
    { rules: 'C6', ruling: true, text: clouRulebookWords.summoned() },
    { rules: 'C7', text: clouRulebookWords.disproof() },
    { rules: 'C8', text: clouRulebookWords.afterShowing() },
  ],
};

const ACCUSING: RulesSection = {
  title: clouRulebookWords.accusing(),
  items: [
    { rules: 'C9', text: clouRulebookWords.accuse() },
    { rules: 'C10', text: clouRulebookWords.wrongAccusation() },
    { rules: 'C10', ruling: true, text: clouRulebookWords.leavesBoard() },
    { rules: 'C11', ruling: true, text: clouRulebookWords.lastPlayer() },
  ],
};

const UNLIKE_CLUE: RulesSection = {
  title: clouRulebookWords.unlikeClue(),
  items: [
    { text: clouRulebookWords.unlikeAccusing() },
    { text: clouRulebookWords.unlikeSummoned() },
    { text: clouRulebookWords.unlikeStart() },
    { text: clouRulebookWords.unlikeDeal() },
    { text: clouRulebookWords.unlikeOutlasting() },
  ],
};

const ON_PAPER: RulesSection = {
  title: clouRulebookWords.onPaper(),
  paper: true,
  items: [
    { text: clouRulebookWords.needed() },
    { text: clouRulebookWords.paperDeal() },
    { text: clouRulebookWords.paperAccusation() },
    { text: clouRulebookWords.paperHouseRules() },
  ],
};

const OUR_RULES: RulesSection = {
  title: clouRulebookWords.houseRules(),
  items: [{ text: clouRulebookWords.houseRulesAreOurs() }, ...Object.values(HOUSE_RULES).map(houseRuleItem)],
};

const PRESETS: RulesSection = {
  title: clouRulebookWords.presets(),
  items: (['classic', 'quick', 'two', 'junior'] as const).map((preset) =>
    houseRuleItem({ name: clouPresetWords[preset](), text: clouPresetWords[`${preset}Text`]() }),
  ),
};

function turnSection({ passages }: Edition): RulesSection {
  const [first, ...others] = passages.map(([one, other]) =>
    clouRulebookWords.passage({ one: card(one), other: card(other) }),
  );
  const all = first && others.reduce((earlier, passage) => clouRulebookWords.passages({ earlier, passage }), first);
  const text = all ? clouRulebookWords.turnWithPassages({ passages: all }) : clouRulebookWords.turn();
  return { title: clouRulebookWords.yourTurn(), items: [{ rules: 'C4', text }] };
}

/** With no board, the rules about pieces fall away. */
function playingSections(edition: Edition, { noBoard }: Rules): RulesSection[] {
  if (!noBoard) return [SETTING_UP, turnSection(edition), MOVING, SUGGESTING, ACCUSING, UNLIKE_CLUE];
  const turn = {
    title: clouRulebookWords.yourTurn(),
    items: [{ rules: 'noBoard', text: clouRulebookWords.turnWithoutBoard() }],
  };
  const aboutCards = ({ rules = '', text }: RulesItem): boolean =>
    !['C1', 'C5', 'C6'].includes(rules) && text.code !== clouRulebookWords.leavesBoard().code;
  return [SETTING_UP, turn, SUGGESTING, ACCUSING].map((section) => ({
    ...section,
    items: section.items.filter(aboutCards),
  }));
}

function aimOf({ victim, missing }: Edition): Message {
  if (missing) return clouRulebookWords.aimMissing({ missing: card(missing) });
  return victim ? clouRulebookWords.aim({ victim: card(victim) }) : clouRulebookWords.aimWithoutVictim();
}

function inForce(rules: Rules): RulesItem[] {
  const name = clouHouseRuleWords.faceDownCount({ count: rules.faceDown ?? 0 });
  return houseRulesInForce({ ...HOUSE_RULES, faceDown: { ...HOUSE_RULES.faceDown, name } }, rules);
}

export default {
  text: (edition, rules = {}) => ({
    aim: aimOf(edition),
    sections: [...playingSections(edition, rules), OUR_RULES, PRESETS, ON_PAPER],
    credit: clouRulebookWords.credit(),
  }),
  inForce,
} satisfies Rulebook;
