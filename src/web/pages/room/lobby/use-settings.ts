import { useRef, useState } from 'react';
import type { Settings } from '../../../../protocol/table.js';
import type { SettingsProps } from '../../../features/setup/games.js';
import { useTable } from '../../../transport/table-context.js';

/** The table's settings. A change shows at once, so that on a slow line the next one builds on it and does not undo it. */
export function useSettings(): SettingsProps {
  const { mirror, act } = useTable();
  const [unanswered, setUnanswered] = useState<Partial<Settings>>({});
  const sent = useRef(0);
  return {
    game: mirror.edition.game,
    edition: mirror.edition,
    players: mirror.info.players.length,
    settings: { ...mirror.info.settings, ...unanswered },
    async onChange(change) {
      const number = ++sent.current;
      setUnanswered((earlier) => ({ ...earlier, ...change }));
      await act({ type: 'settings', settings: change });
      if (number === sent.current) setUnanswered({});
    },
  };
}
