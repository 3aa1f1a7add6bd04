import type { ReactElement, ReactNode } from 'react';
import type { RulesItem, RulesText } from '../../../engine/rulebook.js';
import { english, t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { classes } from '../../ui/classes.js';
import { rich } from '../../ui/rich.js';
import styles from './RulesSheet.module.css';
import { rulesSheetWords } from './words.js';

function Item({ text, rules, ruling }: RulesItem): ReactElement {
  return (
    <li>
      {rich(text)} {rules && <small>{ruling ? t(rulesSheetWords.ourRuling({ rules })) : rules}</small>}
    </li>
  );
}

/** From the English, so that a link leads to the same section in every language. */
export function anchorOf(title: Message): string {
  return english(title).toLowerCase().replace(/\W+/g, '-');
}

interface Props {
  readonly text: RulesText;
  /** One level below the heading that the rules stand under. */
  readonly heading: 'h2' | 'h3';
  /** What stands above the rules. */
  readonly children?: ReactNode;
}

export function RulesSheet({ text, heading: Heading, children }: Props): ReactElement {
  return (
    <article className={classes(styles.sheet, 'paper')}>
      {children}
      <p className={styles.aim}>{t(text.aim)}</p>
      {text.sections.map(({ title, items }) => (
        <section key={title.code}>
          <Heading id={anchorOf(title)}>{t(title)}</Heading>
          <ul className={styles.items}>
            {items.map((item) => (
              <Item key={JSON.stringify(item.text)} {...item} />
            ))}
          </ul>
        </section>
      ))}
      <p className={styles.credit}>{t(text.credit)}</p>
    </article>
  );
}
