import type { Edition } from '../../../edition/edition.js';
import {
  houseRuleItem,
  houseRulesInForce,
  movingSection,
  type Rulebook,
  type RulesSection,
} from '../../../engine/rulebook.js';
import { card } from '../../../i18n/message.js';
import { HOUSE_RULES } from './house-rules.js';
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

function turnSection({ passages }: Edition): RulesSection {
  const [first, ...others] = passages.map(([one, other]) =>
    clouRulebookWords.passage({ one: card(one), other: card(other) }),
  );
  const all = first && others.reduce((earlier, passage) => clouRulebookWords.passages({ earlier, passage }), first);
  const text = all ? clouRulebookWords.turnWithPassages({ passages: all }) : clouRulebookWords.turn();
  return { title: clouRulebookWords.yourTurn(), items: [{ rules: 'C4', text }] };
}

export default {
  text: (edition) => ({
    aim: edition.victim ? clouRulebookWords.aim({ victim: edition.victim }) : clouRulebookWords.aimWithoutVictim(),
    sections: [SETTING_UP, turnSection(edition), MOVING, SUGGESTING, ACCUSING, UNLIKE_CLUE, OUR_RULES, ON_PAPER],
    credit: clouRulebookWords.credit(),
  }),
  inForce: (rules) => houseRulesInForce(HOUSE_RULES, rules),
} satisfies Rulebook;
