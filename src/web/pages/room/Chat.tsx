import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { LIMITS } from '../../../protocol/limits.js';
import type { PlayerId } from '../../../protocol/table.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { SelectField, TextField } from '../../ui/fields.js';
import './Chat.css';

function Composer(): ReactElement {
  const { mine, act } = useTable();
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<PlayerId>();
  const speaker = mine.find(({ id }) => id === chosen) ?? mine[0];
  if (!speaker) return <p className="field-hint">Only the players can write here.</p>;

  const say = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    if (!(await act({ type: 'chat', player: speaker.id, text }))) setText((typed) => typed || text);
  };
  return (
    <form className="chat-form" onSubmit={say}>
      {mine.length > 1 && (
        <SelectField
          label="Speaker"
          hideLabel
          value={speaker.id}
          options={mine.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setChosen}
        />
      )}
      <TextField
        label="Message"
        hideLabel
        className="chat-text"
        placeholder="Say something"
        autoComplete="off"
        maxLength={LIMITS.chatLength}
        value={text}
        onChange={setText}
      />
      <Button type="submit">Send</Button>
    </form>
  );
}

/** `onRead` is told how many lines have been on show. */
export function Chat({ onRead }: { readonly onRead?: (count: number) => void }): ReactElement {
  const { chat } = useTable().mirror;
  const lines = useRef<HTMLElement>(null);
  useEffect(() => {
    lines.current?.scrollTo({ top: lines.current.scrollHeight });
    onRead?.(chat.length);
  }, [chat.length, onRead]);
  return (
    <div className="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={lines} className="chat-lines" aria-label="Messages" tabIndex={0}>
        {chat.length === 0 && <p className="chat-announcement">Nobody has said anything. Yet.</p>}
        {chat.map(({ index, from, text }) => (
          <p key={index} className={from ? undefined : 'chat-announcement'}>
            {from && <b>{from.name}: </b>}
            <bdi>{text}</bdi>
          </p>
        ))}
      </section>
      <Composer />
    </div>
  );
}
