import { type FormEvent, type ReactElement, type ReactNode, useState } from 'react';
import { reasonOf } from '../../../../core/refusal.js';
import { deckOf } from '../../../../edition/edition.js';
import { TRAITS } from '../../../../games/registries/traits.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import { LIMITS } from '../../../../protocol/limits.js';
import type { NewPlayer } from '../../../../protocol/messages.js';
import type { DayOfYear, PlayerInfo } from '../../../../protocol/table.js';
import { PiecePicker } from '../../../features/setup/PiecePicker.js';
import { myName } from '../../../features/setup/profile.js';
import { levelChoices } from '../../../features/setup/settings-fields.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { classes } from '../../../ui/classes.js';
import { Choices, TextField } from '../../../ui/fields.js';
import { Notice } from '../../../ui/Notice.js';
import { BirthdayField } from './BirthdayField.js';
import { birthdaysAt } from './birthdays.js';
import panel from './panel.module.css';
import { lobbyWords } from './words.js';

interface PlayerFormProps {
  /** Without one, the form seats a newcomer on this device. */
  readonly player?: PlayerInfo;
  readonly onDone?: () => void;
  /** More buttons. */
  readonly children?: ReactNode;
}

export function PlayerForm({ player, onDone, children }: PlayerFormProps): ReactElement {
  const { link, mirror, mine } = useTable();
  const { edition, info } = mirror;
  const owner = !player && mine.length === 0;
  const [name, setName] = useState(owner ? myName.get() : (player?.name ?? ''));
  const [wanted, setWanted] = useState(player?.piece);
  const [bot, setBot] = useState(player?.bot ?? null);
  const [birthday, setBirthday] = useState<DayOfYear | null | undefined>(player && birthdaysAt(link).get(player.id));
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<Message>();
  const others = info.players.filter(({ id }) => id !== player?.id);
  // A bot gives up its piece to anyone who wants it.
  const taken = others.filter((other) => !other.bot).map((other) => other.piece);
  const spare = edition.suspects.find((card) => others.every((other) => other.piece !== card.name));
  const piece =
    wanted && !taken.includes(wanted) && deckOf(edition).suspects.includes(wanted) ? wanted : (spare?.name ?? '');

  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    // A newcomer who chose no piece asks for none, so that guests joining at the same moment do not clash.
    const details: NewPlayer = player
      ? { name: name.trim() || undefined, piece, birthday, bot: bot ?? undefined }
      : { name: name.trim() || undefined, piece: wanted && piece, birthday };
    const answer = player
      ? await link.request({ type: 'edit', player: player.id, ...details })
      : await link.join(details);
    setBusy(false);
    if (!answer.ok) return setFault(reasonOf(answer.refusal));
    const id = player?.id ?? answer.value?.player;
    if (id !== undefined && birthday !== undefined) birthdaysAt(link).set(id, birthday);
    if (owner) myName.set(name);
    onDone?.();
  };

  return (
    <form className="stack" onSubmit={submit}>
      <TextField
        label={t(owner ? lobbyWords.yourName() : lobbyWords.name())}
        autoComplete={owner ? 'given-name' : 'off'}
        maxLength={LIMITS.nameLength}
        data-autofocus={player ? undefined : true}
        value={name}
        onChange={setName}
      />
      <PiecePicker edition={edition} value={piece} taken={taken} onChange={setWanted} />
      {bot && <Choices compact label={t(lobbyWords.level())} value={bot} options={levelChoices()} onChange={setBot} />}
      {!bot && TRAITS[edition.game].arranged && (
        <BirthdayField
          value={birthday ?? null}
          given={birthday === undefined && !!player?.birthday}
          onChange={setBirthday}
        />
      )}
      {fault && <Notice tone="error">{t(fault)}</Notice>}
      <div className={classes('row', panel.buttons)}>
        <Button type="submit" variant="primary" aria-disabled={busy}>
          {t(player ? lobbyWords.save() : lobbyWords.takeSeat())}
        </Button>
        {children}
      </div>
    </form>
  );
}
