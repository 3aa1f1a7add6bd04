import { type ReactElement, useId } from 'react';
import { castWords } from '../../../art/words.js';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { Biography } from '../../ui/art/Biography.js';
import styles from './Cast.module.css';

export function Cast({ edition }: { readonly edition: Edition }): ReactElement {
  const heading = useId();
  return (
    <section id="cast" className="stack" aria-labelledby={heading}>
      <h2 id={heading}>{t(castWords.title())}</h2>
      <p className="soft">{t(castWords.note())}</p>
      <ul className={styles.cast}>
        {edition.suspects.map((card) => (
          <li key={card.name}>
            <Biography game={edition.game} card={card} />
          </li>
        ))}
      </ul>
    </section>
  );
}
