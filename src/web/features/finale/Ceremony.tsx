import { Dialog as Primitive } from 'radix-ui';
import { type CSSProperties, type ReactElement, useEffect, useState } from 'react';
import type { Seat } from '../../../core/game.js';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { card } from '../../../i18n/message.js';
import { CardBack } from '../../ui/art/CardBack.js';
import { Button } from '../../ui/Button.js';
import { dismiss } from '../../ui/touch.js';
import { FaceCard } from '../game/Face.js';
import { basics } from '../game/games.js';
import type { Sound } from '../sound/cues.js';
import styles from './Ceremony.module.css';
import type { Moment } from './game-finale.js';
import { finaleWords } from './words.js';

const LEAD_MS = 1300;
/** For all of the cards, however many they are. */
const TURNING_MS = 3600;
const FAILURE_MS = 2200;

interface CeremonyProps {
  readonly edition: Edition;
  readonly moment: Moment;
  readonly me: Seat | null;
  readonly play: (sounds: readonly Sound[]) => void;
  readonly onDone: () => void;
}

/** The reveal has appeared by now, if there is to be one. */
function moveFocusOn(event: Event): void {
  event.preventDefault();
  const first = (selector: string): HTMLElement | null => document.querySelector(selector);
  (first('[data-part=reveal] h2') ?? first('[role=dialog]') ?? first('[data-part=prompt]'))?.focus();
}

/** Turns a moment's cards over the whole screen. A tap anywhere, or Escape, skips it. */
export function Ceremony({ edition, moment, me, play, onDone }: CeremonyProps): ReactElement {
  const { title, sound, faces, failure } = moment;
  const { printingOf } = basics.use(edition.game);
  const [turned, setTurned] = useState(0);
  const failed = turned > faces.length && failure;
  useEffect(() => {
    play([turned === 0 ? sound : failed ? 'wrong' : 'flip']);
    const last = turned >= faces.length + (failure ? 1 : 0);
    const wait = turned === 0 ? LEAD_MS : failed ? FAILURE_MS : TURNING_MS / faces.length;
    const timer = setTimeout(last ? onDone : () => setTurned(turned + 1), wait);
    return () => clearTimeout(timer);
  }, [turned, sound, faces, failure, failed, play, onDone]);

  const printings = faces.map((face) => ({ face, ...printingOf(edition, face) }));
  return (
    <Primitive.Root open onOpenChange={onDone}>
      <Primitive.Portal>
        <Primitive.Content
          className={styles.ceremony}
          data-part="ceremony"
          data-failed={failed ? '' : undefined}
          aria-describedby={undefined}
          onClick={({ currentTarget }) => dismiss(currentTarget, onDone)}
          onCloseAutoFocus={moveFocusOn}
        >
          <Primitive.Title className={styles.title}>{t(title)}</Primitive.Title>
          <div className={styles.cards} style={{ '--count': faces.length } as CSSProperties} aria-hidden="true">
            {printings.map(({ face, pack, card: { name } }, index) => (
              <div
                key={name}
                className={styles.card}
                data-turned={index < turned || undefined}
                data-latest={(index === turned - 1 && !failed) || undefined}
              >
                <CardBack game={edition.game} pack={pack} title={edition.title} />
                {index < turned && <FaceCard edition={edition} face={face} />}
              </div>
            ))}
            {failed && <b className={styles.stamp}>{t(failed.stamp)}</b>}
          </div>
          <div className={styles.said} role="log" aria-live="polite" aria-relevant="additions">
            {printings.slice(0, turned).map(({ card: { name } }, index) => (
              <p key={name} className={index === turned - 1 ? undefined : 'visually-hidden'}>
                {t(card(name))}
              </p>
            ))}
            {failed && <p>{t(failed.line, me)}</p>}
          </div>
          <Button variant="quiet">{t(finaleWords.skip())}</Button>
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
