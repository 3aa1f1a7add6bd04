import type { ReactElement } from 'react';
import type { RulesItem } from '../../../engine/rules-sections.js';
import type { Setup } from '../../../engine/setup.js';
import { CLOU_HOUSE_RULES } from '../../../games/clou/rulebook/rules-text.js';
import { CTHLUEDO_HOUSE_RULES } from '../../../games/cthluedo/rulebook/rules-text.js';
import { dawnOf } from '../../../games/cthluedo/rules/state.js';
import { rulesText } from '../../../games/registries/rules-text.js';
import { Items, RulesSections } from './RulesSections.js';

function inForce({ edition, rules }: Setup): RulesItem[] {
  const patience = rules.impatientGods ?? 0;
  const houseRules = [
    rules.accuseAfterDisproof && CLOU_HOUSE_RULES.accuseAfterDisproof,
    rules.suggestWhenSummoned && CLOU_HOUSE_RULES.suggestWhenSummoned,
    rules.restless && CTHLUEDO_HOUSE_RULES.restless,
    rules.newQuarry && CTHLUEDO_HOUSE_RULES.newQuarry,
    patience > 0 && {
      name: CTHLUEDO_HOUSE_RULES.impatientGods.name,
      text: `After round ${patience} the Where need not match, and after round ${2 * patience} nor need the How.`,
    },
  ].flatMap((rule) => (rule ? { lead: `${rule.name}.`, text: rule.text } : []));
  const dawn = { lead: 'Dawn', text: `ends the game after round ${dawnOf(rules)}.` };
  return [
    ...(houseRules.length > 0 ? houseRules : [{ text: 'No house rules are in force.' }]),
    ...(edition.game === 'cthluedo' ? [dawn] : []),
  ];
}

/** The rules of a game in progress, this table's own first. */
export function TableRules({ setup }: { readonly setup: Setup }): ReactElement {
  const text = rulesText(setup.edition);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the dialog
    <div className="rules paper" tabIndex={0} data-autofocus>
      <p className="rules-aim">{text.aim}</p>
      <section>
        <h3>At this table</h3>
        <Items items={inForce(setup)} />
      </section>
      <RulesSections text={{ ...text, sections: text.sections.filter(({ paper }) => !paper) }} heading="h3" />
    </div>
  );
}
