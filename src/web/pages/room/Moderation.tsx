import { type ReactNode, useState } from 'react';
import { t } from '../../../i18n/format.js';
import type { PlayerInfo } from '../../../protocol/table.js';
import { named } from '../../features/setup/named.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { Confirm } from './Confirm.js';
import { peopleWords } from './people-words.js';

interface GuestProps {
  readonly player: PlayerInfo;
}

export function Mute({ player: { id, muted, program, removed } }: GuestProps): ReactNode {
  const { act } = useTable();
  if (program || removed) return null;
  return (
    <Button onClick={() => act({ type: 'mute', player: id, on: !muted })}>
      {t(muted ? peopleWords.unmute() : peopleWords.mute())}
    </Button>
  );
}

/** Once the cards are dealt. */
export function Remove({ player }: GuestProps): ReactNode {
  const { mirror, act } = useTable();
  const [asking, setAsking] = useState(false);
  const who = named(mirror, player);
  const remove = (): void => {
    setAsking(false);
    void act({ type: 'remove', player: player.id });
  };
  if (player.removed) return null;
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t(peopleWords.remove())}</Button>
      {asking && (
        <Confirm
          title={peopleWords.removeTitle({ who })}
          yes={peopleWords.remove()}
          onYes={remove}
          onNo={() => setAsking(false)}
        >
          {t(peopleWords.removeText({ who }))}
        </Confirm>
      )}
    </>
  );
}
