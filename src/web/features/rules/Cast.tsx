import type { ReactElement } from 'react';
import { castWords } from '../../../art/words.js';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { Biography } from '../../ui/art/Biography.js';
import styles from './Cast.module.css';

interface CastProps {
  readonly edition: Edition;
  /** The suspect to begin with. */
  readonly first?: string;
}

export function Cast({ edition, first }: CastProps): ReactElement {
  const suspects = [...edition.suspects].sort((a, b) => Number(b.name === first) - Number(a.name === first));
  return (
    <>
      <p className="soft">{t(castWords.note())}</p>
      <ul className={styles.cast}>
        {suspects.map((card) => (
          <li key={card.name}>
            <Biography game={edition.game} card={card} />
          </li>
        ))}
      </ul>
    </>
  );
}
