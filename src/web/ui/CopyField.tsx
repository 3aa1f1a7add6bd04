import { type ReactElement, useRef, useState } from 'react';
import { t } from '../../i18n/format.js';
import type { Message } from '../../i18n/message.js';
import { Button } from './Button.js';
import styles from './CopyField.module.css';
import { TextField } from './fields.js';
import { Glyph } from './Glyph.js';
import { uiWords } from './words.js';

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
  const [outcome, setOutcome] = useState<Message>();
  const copy = async (): Promise<void> => {
    if (input.current) setOutcome((await copyFrom(input.current)) ? uiWords.copied() : uiWords.copyByHand());
  };
  return (
    <div>
      <div className={styles.line} data-copy-field>
        <TextField
          ref={input}
          className={styles.text}
          label={label}
          readOnly
          dir="auto"
          value={text}
          onFocus={({ target }) => target.select()}
        />
        <Button onClick={copy}>
          <Glyph name="copy" />
          {t(uiWords.copy())}
        </Button>
      </div>
      <p className="field-hint" role="status">
        {outcome && t(outcome)}
      </p>
    </div>
  );
}
