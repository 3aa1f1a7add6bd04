import { type ReactElement, useState } from 'react';
import { t } from '../../../../i18n/format.js';
import { Button } from '../../../ui/Button.js';
import { newsWords, tableWords } from '../words.js';
import styles from './Log.module.css';
import type { Line } from './lines.js';
import { useKeptEnd } from './use-kept-end.js';

interface LogProps {
  readonly lines: readonly Line[];
}

const RECENT_LINES = 150;

/** The game so far in words. It scrolls within the height that it is given, and keeps to its end unless scrolled back. */
export function Log({ lines }: LogProps): ReactElement {
  const [whole, setWhole] = useState(false);
  const box = useKeptEnd(lines);
  const showAll = (): void => {
    setWhole(true);
    box.current?.focus();
  };
  return (
    <section
      ref={box}
      className={styles.log}
      data-part="log"
      aria-label={t(tableWords.log())}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
    >
      {!whole && lines.length > RECENT_LINES && <Button onClick={showAll}>{t(newsWords.fromStart())}</Button>}
      <ol>
        {(whole ? lines : lines.slice(-RECENT_LINES)).map(({ key, text, weight, mark }) => (
          <li key={key} className={styles[weight]}>
            {text} {mark && <small>{mark}</small>}
          </li>
        ))}
      </ol>
    </section>
  );
}
