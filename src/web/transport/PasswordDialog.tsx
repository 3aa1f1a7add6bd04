import { type FormEvent, type ReactElement, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { t } from '../../i18n/format.js';
import type { Message } from '../../i18n/message.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import { TextField } from '../ui/fields.js';
import { transportWords } from './words.js';

function PasswordDialog({ why, onDone }: { why: Message; onDone: (password: string) => void }): ReactElement {
  const [password, setPassword] = useState('');
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onDone(password);
  };
  return (
    <Dialog title={t(transportWords.passwordTitle())} onClose={() => onDone('')}>
      <form className="stack" onSubmit={submit}>
        <TextField
          label={t(transportWords.password())}
          hint={t(why)}
          type="password"
          autoComplete="current-password"
          required
          data-autofocus
          value={password}
          onChange={setPassword}
        />
        <Button type="submit" variant="primary">
          {t(transportWords.makeTable())}
        </Button>
      </form>
    </Dialog>
  );
}

/** Empty if the player thinks better of it. */
export async function askPassword(why: Message): Promise<string> {
  const root = createRoot(document.createElement('div'));
  const password = await new Promise<string>((done) => root.render(<PasswordDialog why={why} onDone={done} />));
  root.unmount();
  return password;
}
