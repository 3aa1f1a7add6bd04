import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Seat } from '../../../core/game.js';
import { useTable } from '../../transport/table-context.js';
import { Glyph } from '../../ui/Glyph.js';

const URGENT_SECONDS = 5;

export function TimeLeft(): ReactElement {
  const { deadline } = useTable();
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  return (
    <span className={`badge ${seconds <= URGENT_SECONDS ? 'badge-alarm' : ''}`} role="timer" aria-label="Time left">
      <Glyph name="clock" />
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}

export function SeatBadge({ seat }: { readonly seat: Seat }): ReactNode {
  const { info, countdown } = useTable().mirror;
  const player = info.players[seat];
  if (!player || info.stage === 'over') return null;
  return (
    <>
      {player.standIn && <span className="badge">bot playing</span>}
      {!player.standIn && !player.present && info.kind !== 'script' && <span className="badge badge-alarm">away</span>}
      {countdown?.seats.includes(seat) && <TimeLeft />}
    </>
  );
}
