import { type ReactElement, type ReactNode, useState } from 'react';
import { t } from '../../../../i18n/format.js';
import { type Address, useAddress, withoutScheme } from '../../../transport/address.js';
import { useTable } from '../../../transport/table-context.js';
import { CopyField } from '../../../ui/CopyField.js';
import { classes } from '../../../ui/classes.js';
import { Fold } from '../../../ui/Fold.js';
import { SelectField } from '../../../ui/fields.js';
import { rich } from '../../../ui/rich.js';
import styles from './Invite.module.css';
import { inviteWords } from './invite-words.js';
import { JoinCode } from './JoinCode.js';
import { QrCode } from './QrCode.js';

const COMMANDS = { code: (inside: ReactNode) => <code>{inside}</code> };

function Restart({ flags }: { readonly flags: string }): ReactElement {
  return (
    <li>
      {rich(inviteWords.restart({ npm: `npm start -- ${flags}`, installed: `foulplay serve ${flags}` }), COMMANDS)}
    </li>
  );
}

function NearSteps({ reach, origin, code }: Address & { readonly code: string }): ReactElement {
  return (
    <ol className={styles.steps}>
      {reach === 'local' && <Restart flags="--lan" />}
      {(reach === 'local' || reach === 'lan') && <li>{t(inviteWords.sameWifi())}</li>}
      {reach === 'local' ? (
        <li>{t(inviteWords.scanNew())}</li>
      ) : (
        <li>{rich(inviteWords.scanOrType({ address: withoutScheme(origin), tableCode: code }))}</li>
      )}
      {reach === 'lan' && <li>{t(inviteWords.firewall())}</li>}
    </ol>
  );
}

function FarSteps({ reach }: Address): ReactElement {
  if (reach === 'public' || reach === 'relayed') return <p>{t(inviteWords.sendLink())}</p>;
  return (
    <ol className={styles.steps}>
      <li>
        {rich(
          inviteWords.tunnel({ command: `cloudflared tunnel --url http://localhost:${location.port || 80}` }),
          COMMANDS,
        )}
      </li>
      {/* Without --lan, guests already seated at the network's address would be cut off. */}
      <Restart flags={`${reach === 'lan' ? '--lan ' : ''}--public-url ADDRESS --trust-proxy`} />
      <li>{t(inviteWords.sendNewLink())}</li>
    </ol>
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
    <div className={classes('stack', styles.invite)}>
      <div className={styles.pass}>
        <QrCode text={url} label={t(inviteWords.qr())} />
        <div>
          <JoinCode code={code} />
          <p className={reach === 'local' ? styles.warning : undefined}>{t(inviteWords.whoCanOpen({ reach }))}</p>
        </div>
      </div>
      <CopyField label={t(inviteWords.link())} text={url} />
      {found.others.length > 0 && (
        <SelectField
          label={t(inviteWords.otherAddress())}
          value={origin}
          options={[found.origin, ...found.others].map((value) => ({ value, label: withoutScheme(value) }))}
          onChange={setPicked}
        />
      )}
      <div>
        <Fold
          title={t(inviteWords.near())}
          open={mirror.info.stage === 'lobby' && (reach === 'local' || reach === 'lan')}
        >
          <NearSteps {...address} code={code} />
        </Fold>
        <Fold title={t(inviteWords.far())}>
          <FarSteps {...address} />
        </Fold>
        <Fold title={t(inviteWords.tv())}>
          <p>{rich(inviteWords.tvText({ address: `${withoutScheme(origin)}/tv/${code}` }))}</p>
          <a className="button" href={`/t/${link.table}/tv`} target="_blank" rel="noopener">
            {t(inviteWords.openTv())}
          </a>
        </Fold>
      </div>
    </div>
  );
}
