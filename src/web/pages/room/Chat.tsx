import {
  type FormEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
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

interface MessageFormProps {
  /** True if it was sent. */
  send(text: string): Promise<boolean>;
  /** Stands before the field. */
  readonly children?: ReactNode;
}

export function MessageForm({ send, children }: MessageFormProps): ReactElement {
  const { mirror } = useTable();
  const code = mirror.info.code ?? mirror.table;
  const text = useSyncExternalStore(drafts.subscribe, drafts.get)[code] ?? '';
  const setText = (typed: string): void => drafts.update({ [code]: typed });
  const say = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    if (!(await send(text))) setText(drafts.get()[code] || text);
  };
  return (
    <form className={styles.form} onSubmit={say}>
      {children}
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

function Composer(): ReactElement {
  const { mine, act } = useTable();
  const [chosen, setChosen] = useState<PlayerId>();
  const speaker = mine.find(({ id }) => id === chosen) ?? mine[0];
  if (!speaker) return <p className="field-hint">{t(roomWords.playersOnly())}</p>;
  if (mine.some(({ muted }) => muted)) return <p className="field-hint">{t(roomWords.muted())}</p>;
  return (
    <MessageForm send={(text) => act({ type: 'chat', player: speaker.id, text })}>
      {mine.length > 1 && (
        <SelectField
          label={t(roomWords.speaker())}
          hideLabel
          value={speaker.id}
          options={mine.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setChosen}
        />
      )}
    </MessageForm>
  );
}

interface ChatProps {
  /** Is told how many lines have been on show. */
  readonly onRead?: (count: number) => void;
}

interface ChatLinesProps extends ChatProps {
  readonly silenced: readonly PlayerId[];
  readonly children: ReactNode;
}

export function ChatLines({ silenced, onRead, children }: ChatLinesProps): ReactElement {
  const { chat } = useTable().mirror;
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
            {line.from && <b>{t((line.team === undefined ? roomWords.saidBy : roomWords.saidToTeam)(line.from))} </b>}
            <bdi>{t(line.said ?? line.text)}</bdi>
          </p>
        ))}
      </section>
      {children}
    </div>
  );
}

export function Chat({ onRead }: ChatProps): ReactElement {
  const { players } = useTable().mirror.info;
  return (
    <ChatLines silenced={players.flatMap(({ id, muted, removed }) => (muted || removed ? id : []))} onRead={onRead}>
      <Composer />
    </ChatLines>
  );
}
