import type { ReactElement, ReactNode } from 'react';
import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { TimeLeft } from './SeatBadge.js';

function Offer({ text, children }: { readonly text: string; readonly children?: ReactNode }): ReactElement {
  return (
    <Notice>
      <div className="room-offer">
        <span>{text}</span>
        {children}
      </div>
    </Notice>
  );
}

/** Whatever holds the game up, each with its remedy. */
export function Notices({ waiting, bigScreen }: { waiting: readonly Seat[]; bigScreen: boolean }): ReactNode {
  const { mirror, mine, lostSeat, act } = useTable();
  const { info, countdown, own } = mirror;
  if (info.closed) return <Notice>This game reached the limit on moves, so it was closed with no winner.</Notice>;
  if (info.stage === 'over') return null;
  if (info.skipping) return <Notice>The bots are playing the game out. The reveal is a moment away…</Notice>;

  const awaited = info.kind === 'script' ? [] : waiting.map((seat) => at(info.players, seat));
  const timed = countdown && own.some(({ seat }) => countdown.seats.includes(seat));
  return (
    <>
      {lostSeat && <Notice>Your seat was given a new link, so you are watching. The host can send you one.</Notice>}
      {!lostSeat && !bigScreen && mine.length === 0 && info.kind === 'lobby' && (
        <p className="field-hint">You are watching. Lost your seat? The host can re-invite you from the menu.</p>
      )}
      {mine
        .filter(({ standIn }) => standIn)
        .map(({ id, name }) => (
          <Offer key={id} text={`A bot is playing for ${mine.length > 1 ? name : 'you'}.`}>
            <Button variant="primary" onClick={() => act({ type: 'takeBack', player: id })}>
              Take the seat back
            </Button>
          </Offer>
        ))}
      {awaited
        .filter(({ present, standIn }) => !present && !standIn)
        .map(({ id, name }) => (
          <Offer key={id} text={`${name} is away, and the table is waiting.`}>
            {mine.length > 0 && (
              <Button onClick={() => act({ type: 'handToBot', player: id })}>Let a bot play for {name}</Button>
            )}
          </Offer>
        ))}
      {timed && (
        <p className="room-offer field-hint">
          {countdown.kind === 'turn' ? 'When time runs out, a bot moves for you.' : 'When time runs out, you pass.'}
          <TimeLeft />
        </p>
      )}
    </>
  );
}
