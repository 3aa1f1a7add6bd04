import { type ReactElement, useState } from 'react';
import { type Address, useAddress, withoutScheme } from '../../../transport/address.js';
import { useTable } from '../../../transport/table-context.js';
import { CopyField } from '../../../ui/CopyField.js';
import { Fold } from '../../../ui/Fold.js';
import { SelectField } from '../../../ui/fields.js';
import { QrCode } from './QrCode.js';
import './Invite.css';

export const WHO_CAN_OPEN: Readonly<Record<Address['reach'], string>> = {
  local: 'Only this computer can open the link for now: phones cannot.',
  lan: 'Anyone on the same Wi-Fi can open the link.',
  public: 'Anyone who has the link can open it, from anywhere.',
  relayed: 'Anyone who can reach this address can open the link.',
};

function Restart({ flags }: { readonly flags: string }): ReactElement {
  return (
    <li>
      Stop Foul Play with Ctrl+C and run <code>npm start -- {flags}</code> (if you installed it,{' '}
      <code>foulplay serve {flags}</code>), with any other flags that you used. This table is kept.
    </li>
  );
}

function NearSteps({ reach, origin, code }: Address & { readonly code: string }): ReactElement {
  return (
    <ol className="invite-steps">
      {reach === 'local' && <Restart flags="--lan" />}
      {(reach === 'local' || reach === 'lan') && (
        <li>Guests join the same Wi-Fi as the computer that runs the game.</li>
      )}
      {reach === 'local' ? (
        <li>They scan the new QR code that appears here.</li>
      ) : (
        <li>
          They scan the QR code, or open <b>{withoutScheme(origin)}</b> and type <b>{code}</b>.
        </li>
      )}
      {reach === 'lan' && (
        <li>If nothing loads, let Node.js through that computer’s firewall, and avoid “guest” Wi-Fi.</li>
      )}
    </ol>
  );
}

function FarSteps({ reach }: Address): ReactElement {
  if (reach === 'public' || reach === 'relayed') return <p>Send them the link. They need no account and no app.</p>;
  return (
    <ol className="invite-steps">
      <li>
        Give this computer a public address with a tunnel, such as{' '}
        <code>cloudflared tunnel --url http://localhost:{location.port || 80}</code>. It prints an ADDRESS.
      </li>
      {/* Without --lan, guests already seated at the network's address would be cut off. */}
      <Restart flags={`${reach === 'lan' ? '--lan ' : ''}--public-url ADDRESS --trust-proxy`} />
      <li>Send them the new link that appears here.</li>
    </ol>
  );
}

export function JoinCode({ code }: { readonly code: string }): ReactElement {
  return (
    <p className="invite-code">
      <span>Table code</span> <b>{code}</b>
    </p>
  );
}

/** Every way for another device to reach this table. */
export function Invite({ code }: { readonly code: string }): ReactElement {
  const { link, mirror } = useTable();
  const found = useAddress();
  const [picked, setPicked] = useState(found.origin);
  const address = found.others.includes(picked) ? { ...found, origin: picked } : found;
  const { reach, origin } = address;
  const url = `${origin}/j/${code}`;
  return (
    <div className="stack invite">
      <div className="invite-pass">
        <QrCode text={url} label="QR code of the table’s link" />
        <div>
          <JoinCode code={code} />
          <p className={reach === 'local' ? 'invite-warning' : undefined}>{WHO_CAN_OPEN[reach]}</p>
        </div>
      </div>
      <CopyField label="Link" text={url} />
      {found.others.length > 0 && (
        <SelectField
          label="If that does not open, try another address"
          value={origin}
          options={[found.origin, ...found.others].map((value) => ({ value, label: withoutScheme(value) }))}
          onChange={setPicked}
        />
      )}
      <div>
        <Fold
          title="Guests on the same Wi-Fi"
          open={mirror.info.stage === 'lobby' && (reach === 'local' || reach === 'lan')}
        >
          <NearSteps {...address} code={code} />
        </Fold>
        <Fold title="Guests far away">
          <FarSteps {...address} />
        </Fold>
        <Fold title="A TV for everyone to watch">
          <p>
            It shows the board and no secrets. In the TV’s browser, open <b>{`${withoutScheme(origin)}/tv/${code}`}</b>.
          </p>
          <a className="button" href={`/t/${link.table}/tv`} target="_blank" rel="noopener">
            Open the big screen in a new tab
          </a>
        </Fold>
      </div>
    </div>
  );
}
