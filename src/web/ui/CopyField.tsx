import { type ReactElement, useRef, useState } from 'react';
import { Button } from './Button.js';
import { TextField } from './fields.js';
import { Glyph } from './Glyph.js';
import '../pages/room/lobby/Invite.css';

async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // A page on plain HTTP has no clipboard API.
    input.select();
    return document.execCommand('copy');
  }
}

export function CopyField({ label, text }: { readonly label: string; readonly text: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  const copy = async (): Promise<void> => {
    if (input.current) setOutcome((await copyFrom(input.current)) ? 'Copied.' : 'It is selected: copy it by hand.');
  };
  return (
    <div>
      <div className="copy-field">
        <TextField ref={input} label={label} readOnly value={text} onFocus={({ target }) => target.select()} />
        <Button onClick={copy}>
          <Glyph name="copy" />
          Copy
        </Button>
      </div>
      <p className="field-hint" role="status">
        {outcome}
      </p>
    </div>
  );
}
