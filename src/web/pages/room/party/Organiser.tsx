import { type ReactElement, type ReactNode, useState } from 'react';
import { t } from '../../../../i18n/format.js';
import { locale } from '../../../../i18n/language.js';
import type { Message } from '../../../../i18n/message.js';
import { ORGANISER, type OrganiserAct } from '../../../../protocol/party.js';
import { PlanFields } from '../../../features/party/PlanFields.js';
import { useAddress } from '../../../transport/address.js';
import { personalLink, tablePath } from '../../../transport/personal-link.js';
import { TableContext } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { CopyField } from '../../../ui/CopyField.js';
import { Fold } from '../../../ui/Fold.js';
import { Switch } from '../../../ui/fields.js';
import { Confirm } from '../Confirm.js';
import { Invite } from '../lobby/Invite.js';
import { inviteWords } from '../lobby/invite-words.js';
import { useParty } from './context.js';
import { partyWords } from './words.js';

function GraveButton({ label, text, asked }: { label: Message; text: Message; asked: OrganiserAct }): ReactElement {
  const { ask } = useParty();
  const [asking, setAsking] = useState(false);
  const go = (): void => {
    setAsking(false);
    void ask(asked);
  };
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t(label)}</Button>
      {asking && (
        <Confirm title={label} yes={label} onYes={go} onNo={() => setAsking(false)}>
          {t(text)}
        </Confirm>
      )}
    </>
  );
}

/** What moves the party on from here. */
export function NextStep(): ReactNode {
  const { hall, party, ask } = useParty();
  const { stage } = hall.mirror.info;
  const { round, plan, leftMs } = party;
  if (!party.organiser) return null;
  if (stage === 'over')
    return (
      <Button variant="primary" onClick={() => ask({ act: 'again' })}>
        {t(partyWords.again())}
      </Button>
    );
  if (leftMs !== null)
    return <GraveButton label={partyWords.bell()} text={partyWords.bellText()} asked={{ act: 'bell' }} />;
  if (stage === 'playing' && plan.form !== 'tournament') return null;
  return (
    <>
      <Button variant="primary" large onClick={() => ask({ act: 'deal', round })}>
        {t(plan.form === 'tournament' ? partyWords.startRound({ round: round + 1 }) : partyWords.start())}
      </Button>
      {round > 0 && (
        <GraveButton label={partyWords.podium()} text={partyWords.podiumText()} asked={{ act: 'podium' }} />
      )}
    </>
  );
}

export function Organiser(): ReactNode {
  const { hall, party, guests, me, ask } = useParty();
  const { origin } = useAddress();
  const { link, mirror } = hall;
  const { code, stage } = mirror.info;
  const token = link.tokenOf(ORGANISER);
  if (!party.organiser) return null;
  const others = guests
    .filter((guest) => guest !== me)
    .sort((a, b) => Number(b.late) - Number(a.late) || a.name.localeCompare(b.name, locale()));
  return (
    <section className="panel stack" aria-label={t(partyWords.organiser())}>
      <h2>{t(partyWords.guests({ count: guests.length }))}</h2>
      <NextStep />
      <a className="button" href={tablePath(link.table, true)} target="_blank" rel="noopener">
        {t(inviteWords.openTv())}
      </a>
      {party.plan.form === 'teams' && stage !== 'over' && (
        <Switch
          label={t(partyWords.door())}
          hint={t(partyWords.doorHint())}
          checked={!party.shut}
          onChange={(open) => ask({ act: 'door', open })}
        />
      )}
      <div>
        {code && stage !== 'over' && (
          <Fold title={t(partyWords.invite())} open={stage === 'lobby'}>
            <TableContext value={hall}>
              <Invite code={code} />
            </TableContext>
          </Fold>
        )}
        {stage === 'lobby' && (
          <Fold title={t(partyWords.changePlan())}>
            <PlanFields
              edition={mirror.edition}
              guests={guests.length}
              plan={party.plan}
              onChange={(change) => ask({ act: 'plan', plan: { ...party.plan, ...change } })}
            />
          </Fold>
        )}
        {others.length > 0 && (
          <Fold title={t(partyWords.manage())}>
            <div className="row">
              {others.map(({ id, name, late }) => (
                <GraveButton
                  key={id}
                  label={partyWords.remove({ name: late ? partyWords.late({ name }) : name })}
                  text={partyWords.removeText()}
                  asked={{ act: 'expel', guest: id }}
                />
              ))}
            </div>
          </Fold>
        )}
        {token && (
          <Fold title={t(partyWords.organiserLink())}>
            <CopyField label={t(inviteWords.link())} text={personalLink(origin, link.table, token)} />
          </Fold>
        )}
      </div>
    </section>
  );
}
