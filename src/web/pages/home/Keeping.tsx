import { type ReactElement, useEffect, useState } from 'react';
import { type Outcome, reasonOf } from '../../../core/refusal.js';
import { t } from '../../../i18n/format.js';
import { type Message, sentences } from '../../../i18n/message.js';
import { refreshHostedGames, refreshLocalGames } from '../../transport/my-games.js';
import { useOffline } from '../../transport/offline.js';
import { Button, FileButton } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Glyph } from '../../ui/Glyph.js';
import { Notice } from '../../ui/Notice.js';
import { type Everything, exportEverything, importEverything, readEverything, wouldReplace } from './everything.js';
import { gamesWords } from './games-words.js';
import { homeWords } from './words.js';

function usePersisted(): boolean {
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setPersisted, () => {}), []);
  return persisted;
}

/** How safe this browser's things are, and the file that carries them to another. */
export function Keeping(): ReactElement {
  const [news, setNews] = useState<{ readonly tone: 'good' | 'error'; readonly text: Message } | null>(null);
  const [pending, setPending] = useState<Everything | null>(null);
  const offline = useOffline();
  const persisted = usePersisted();
  const tell = (outcome: Outcome<Message>): void =>
    setNews(outcome.ok ? { tone: 'good', text: outcome.value } : { tone: 'error', text: reasonOf(outcome.refusal) });

  const bringIn = async (everything: Everything): Promise<void> => {
    setPending(null);
    const outcome = await importEverything(everything);
    void refreshHostedGames();
    await refreshLocalGames();
    tell(outcome);
  };
  const choose = async (file: File): Promise<void> => {
    const read = await readEverything(file);
    if (!read.ok) tell(read);
    else if (wouldReplace(read.value)) setPending(read.value);
    else await bringIn(read.value);
  };

  return (
    <section className="panel stack" aria-labelledby="games-keeping">
      <h2 id="games-keeping">{t(gamesWords.keeping())}</h2>
      <p>{t(sentences(persisted ? gamesWords.persisted() : gamesWords.mayBeCleared(), gamesWords.oneFile()))}</p>
      <div className="row">
        <Button onClick={() => exportEverything().then((refusal) => refusal && tell({ ok: false, refusal }))}>
          <Glyph name="download" />
          {t(gamesWords.exportAll())}
        </Button>
        <FileButton accept=".json,application/json" onFile={choose}>
          {t(gamesWords.import())}
        </FileButton>
      </div>
      {news && <Notice tone={news.tone}>{t(news.text)}</Notice>}
      <p className="field-hint">{t(offline ? homeWords.offline() : gamesWords.notOffline())}</p>
      {pending && (
        <Dialog
          title={t(gamesWords.importTitle())}
          onClose={() => setPending(null)}
          actions={
            <Button variant="primary" onClick={() => bringIn(pending)}>
              {t(gamesWords.importAnyway())}
            </Button>
          }
        >
          <p>{t(gamesWords.importReplaces())}</p>
        </Dialog>
      )}
    </section>
  );
}
