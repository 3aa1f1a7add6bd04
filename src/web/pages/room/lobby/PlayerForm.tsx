import { type FormEvent, type ReactElement, type ReactNode, useState } from 'react';
import { deckOf } from '../../../../edition/edition.js';
import { LIMITS } from '../../../../protocol/limits.js';
import type { NewPlayer } from '../../../../protocol/messages.js';
import type { DayOfYear, PlayerInfo } from '../../../../protocol/table.js';
import { PiecePicker } from '../../../features/setup/PiecePicker.js';
import { myName } from '../../../features/setup/profile.js';
import { LEVEL_CHOICES } from '../../../features/setup/settings-fields.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { Choices, TextField } from '../../../ui/fields.js';
import { Notice } from '../../../ui/Notice.js';
import { BirthdayField } from './BirthdayField.js';
import { birthdaysAt } from './birthdays.js';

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
  const [name, setName] = useState(owner ? myName.get() : player && player.name !== player.piece ? player.name : '');
  const [wanted, setWanted] = useState(player?.piece);
  const [bot, setBot] = useState(player?.bot ?? null);
  const [birthday, setBirthday] = useState<DayOfYear | null | undefined>(player && birthdaysAt(link).get(player.id));
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();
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
      ? { name: name.trim() || piece, piece, birthday, bot: bot ?? undefined }
      : { name: name.trim() || undefined, piece: wanted && piece, birthday };
    const answer = player
      ? await link.request({ type: 'edit', player: player.id, ...details })
      : await link.join(details);
    setBusy(false);
    if (!answer.ok) return setFault(answer.refusal.message);
    const id = player?.id ?? answer.value?.player;
    if (id !== undefined && birthday !== undefined) birthdaysAt(link).set(id, birthday);
    if (owner) myName.set(name);
    onDone?.();
  };

  return (
    <form className="stack" onSubmit={submit}>
      <TextField
        label={owner ? 'Your name' : 'Name'}
        placeholder={piece}
        autoComplete={owner ? 'given-name' : 'off'}
        maxLength={LIMITS.nameLength}
        data-autofocus={player ? undefined : true}
        value={name}
        onChange={setName}
      />
      <PiecePicker edition={edition} value={piece} taken={taken} onChange={setWanted} />
      {bot && <Choices compact label="Level" value={bot} options={LEVEL_CHOICES} onChange={setBot} />}
      {!bot && edition.game === 'clou' && (
        <BirthdayField
          value={birthday ?? null}
          given={birthday === undefined && !!player?.birthday}
          onChange={setBirthday}
        />
      )}
      {fault && <Notice tone="error">{fault}</Notice>}
      <div className="row lobby-submit">
        <Button type="submit" variant="primary" aria-disabled={busy}>
          {player ? 'Save' : 'Take a seat'}
        </Button>
        {children}
      </div>
    </form>
  );
}
