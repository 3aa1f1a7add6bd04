import { type CSSProperties, type ReactElement, type ReactNode, useId, useMemo, useState } from 'react';
import { t } from '../../../../i18n/format.js';
import { card, list, type Message } from '../../../../i18n/message.js';
import { classes } from '../../../ui/classes.js';
import { rich } from '../../../ui/rich.js';
import { FaceRow, FaceToken } from '../../game/Face.js';
import type { OpenGame } from '../../game/open-game.js';
import { useScreen } from '../games.js';
import { newsWords } from '../words.js';
import type { Reply, ShownHeadline } from './headline.js';
import { recapOf } from './lines.js';
import styles from './Spotlight.module.css';
import { freshSecret, type Secret } from './secrets.js';

interface BannerProps {
  readonly openGame: OpenGame;
  readonly headline: ShownHeadline;
  readonly replies: readonly Reply[];
}

/** About three short replies. */
const MOST_LETTERS = 56;

function RoundTheTable({ openGame: { setup, snapshot }, replies }: BannerProps): ReactElement {
  const screen = useScreen(setup);
  const letters = replies.map(({ line }) => line && t(line)).join('').length;
  return (
    <ol className={classes(styles.round, letters > MOST_LETTERS && styles.long)}>
      {replies.map(
        ({ seat, tone, line }, order) =>
          line && (
            <li key={seat} data-tone={tone} style={{ '--order': order } as CSSProperties}>
              {seat !== null && <FaceToken edition={setup.edition} name={screen.pieceOf(setup, snapshot.view, seat)} />}
              <span>{t(line, snapshot.view.me)}</span>
            </li>
          ),
      )}
    </ol>
  );
}

/** For the eyes only: the announcer says the same. */
function Banner(props: BannerProps): ReactElement {
  const { setup, snapshot } = props.openGame;
  const { event, title, tone, faces, goesRound } = props.headline;
  const line = useScreen(setup).tellEvent(setup, event);
  return (
    <div className={styles.banner} data-part="banner" data-tone={tone} aria-hidden="true">
      <FaceRow edition={setup.edition} faces={faces} />
      <div className={styles.words}>
        <p className={styles.title} data-part="banner-title">
          {t(title, snapshot.view.me)}
        </p>
        {goesRound ? <RoundTheTable {...props} /> : line && <p>{t(line, snapshot.view.me)}</p>}
      </div>
    </div>
  );
}

interface SecretCardProps {
  readonly openGame: OpenGame;
  readonly secret: Secret;
  /** Something newer needs the room, so it is told in one line. */
  readonly brief: boolean;
  readonly onDone: () => void;
}

/** A card meant for me alone. */
function SecretCard({ openGame: { setup, snapshot }, secret, brief, onDone }: SecretCardProps): ReactElement {
  const { printingOf } = useScreen(setup);
  const names = list(
    secret.faces.map((face) => card(printingOf(setup.edition, face).card.name)),
    'commas',
  );
  return (
    <button type="button" className={brief ? styles.brief : styles.secret} data-part="secret" onClick={onDone}>
      {!brief && (
        <span aria-hidden="true">
          <FaceRow edition={setup.edition} faces={secret.faces} />
        </span>
      )}
      <span className={styles.words}>
        <span className={styles.title}>{t(secret.title, snapshot.view.me)}</span>{' '}
        <b className={classes(!brief && secret.faces.length > 1 && 'visually-hidden')}>{t(names)}</b>{' '}
        <span className={styles.away}>{t(newsWords.putAway())}</span>
      </span>
    </button>
  );
}

function Recap({ lines, openGame }: { readonly lines: readonly Message[]; readonly openGame: OpenGame }): ReactElement {
  const id = useId();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className={styles.recap} data-part="recap" aria-labelledby={id} tabIndex={0}>
      <h2 id={id}>{t(newsWords.recap())}</h2>
      <ol>
        {lines.map((line, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the same thing may happen twice, and lines never move
          <li key={index}>{rich(line, {}, openGame.snapshot.view.me)}</li>
        ))}
      </ol>
    </section>
  );
}

interface SpotlightProps extends Omit<BannerProps, 'headline'> {
  readonly headline: ShownHeadline | null;
  /** Shown when there is no news. */
  readonly children: ReactNode;
}

/** The one place for news, beside the board and never over it: a secret, a headline, or what I missed. */
export function Spotlight({ openGame, headline, replies, children }: SpotlightProps): ReactElement {
  const { setup } = openGame;
  const { view, events } = openGame.snapshot;
  const { me } = view;
  const screen = useScreen(setup);
  const [putAway, setPutAway] = useState('');
  const fresh = useMemo(
    () => (me === null ? null : freshSecret(screen, setup, events, me)),
    [screen, setup, events, me],
  );
  const key = fresh && `${me} ${fresh.seen} ${fresh.title.code}`;
  const secret = key !== putAway && fresh;

  const began = events.findLast(({ type }) => type === 'turn')?.seen ?? 0;
  const opening = me === view.turn && ['start', 'dice', 'move'].includes(view.phase);
  // In my own turn, older news belongs in the recap.
  const news = me === view.turn && (headline?.event.seen ?? 0) <= began && !screen.awaitsAnswer(view) ? null : headline;
  const recap = me !== null && opening && !news ? recapOf(screen, setup, events, me) : [];
  const banner = (!secret || (news?.event.seen ?? 0) > secret.seen) && news;
  const brief = Boolean(banner) || recap.length > 0 || (opening && view.phase === 'move');
  return (
    <div className={styles.spotlight} data-part="spotlight">
      {banner && (
        <Banner key={`${banner.event.seen} ${banner.event.type}`} {...{ openGame, replies }} headline={banner} />
      )}
      {key && secret && <SecretCard key={key} {...{ openGame, secret, brief }} onDone={() => setPutAway(key)} />}
      {recap.length > 0 && <Recap lines={recap} openGame={openGame} />}
      {!secret &&
        !banner &&
        recap.length === 0 &&
        (brief ? children && <div className={styles.spare}>{children}</div> : children)}
    </div>
  );
}
