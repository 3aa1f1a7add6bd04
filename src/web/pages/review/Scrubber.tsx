import { type ReactElement, useEffect, useState } from 'react';
import { t } from '../../../i18n/format.js';
import { list, type Message } from '../../../i18n/message.js';
import type { Line } from '../../features/table/news/lines.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import styles from './Scrubber.module.css';
import { reviewWords } from './words.js';

interface ScrubberProps {
  /** The whole game's. */
  readonly lines: readonly Line[];
  readonly moves: number;
  /** Such as "Turn 7". */
  readonly time: Message;
  readonly seen: number;
  readonly onSeek: (seen: number) => void;
}

const PLAYING_MS = 1300;
/** These have a use of their own for the arrow keys. */
const OWN_ARROWS = 'input:not([type=range]), select, textarea, [role=tab], [role=grid], table';

/** Steps through a game. A step passes over moves that nobody would notice, such as picking up the dice. */
export function Scrubber({ lines, moves, time, seen, onSeek }: ScrubberProps): ReactElement {
  const [playing, setPlaying] = useState(false);
  const back = lines.findLast((line) => line.seen < seen)?.seen ?? 1;
  const forward = lines.find((line) => line.seen > seen)?.seen ?? moves;
  const told = lines.findLast((line) => line.seen <= seen)?.seen;
  const caption = lines.flatMap((line) => (line.seen === told ? line.text : []));
  const atEnd = seen === moves;
  if (playing && atEnd) setPlaying(false);

  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => onSeek(forward), PLAYING_MS);
    return () => clearTimeout(timer);
  }, [playing, forward, onSeek]);

  useEffect(() => {
    const step = (event: KeyboardEvent): void => {
      const to = event.key === 'ArrowLeft' ? back : event.key === 'ArrowRight' ? forward : null;
      if (to === null || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.target instanceof Element && event.target.closest(OWN_ARROWS)) return;
      event.preventDefault();
      onSeek(to);
    };
    addEventListener('keydown', step);
    return () => removeEventListener('keydown', step);
  }, [back, forward, onSeek]);

  const play = (): void => {
    if (atEnd) onSeek(1);
    setPlaying(!playing);
  };
  const when = t(reviewWords.when({ time, seen, moves }));

  return (
    <div>
      <div className={styles.controls}>
        <Button aria-label={t(reviewWords.back())} aria-disabled={seen === 1} onClick={() => onSeek(back)}>
          <Glyph name="left" />
        </Button>
        <Button variant="primary" className={styles.play} onClick={play}>
          {t(playing ? reviewWords.pause() : reviewWords.play())}
        </Button>
        <Button aria-label={t(reviewWords.forward())} aria-disabled={atEnd} onClick={() => onSeek(forward)}>
          <Glyph name="right" />
        </Button>
        <label className={styles.slider}>
          <span className="field-hint" aria-hidden="true">
            {when}
          </span>
          <input
            type="range"
            aria-label={t(reviewWords.move())}
            aria-valuetext={when}
            min={1}
            max={moves}
            value={seen}
            onChange={({ target }) => onSeek(Number(target.value))}
          />
        </label>
      </div>
      <p className={styles.caption} role="status">
        {t(told === 1 ? reviewWords.dealt() : list(caption, 'sentences'))}
      </p>
    </div>
  );
}
