import { type FormEvent, type ReactElement, useState } from 'react';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { CODE_LENGTH, tidyCode } from '../../../protocol/limits.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { TextField } from '../../ui/fields.js';
import { navigate } from '../../ui/navigation.js';
import styles from './JoinForm.module.css';
import { homeWords } from './words.js';

interface JoinFormProps {
  /** Where a code leads: to a seat, or to the big screen. */
  readonly path?: '/j' | '/tv';
  readonly code?: string;
  readonly error?: Message;
  readonly className?: string;
}

export function JoinForm({ path = '/j', code = '', error, className }: JoinFormProps): ReactElement {
  const [text, setText] = useState(code);
  const [fault, setFault] = useState(error);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const typed = tidyCode(text);
    if (typed.length !== CODE_LENGTH) setFault(homeWords.codeLength({ length: CODE_LENGTH }));
    else if (typed === code) location.reload();
    else navigate(`${path}/${typed}`);
  };
  return (
    <form className={classes(styles.form, className)} onSubmit={submit}>
      <TextField
        label={t(homeWords.code())}
        hideLabel
        placeholder={t(homeWords.code())}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={2 * CODE_LENGTH}
        error={fault && t(fault)}
        value={text}
        onChange={setText}
      />
      <Button type="submit">{t(homeWords.join())}</Button>
    </form>
  );
}
