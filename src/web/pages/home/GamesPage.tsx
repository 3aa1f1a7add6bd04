import { type ReactElement, useEffect, useState } from 'react';
import { type Refusal, reasonOf } from '../../../core/refusal.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { isLocalTable } from '../../../protocol/table.js';
import { deleteGame, type MyGame, myGames, refreshHostedGames, refreshLocalGames } from '../../transport/my-games.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Notice } from '../../ui/Notice.js';
import { Page } from '../../ui/Page.js';
import { useStored } from '../../ui/storage.js';
import { GameLine } from './GameLine.js';
import listStyles from './GameList.module.css';
import { gamesWords } from './games-words.js';
import { Keeping } from './Keeping.js';
import { Tallies } from './Tallies.js';

function urgency({ yourTurn, stage }: MyGame): number {
  return Number(yourTurn) + Number(stage !== 'over');
}

export default function GamesPage(): ReactElement {
  const games = useStored(myGames);
  const [loaded, setLoaded] = useState(false);
  const [fault, setFault] = useState<Message | null>(null);
  const [doomed, setDoomed] = useState<MyGame | null>(null);
  const attempt = (action: Promise<Refusal | null>): void =>
    void action.then((refusal) => setFault(refusal && reasonOf(refusal)));

  useEffect(() => {
    void refreshHostedGames().then((refusal) => refusal && setFault(gamesWords.asLastSeen()));
    void refreshLocalGames().then((refusal) => {
      if (refusal) setFault(reasonOf(refusal));
      setLoaded(true);
    });
  }, []);

  return (
    <Page title={t(gamesWords.title())} lead={t(gamesWords.lead())}>
      {fault && <Notice tone="error">{t(fault)}</Notice>}
      {loaded && games.length === 0 && (
        <div className="row">
          <p>{t(gamesWords.none())}</p>
          <LinkButton href="/" variant="primary">
            {t(gamesWords.chooseGame())}
          </LinkButton>
        </div>
      )}
      {games.length > 0 && (
        <ul className={listStyles.games} aria-label={t(gamesWords.title())}>
          {[...games]
            .sort((a, b) => urgency(b) - urgency(a))
            .map((game) => (
              <GameLine key={game.table} game={game} attempt={attempt} onDelete={() => setDoomed(game)} />
            ))}
        </ul>
      )}
      <Tallies games={games} />
      <Keeping />
      {doomed && (
        <Dialog
          title={t(gamesWords.deleteTitle({ title: doomed.title }))}
          onClose={() => setDoomed(null)}
          actions={
            <Button
              variant="danger"
              onClick={() => {
                attempt(deleteGame(doomed.table));
                setDoomed(null);
              }}
            >
              {t(gamesWords.delete())}
            </Button>
          }
        >
          <p>{t(isLocalTable(doomed.table) ? gamesWords.deleteLocal() : gamesWords.deleteHosted())}</p>
        </Dialog>
      )}
    </Page>
  );
}
