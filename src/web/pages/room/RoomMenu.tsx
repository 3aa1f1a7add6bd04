import { type ReactElement, type ReactNode, useState } from 'react';
import { t } from '../../../i18n/format.js';
import { RemarksSwitch } from '../../features/bots/Remarks.js';
import { LanguageButton } from '../../features/language/LanguageButton.js';
import { ClockFields, HelpField, PaceField } from '../../features/setup/settings-fields.js';
import { turnCallOn } from '../../features/sound/settings.js';
import { soundWords } from '../../features/sound/words.js';
import { useTable } from '../../transport/table-context.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Switch } from '../../ui/fields.js';
import { useStored } from '../../ui/storage.js';
import { Confirm } from './Confirm.js';
import { AnotherTable } from './lobby/AnotherTable.js';
import { Invite } from './lobby/Invite.js';
import { useSettings } from './lobby/use-settings.js';
import styles from './RoomMenu.module.css';
import { Seats } from './Seats.js';
import { SlowField } from './slow/SlowField.js';
import { WhileAwayButton } from './slow/WhileAway.js';
import { roomWords } from './words.js';

export function FinishButton({ onDone }: { readonly onDone?: () => void }): ReactNode {
  const { mirror, mine, act } = useTable();
  const [asking, setAsking] = useState(false);
  if (mirror.info.stage !== 'playing' || mine.every(({ standIn }) => standIn)) return null;
  const finish = (): void => {
    void act({ type: 'finish' });
    setAsking(false);
    onDone?.();
  };
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t(roomWords.finish({ count: mine.length }))}</Button>
      {asking && (
        <Confirm
          title={roomWords.finishTitle()}
          yes={roomWords.finishNow()}
          onYes={finish}
          onNo={() => setAsking(false)}
        >
          {t(roomWords.finishText())}
        </Confirm>
      )}
    </>
  );
}

function WatchButton(): ReactNode {
  const { code } = useTable().mirror.info;
  const [open, setOpen] = useState(false);
  if (!code) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t(roomWords.onlookers())}</Button>
      <Dialog open={open} title={t(roomWords.letWatch())} onClose={() => setOpen(false)}>
        <Invite code={code} />
      </Dialog>
    </>
  );
}

export function RoomMenu({ close }: { readonly close: () => void }): ReactElement {
  const { mirror, isHost } = useTable();
  const { stage, kind, players } = mirror.info;
  const sound = useStored(turnCallOn);
  const fields = useSettings();
  const hosting = isHost && stage === 'playing';
  return (
    <div className="stack">
      {hosting && players.some(({ bot, standIn }) => bot || standIn) && <PaceField {...fields} />}
      <Switch label={t(roomWords.chime())} hint={t(soundWords.buzz())} checked={sound} onChange={turnCallOn.set} />
      {players.some(({ bot }) => bot) && <RemarksSwitch />}
      <div className={styles.buttons}>
        <WhileAwayButton />
        <FinishButton onDone={close} />
        <WatchButton />
        <AnotherTable />
        <LanguageButton />
        <LinkButton href="/">{t(stage === 'playing' ? roomWords.leave() : roomWords.home())}</LinkButton>
      </div>
      {hosting && kind === 'lobby' && <SlowField {...fields} />}
      {(stage === 'playing' ? kind !== 'script' : kind === 'lobby') && <Seats />}
      {hosting && <HelpField {...fields} />}
      {hosting && kind === 'lobby' && !fields.settings.slow && <ClockFields {...fields} />}
    </div>
  );
}
