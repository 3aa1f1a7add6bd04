import type { ReactElement } from 'react';
import type { RulesItem, RulesText } from '../../../engine/rules-sections.js';
import './Rules.css';

export function Items({ items }: { readonly items: readonly RulesItem[] }): ReactElement {
  return (
    <ul className="rules-items">
      {items.map(({ lead, text, rules, ruling }) => (
        <li key={`${lead} ${text}`}>
          {lead && <b>{lead} </b>}
          {text} {(rules || ruling) && <small>{[rules, ruling && 'our ruling'].filter(Boolean).join(', ')}</small>}
        </li>
      ))}
    </ul>
  );
}

export function anchorOf(title: string): string {
  return title.toLowerCase().replace(/\W+/g, '-');
}

interface RulesSectionsProps {
  readonly text: RulesText;
  /** One level below the heading that the rules stand under. */
  readonly heading: 'h2' | 'h3';
}

export function RulesSections({ text, heading: Heading }: RulesSectionsProps): ReactElement {
  return (
    <>
      {text.sections.map(({ title, items }) => (
        <section key={title}>
          <Heading id={anchorOf(title)}>{title}</Heading>
          <Items items={items} />
        </section>
      ))}
      <p className="rules-credit">{text.credit}</p>
    </>
  );
}
