import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { Viewer } from '../../../../core/events.js';
import type { Setup } from '../../../../engine/setup.js';
import type { SeenEvent } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import { Button } from '../../../ui/Button.js';
import { newsWords, tableWords } from '../words.js';
import styles from './Log.module.css';
import { useLines } from './lines.js';

interface LogProps {
  readonly setup: Setup;
  readonly events: readonly SeenEvent[];
  readonly viewer: Viewer;
}

const RECENT_LINES = 150;

/** The game so far in words. It scrolls within the height that it is given, and keeps to its end unless scrolled back. */
export function Log({ setup, events, viewer }: LogProps): ReactElement {
  const lines = useLines(setup, events, viewer);
  const [whole, setWhole] = useState(false);
  const box = useRef<HTMLElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current && box.current && lines.length > 0) box.current.scrollTop = box.current.scrollHeight;
  }, [lines]);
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
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < 40;
      }}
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
