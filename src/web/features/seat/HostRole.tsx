import { type ReactNode, useState } from 'react';
import { t } from '../../../i18n/format.js';
import { PATIENCE_MS } from '../../../protocol/limits.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { named } from '../setup/named.js';
import { usePassed } from './use-passed.js';
import { mySeatWords } from './words.js';

/** For a guest whom the host keeps waiting. Unless it is wanted `atOnce`, it appears only after a while. */
export function ClaimHost({ atOnce = false }: { readonly atOnce?: boolean }): ReactNode {
  const { mirror, mine, isHost, act } = useTable();
  const [since] = useState(Date.now);
  const tired = usePassed(since + PATIENCE_MS);
  const { players, claimant, host } = mirror.info;
  const claiming = players.find(({ id }) => id === claimant);
  if (isHost || host === null || mine.length === 0) return null;
  const claimed = mirror.info.settings.slow ? mySeatWords.claimedSlowly : mySeatWords.claimed;
  if (claiming) return <p className="field-hint">{t(claimed({ who: named(mirror, claiming) }))}</p>;
  return (atOnce || tired) && <Button onClick={() => act({ type: 'claimHost' })}>{t(mySeatWords.claim())}</Button>;
}

/** Asks the host to answer such a claim. */
export function AnswerClaim(): ReactNode {
  const { mirror, isHost, act } = useTable();
  const { players, claimant, host } = mirror.info;
  const claiming = players.find(({ id }) => id === claimant);
  if (!isHost || host === null || !claiming) return null;
  const appoint = (player: number) => (): void => void act({ type: 'makeHost', player });
  return (
    <Dialog
      title={t(mySeatWords.stillThere())}
      onClose={appoint(host)}
      actions={
        <>
          <Button onClick={appoint(claiming.id)}>{t(mySeatWords.handOver())}</Button>
          <Button variant="primary" onClick={appoint(host)}>
            {t(mySeatWords.stayHost())}
          </Button>
        </>
      }
    >
      <p>{t(mySeatWords.asksForRole({ who: named(mirror, claiming) }))}</p>
    </Dialog>
  );
}
