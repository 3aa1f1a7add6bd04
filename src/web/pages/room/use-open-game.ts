import { useCallback, useState } from 'react';
import type { Setup } from '../../../engine/setup.js';
import { setupOf } from '../../../protocol/table.js';
import type { OpenGame } from '../../features/game/open-game.js';
import type { OpenTable } from '../../transport/table-context.js';
import type { Device } from './use-device.js';

export function useSetup({ mirror }: OpenTable): Setup {
  // It is fixed once the lobby has closed, and much is worked out from it only once.
  return useState(() => setupOf(mirror.edition, mirror.info))[0];
}

export function useOpenGame({ link, mirror, notes }: OpenTable, setup: Setup, device: Device): OpenGame | null {
  const { snapshot, viewer } = device;
  const player = mirror.own.find(({ seat }) => seat === viewer)?.player;
  const saveNotes = useCallback(
    (text: string): void => {
      if (player !== undefined) link.saveNotes(player, text);
    },
    [link, player],
  );
  const holdBots = useCallback((held: boolean): void => void link.request({ type: 'hold', held }), [link]);
  if (!snapshot) return null;
  return {
    setup,
    snapshot,
    help: mirror.info.settings.help,
    notes: player === undefined ? '' : (notes.get(player) ?? ''),
    saveNotes,
    holdBots,
    play(move) {
      device.moving();
      return link.play(move, snapshot.seen);
    },
  };
}
