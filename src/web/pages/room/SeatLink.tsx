import { type ReactElement, type ReactNode, useState } from 'react';
import { reasonOf } from '../../../core/refusal.js';
import { t } from '../../../i18n/format.js';
import type { PlayerRef } from '../../../i18n/message.js';
import { isLocalTable, type PlayerInfo } from '../../../protocol/table.js';
import { named } from '../../features/setup/named.js';
import { useAddress } from '../../transport/address.js';
import { personalLink } from '../../transport/personal-link.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { CopyField } from '../../ui/CopyField.js';
import { Dialog } from '../../ui/Dialog.js';
import { Notice } from '../../ui/Notice.js';
import { QrCode } from './lobby/QrCode.js';
import { peopleWords } from './people-words.js';

interface SeatProps {
  readonly player: PlayerInfo;
}

function SeatLink({ who, token }: { readonly who: PlayerRef; readonly token: string }): ReactElement {
  const { link } = useTable();
  const { origin, reach } = useAddress();
  const url = personalLink(origin, link.table, token);
  return (
    <>
      <p>{t(peopleWords.linkWarning({ who }))}</p>
      <QrCode text={url} label={t(peopleWords.linkQr({ who }))} />
      <CopyField label={t(peopleWords.link())} text={url} />
      {reach === 'local' && <Notice>{t(peopleWords.linkIsLocal())}</Notice>}
    </>
  );
}

export function MoveSeat({ player }: SeatProps): ReactNode {
  const { link, mirror, mine } = useTable();
  const who = named(mirror, player);
  const [open, setOpen] = useState(false);
  const token = link.tokenOf(player.id);
  if (isLocalTable(link.table)) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t(peopleWords.move())}</Button>
      {open && token && (
        <Dialog
          title={t(peopleWords.moveTitle({ who }))}
          onClose={() => setOpen(false)}
          actions={
            <>
              <Button onClick={() => link.moveAway(player.id)}>
                {t(mine.length > 1 ? peopleWords.movedOne({ who }) : peopleWords.movedWatch())}
              </Button>
              <Button variant="primary" onClick={() => setOpen(false)}>
                {t(peopleWords.keep())}
              </Button>
            </>
          }
        >
          <SeatLink who={who} token={token} />
        </Dialog>
      )}
    </>
  );
}

export function Reinvite({ player }: SeatProps): ReactElement {
  const { link, mirror, warn } = useTable();
  const who = named(mirror, player);
  const [open, setOpen] = useState(false);
  const [token, setToken] = useState<string | null>(null);
  const close = (): void => {
    setOpen(false);
    setToken(null);
  };
  const reinvite = async (): Promise<void> => {
    const answer = await link.request({ type: 'reinvite', player: player.id });
    if (answer.ok) setToken(answer.value.token);
    else warn(t(reasonOf(answer.refusal)));
  };
  return (
    <>
      {!player.present && <Button onClick={() => setOpen(true)}>{t(peopleWords.reinvite())}</Button>}
      <Dialog
        open={open}
        title={t(peopleWords.reinviteTitle({ who }))}
        onClose={close}
        actions={
          <Button variant="primary" onClick={token ? close : reinvite}>
            {t(token ? peopleWords.done() : peopleWords.newLink())}
          </Button>
        }
      >
        {token ? <SeatLink who={who} token={token} /> : <p>{t(peopleWords.reinviteText({ who }))}</p>}
      </Dialog>
    </>
  );
}
