import { type ReactElement, useState } from 'react';
import type { PlayerInfo } from '../../../protocol/table.js';
import { useAddress } from '../../transport/address.js';
import { personalLink } from '../../transport/personal-link.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { CopyField } from '../../ui/CopyField.js';
import { Dialog } from '../../ui/Dialog.js';
import { Notice } from '../../ui/Notice.js';
import { QrCode } from './lobby/QrCode.js';

interface SeatProps {
  readonly player: PlayerInfo;
}

function SeatLink({ name, token }: { readonly name: string; readonly token: string }): ReactElement {
  const { link } = useTable();
  const { origin, reach } = useAddress();
  const url = personalLink(origin, link.table, token);
  return (
    <>
      <p>Whoever opens this link plays as {name} and sees that hand. Share it with nobody else.</p>
      <QrCode text={url} label={`QR code of ${name}’s personal link`} />
      <CopyField label="Personal link" text={url} />
      {reach === 'local' && (
        <Notice>This link works only on this computer. For other devices, start Foul Play with --lan.</Notice>
      )}
    </>
  );
}

export function MoveSeat({ player }: SeatProps): ReactElement {
  const { link, mine } = useTable();
  const [open, setOpen] = useState(false);
  const token = link.tokenOf(player.id);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Move to another device</Button>
      {open && token && (
        <Dialog
          title={`Move ${player.name} to another device`}
          onClose={() => setOpen(false)}
          actions={
            <>
              <Button onClick={() => link.forget(player.id)}>
                {mine.length > 1 ? `Moved: take ${player.name} off this device` : 'Moved: only watch here'}
              </Button>
              <Button variant="primary" onClick={() => setOpen(false)}>
                Keep it here too
              </Button>
            </>
          }
        >
          <SeatLink name={player.name} token={token} />
        </Dialog>
      )}
    </>
  );
}

export function Reinvite({ player }: SeatProps): ReactElement {
  const { link, warn } = useTable();
  const [open, setOpen] = useState(false);
  const [token, setToken] = useState<string | null>(null);
  const close = (): void => {
    setOpen(false);
    setToken(null);
  };
  const reinvite = async (): Promise<void> => {
    const answer = await link.request({ type: 'reinvite', player: player.id });
    if (answer.ok) setToken(answer.value.token);
    else warn(answer.refusal.message);
  };
  return (
    <>
      {!player.present && <Button onClick={() => setOpen(true)}>Re-invite</Button>}
      <Dialog
        open={open}
        title={`Re-invite ${player.name}`}
        onClose={close}
        actions={
          <Button variant="primary" onClick={token ? close : reinvite}>
            {token ? 'Done' : 'Make a new link'}
          </Button>
        }
      >
        {token ? (
          <SeatLink name={player.name} token={token} />
        ) : (
          <p>
            For when {player.name} has lost the way back in. The old link and device will stop working. Since you could
            use the new link to peek, everyone is told that you made it.
          </p>
        )}
      </Dialog>
    </>
  );
}
