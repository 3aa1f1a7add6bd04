import { type CSSProperties, type ReactElement, useEffect, useState } from 'react';
import { boardGeometry } from '../../../../art/geometry.js';
import type { Seat } from '../../../../core/game.js';
import { nameOf } from '../../../../engine/layout.js';
import type { Setup } from '../../../../engine/setup.js';
import type { View } from '../../../../games/registries/types.js';
import { describeEvent } from '../../../../games/registries/wording.js';
import { FaceRow, FaceToken } from '../../game/Face.js';
import { pieceOf, viewerOf } from '../../game/seats.js';
import { standingsOf } from '../board/standing.js';
import type { Answer, Headline, Secret } from './moments.js';
import './Spotlight.css';

interface BannerProps {
  readonly setup: Setup;
  readonly view: View;
  readonly headline: Headline;
  readonly answers: readonly Answer[];
}

const REPLIES = { cannot: 'cannot', choosing: 'has one…', showed: 'shows a card' };
const MY_REPLIES = { cannot: 'cannot', choosing: 'have one…', showed: 'show a card' };

function RoundTheTable({ setup, view, answers }: BannerProps): ReactElement {
  const step = (order: number): CSSProperties => ({ '--order': order }) as CSSProperties;
  return (
    <ol className="banner-round">
      {answers.map(
        ({ seat, reply }, order) =>
          reply !== 'asks' && (
            <li key={seat} className={`banner-${reply}`} style={step(order)}>
              <FaceToken edition={setup.edition} name={pieceOf(setup, view, seat)} />
              {seat === view.me ? `You ${MY_REPLIES[reply]}` : `${nameOf(setup, seat)} ${REPLIES[reply]}`}
            </li>
          ),
      )}
      {answers.at(-1)?.reply === 'cannot' && (
        <li className="banner-showed" style={step(answers.length)}>
          Nobody can disprove it!
        </li>
      )}
    </ol>
  );
}

/** Whether a seat's piece stands in the top or the left part of the board, where a banner or a card would hide it. */
function standsNear(edge: 'top' | 'left', setup: Setup, view: View, seat: Seat): boolean {
  const geometry = boardGeometry(setup.edition);
  const piece = standingsOf(geometry, view).find(({ name }) => name === pieceOf(setup, view, seat));
  if (!piece) return false;
  return edge === 'top' ? piece.y < geometry.bounds.height / 3 : piece.x < geometry.bounds.width / 2;
}

/** For the eyes only: the announcer says the same, and a tap goes through it to the board. */
export function Banner(props: BannerProps): ReactElement {
  const { setup, view, headline } = props;
  const { event, title, tone, faces } = headline;
  const [low] = useState(() => standsNear('top', setup, view, view.turn));
  return (
    <div className={`banner banner-${tone} ${low ? 'banner-low' : ''}`} aria-hidden="true">
      <FaceRow edition={setup.edition} faces={faces} />
      <div>
        <p className="banner-title">{event.type === 'suggested' && event.seat === view.me ? 'You suggest' : title}</p>
        {event.type === 'suggested' ? (
          <RoundTheTable {...props} />
        ) : (
          <p>{describeEvent(setup, event, viewerOf(view))}</p>
        )}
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
  const [stage, setStage] = useState<'middle' | 'corner' | 'gone'>('middle');
  useEffect(() => {
    const timer = setTimeout(() => setStage((now) => (now === 'middle' ? 'corner' : now)), IN_THE_MIDDLE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (aside && stage === 'middle') setStage('corner');
  if (stage === 'gone') return null;
  const right = stage === 'corner' && view.me !== null && standsNear('left', setup, view, view.me);
  return (
    <button
      type="button"
      className={`secret secret-${stage} ${right ? 'secret-right' : ''}`}
      onClick={() => setStage('gone')}
    >
      <span className="secret-title">{secret.title}</span>
      <FaceRow edition={setup.edition} faces={secret.faces} large={large && stage === 'middle'} />
      <span className="secret-away">Put away</span>
    </button>
  );
}
