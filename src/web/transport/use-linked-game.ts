import { useCallback, useMemo } from 'react';
import type { Seat, Viewer } from '../../core/game.js';
import type { Refusal } from '../../core/refusal.js';
import type { Setup } from '../../engine/setup.js';
import type { SeatMove } from '../../games/registries/types.js';
import { type HelpLevel, setupOf } from '../../protocol/table.js';
import type { Snapshot } from '../../record/snapshot.js';
import type { TableLink } from './table-link.js';
import { useLinkState } from './use-link-state.js';

/** All that the table screen asks of an open game. */
export interface LinkedGame {
  readonly setup: Setup;
  readonly snapshot: Snapshot;
  readonly help: HelpLevel;
  readonly standIns: readonly Seat[];
  readonly notes: string;
  saveNotes(notes: string): void;
  play(move: SeatMove): Promise<Refusal | null>;
  holdBots(held: boolean): void;
}

/** One viewer's game at a table. Null until its cards are dealt. */
export function useLinkedGame(link: TableLink, viewer: Viewer): LinkedGame | null {
  const { mirror, notes, redrawn } = useLinkState(link);
  const player = mirror?.own.find(({ seat }) => seat === viewer)?.player;
  const snapshot = mirror?.views.get(viewer);
  const isDealt = !!mirror && mirror.info.stage !== 'lobby';
  // It is fixed once the lobby has closed, and much is worked out from it only once.
  // biome-ignore lint/correctness/useExhaustiveDependencies: pictures that come late must reach the screen
  const setup = useMemo(() => {
    const dealt = isDealt && link.get().mirror;
    return dealt && setupOf(dealt.edition, dealt.info);
  }, [link, isDealt, redrawn]);
  const saveNotes = useCallback(
    (text: string): void => {
      if (player !== undefined) link.saveNotes(player, text);
    },
    [link, player],
  );
  const holdBots = useCallback((held: boolean): void => void link.request({ type: 'hold', held }), [link]);
  if (!mirror || !snapshot || !setup) return null;
  return {
    setup,
    snapshot,
    help: mirror.info.settings.help,
    standIns: mirror.info.players.flatMap(({ standIn }, seat) => (standIn ? seat : [])),
    notes: player === undefined ? '' : (notes.get(player) ?? ''),
    saveNotes,
    holdBots,
    play: (move) => link.play(move, snapshot.seen),
  };
}
