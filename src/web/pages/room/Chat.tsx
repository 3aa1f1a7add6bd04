import { type FormEvent, type ReactElement, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { t } from '../../../i18n/format.js';
import { LIMITS } from '../../../protocol/limits.js';
import type { PlayerId } from '../../../protocol/table.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { SelectField, TextField } from '../../ui/fields.js';
import { Store } from '../../ui/store.js';
import styles from './Chat.module.css';
import { roomWords } from './words.js';

/** By the table's code, which a rematch keeps. The field itself comes and goes as the game moves on. */
const drafts = new Store<Record<string, string>>({});

function Composer(): ReactElement {
  const { mirror, mine, act } = useTable();
  const code = mirror.info.code ?? mirror.table;
  const text = useSyncExternalStore(drafts.subscribe, drafts.get)[code] ?? '';
  const setText = (typed: string): void => drafts.update({ [code]: typed });
  const [chosen, setChosen] = useState<PlayerId>();
  const speaker = mine.find(({ id }) => id === chosen) ?? mine[0];
  if (!speaker) return <p className="field-hint">{t(roomWords.playersOnly())}</p>;
  if (mine.some(({ muted }) => muted)) return <p className="field-hint">{t(roomWords.muted())}</p>;

  const say = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    if (!(await act({ type: 'chat', player: speaker.id, text }))) setText(drafts.get()[code] || text);
  };
  return (
    <form className={styles.form} onSubmit={say}>
      {mine.length > 1 && (
        <SelectField
          label={t(roomWords.speaker())}
          hideLabel
          value={speaker.id}
          options={mine.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setChosen}
        />
      )}
      <TextField
        label={t(roomWords.message())}
        hideLabel
        className={styles.text}
        placeholder={t(roomWords.saySomething())}
        autoComplete="off"
        maxLength={LIMITS.chatLength}
        value={text}
        onChange={setText}
      />
      <Button type="submit">{t(roomWords.send())}</Button>
    </form>
  );
}

/** `onRead` is told how many lines have been on show. */
export function Chat({ onRead }: { readonly onRead?: (count: number) => void }): ReactElement {
  const { chat, info } = useTable().mirror;
  const silenced = info.players.flatMap(({ id, muted, removed }) => (muted || removed ? id : []));
  const shown = chat.filter(({ from }) => !from || !silenced.includes(from.player));
  const lines = useRef<HTMLElement>(null);
  useEffect(() => {
    lines.current?.scrollTo({ top: lines.current.scrollHeight });
    onRead?.(chat.length);
  }, [chat.length, onRead]);
  return (
    <div className={styles.chat}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={lines} className={styles.lines} aria-label={t(roomWords.messages())} tabIndex={0}>
        {chat.length === 0 && <p className={styles.announcement}>{t(roomWords.silence())}</p>}
        {shown.map((line) => (
          <p key={line.index} className={line.from ? undefined : styles.announcement}>
            {line.from && <b>{t(roomWords.saidBy({ name: line.from.name }))} </b>}
            <bdi>{t(line.said ?? line.text)}</bdi>
          </p>
        ))}
      </section>
      <Composer />
    </div>
  );
}
