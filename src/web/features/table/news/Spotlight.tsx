import { type CSSProperties, type ReactElement, useEffect, useState } from 'react';
import { boardGeometry } from '../../../../art/geometry.js';
import type { Seat } from '../../../../core/events.js';
import type { Setup } from '../../../../engine/setup.js';
import type { View } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import { classes } from '../../../ui/classes.js';
import { FaceRow, FaceToken } from '../../game/Face.js';
import { standingsOf } from '../board/standing.js';
import type { GameScreen } from '../game-screen.js';
import { useScreen } from '../games.js';
import { newsWords } from '../words.js';
import type { Reply, ShownHeadline } from './headline.js';
import styles from './Spotlight.module.css';
import type { Secret } from './secrets.js';

interface BannerProps {
  readonly setup: Setup;
  readonly view: View;
  readonly headline: ShownHeadline;
  readonly replies: readonly Reply[];
}

function RoundTheTable({ setup, view, replies }: BannerProps): ReactElement {
  const screen = useScreen(setup);
  return (
    <ol className={styles.round}>
      {replies.map(
        ({ seat, tone, line }, order) =>
          line && (
            <li key={seat} data-tone={tone} style={{ '--order': order } as CSSProperties}>
              {seat !== null && <FaceToken edition={setup.edition} name={screen.pieceOf(setup, view, seat)} />}
              {t(line, view.me)}
            </li>
          ),
      )}
    </ol>
  );
}

/** Whether a seat's piece stands in the top or the left part of the board, where a banner or a card would hide it. */
function standsNear(edge: 'top' | 'left', screen: GameScreen, setup: Setup, view: View, seat: Seat): boolean {
  const geometry = boardGeometry(setup.edition);
  const piece = standingsOf(geometry, screen.things(setup, view)).find(
    ({ name }) => name === screen.pieceOf(setup, view, seat),
  );
  if (!piece) return false;
  return edge === 'top' ? piece.y < geometry.bounds.height / 3 : piece.x < geometry.bounds.width / 2;
}

/** For the eyes only: the announcer says the same, and a tap goes through it to the board. */
export function Banner(props: BannerProps): ReactElement {
  const { setup, view, headline } = props;
  const { event, title, tone, faces, goesRound } = headline;
  const screen = useScreen(setup);
  const line = screen.tellEvent(setup, event);
  const [low] = useState(() => standsNear('top', screen, setup, view, view.turn));
  return (
    <div className={classes(styles.banner, low && styles.low)} data-part="banner" data-tone={tone} aria-hidden="true">
      <FaceRow edition={setup.edition} faces={faces} />
      <div>
        <p className={styles.title} data-part="banner-title">
          {t(title, view.me)}
        </p>
        {goesRound ? <RoundTheTable {...props} /> : line && <p>{t(line, view.me)}</p>}
      </div>
    </div>
  );
}

const IN_THE_MIDDLE_MS = 4500;

interface SecretCardProps {
  readonly setup: Setup;
  readonly view: View;
  readonly secret: Secret;
  readonly large: boolean;
  /** Something newer needs the board. */
  readonly aside: boolean;
}

/** A card meant for me alone. It holds the middle of the board, then waits in a corner until I act or tap it. */
export function SecretCard({ setup, view, secret, large, aside }: SecretCardProps): ReactElement | null {
  const screen = useScreen(setup);
  const [stage, setStage] = useState<'middle' | 'corner' | 'gone'>('middle');
  useEffect(() => {
    const timer = setTimeout(() => setStage((now) => (now === 'middle' ? 'corner' : now)), IN_THE_MIDDLE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (aside && stage === 'middle') setStage('corner');
  if (stage === 'gone') return null;
  const right = stage === 'corner' && view.me !== null && standsNear('left', screen, setup, view, view.me);
  return (
    <button
      type="button"
      className={classes(styles.secret, stage === 'corner' && styles.corner, right && styles.right)}
      data-part="secret"
      onClick={() => setStage('gone')}
    >
      <span className={styles.secretTitle}>{t(secret.title, view.me)}</span>
      <FaceRow edition={setup.edition} faces={secret.faces} large={large && stage === 'middle'} />
      <span className={styles.away}>{t(newsWords.putAway())}</span>
    </button>
  );
}
