import { type FormEvent, type ReactElement, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { CODE_LENGTH, tidyCode } from '../../../protocol/limits.js';
import { Button } from '../../ui/Button.js';
import { TextField } from '../../ui/fields.js';
import './JoinForm.css';

interface JoinFormProps {
  /** Where a code leads: to a seat, or to the big screen. */
  readonly path?: '/j' | '/tv';
  readonly code?: string;
  readonly error?: string;
}

export function JoinForm({ path = '/j', code = '', error }: JoinFormProps): ReactElement {
  const [text, setText] = useState(code);
  const [fault, setFault] = useState(error);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const typed = tidyCode(text);
    if (typed.length !== CODE_LENGTH) setFault(`A code has ${CODE_LENGTH} letters and digits.`);
    else if (typed === code) location.reload();
    else navigate(`${path}/${typed}`);
  };
  return (
    <form className="join-form" onSubmit={submit}>
      <TextField
        label="Table code"
        hideLabel
        placeholder="Table code"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={2 * CODE_LENGTH}
        error={fault}
        value={text}
        onChange={setText}
      />
      <Button type="submit">Join</Button>
    </form>
  );
}
