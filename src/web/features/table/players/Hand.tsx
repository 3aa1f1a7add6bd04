import type { ReactElement } from 'react';
import type { Setup } from '../../../../engine/setup.js';
import type { View } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import { classes } from '../../../ui/classes.js';
import { rich } from '../../../ui/rich.js';
import { FaceCard, FaceChip } from '../../game/Face.js';
import type { Face } from '../../game/games.js';
import { Fitted, shorteningsOf } from '../Fitted.js';
import { useScreen } from '../games.js';
import { tableWords } from '../words.js';
import styles from './Hand.module.css';

/** A card in the viewer's hand, or the place for one. */
export type Held = {
  /** The name of its place, in a hand whose every card has one. */
  readonly caption?: Message;
  /** How things stand with this card. */
  readonly note?: Message | null;
  readonly met?: boolean;
  /** It begins a new group. */
  readonly apart?: boolean;
} & ({ readonly face: Face } | { readonly empty: Message });

/** More than this would be too small to read side by side, so they are listed instead. */
const MOST_CARDS = { row: 10, strip: 7, page: Number.POSITIVE_INFINITY };

interface HandProps {
  readonly setup: Setup;
  readonly view: View;
  /** A phone has a `strip` to glance at, and a `page` with everything. */
  readonly place?: keyof typeof MOST_CARDS;
}

export function Hand({ setup, view, place = 'row' }: HandProps): ReactElement {
  const screen = useScreen(setup);
  const held = screen.hand(setup, view);
  const text = place !== 'strip' && screen.handText?.(setup, view);
  const crowded = held.length > MOST_CARDS[place];
  const show = (face: Face): ReactElement =>
    crowded && typeof face === 'string' ? (
      <FaceChip edition={setup.edition} name={face} />
    ) : (
      <FaceCard edition={setup.edition} face={face} />
    );
  return (
    <section
      className={classes(styles.hand, styles[place], crowded && styles.crowded, held.length > 6 && styles.many)}
      data-part="hand"
      aria-label={t(tableWords.hand())}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
    >
      <ul>
        {held.map(({ caption, note, met, apart, ...shown }) => (
          <li key={JSON.stringify(caption ?? shown)} className={classes(apart && styles.apart)}>
            {caption && 'face' in shown && (
              <span className="visually-hidden">{t(tableWords.caption({ caption }))}</span>
            )}
            {'face' in shown ? show(shown.face) : <span className={styles.empty}>{t(shown.empty)}</span>}
            {note && (
              <Fitted
                className={classes(styles.note, met && styles.met)}
                text={t(note, view.me)}
                shorter={shorteningsOf(t(note, view.me))}
              />
            )}
          </li>
        ))}
      </ul>
      {text && (
        <p className={styles.text} data-part="hand-text">
          {rich(text)}
        </p>
      )}
    </section>
  );
}
