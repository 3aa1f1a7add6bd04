import { type ReactElement, useEffect, useState } from 'react';
import { useParams, useRoute } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { GameName } from '../../../edition/edition.js';
import { usualRules } from '../../../protocol/table.js';
import { ask } from '../../transport/line.js';
import { goToNewTable } from '../../transport/new-table.js';
import { tablePath } from '../../transport/personal-link.js';
import { BoxArt } from '../../ui/art/BoxArt.js';
import { Button } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { Page } from '../../ui/Page.js';
import { JoinForm } from './JoinForm.js';
import './JoinPage.css';

const GAMES = [
  ['clou', 'Clou'],
  ['cthluedo', 'Cthluedo'],
] as const;

function HostOnTv(): ReactElement {
  const [fault, setFault] = useState<string>();
  const host = async (game: GameName): Promise<void> => {
    const refusal = await goToNewTable({ edition: game, players: [], settings: { rules: usualRules(game) } }, true);
    setFault(refusal?.message);
  };
  return (
    <section className="panel stack">
      <h2>Or begin here</h2>
      <p>This screen shows the board and a QR code. Phones hold the secret cards, and the first to join is the host.</p>
      <div className="tv-games">
        {GAMES.map(([game, title]) => (
          <Button key={game} variant="primary" large data-game={game} onClick={() => host(game)}>
            <BoxArt game={game} />
            {title}
          </Button>
        ))}
      </div>
      {fault && <Notice tone="error">{fault}</Notice>}
    </section>
  );
}

/** Turns a short code into its table's address. */
export default function JoinPage(): ReactElement {
  const { code } = useParams<{ code?: string }>();
  const [bigScreen] = useRoute('/tv/:code?');
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    if (!code) return undefined;
    let wanted = true;
    void ask({ type: 'find', code }).then((answer) => {
      if (!wanted) return;
      if (answer.ok) navigate(tablePath(answer.value.table, bigScreen), { replace: true });
      else setFault(answer.refusal.message);
    });
    return () => {
      wanted = false;
    };
  }, [code, bigScreen]);

  const looking = code && !fault;
  return (
    <Page
      title={bigScreen ? 'Be the big screen' : 'Join a table'}
      lead={looking ? 'Finding the table…' : 'Type the code that the host’s screen shows.'}
      width="narrow"
    >
      {!looking && <JoinForm path={bigScreen ? '/tv' : '/j'} code={code} error={fault} />}
      {!looking && bigScreen && <HostOnTv />}
    </Page>
  );
}
