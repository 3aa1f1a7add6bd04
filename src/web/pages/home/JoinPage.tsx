import { type ReactElement, useEffect, useState } from 'react';
import { useLocation, useParams, useRoute } from 'wouter';
import { reasonOf } from '../../../core/refusal.js';
import type { GameName } from '../../../edition/edition.js';
import { GAME_NAMES, TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { goToNewTable } from '../../transport/new-table.js';
import { tablePath } from '../../transport/personal-link.js';
import { askServer } from '../../transport/server.js';
import { BoxArt } from '../../ui/art/BoxArt.js';
import { Button } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { navigate, siteServer } from '../../ui/navigation.js';
import { Page } from '../../ui/Page.js';
import { JoinForm } from './JoinForm.js';
import styles from './JoinPage.module.css';
import { homeWords } from './words.js';

function HostOnTv(): ReactElement {
  const [fault, setFault] = useState<Message>();
  useEffect(() => {
    document.documentElement.toggleAttribute('data-from-afar', true);
    return () => document.documentElement.removeAttribute('data-from-afar');
  }, []);
  const host = async (game: GameName): Promise<void> => {
    const refusal = await goToNewTable(
      { edition: game, players: [], settings: { rules: TRAITS[game].usualRules } },
      true,
    );
    setFault(refusal ? reasonOf(refusal) : undefined);
  };
  return (
    <section className="panel stack">
      <h2>{t(homeWords.beginHere())}</h2>
      <p>{t(homeWords.beginHereText())}</p>
      <div className={styles.games}>
        {GAME_NAMES.map((game) => (
          <Button key={game} variant="primary" large data-game={game} onClick={() => host(game)}>
            <BoxArt game={game} />
            {TRAITS[game].title}
          </Button>
        ))}
      </div>
      {fault && <Notice tone="error">{t(fault)}</Notice>}
    </section>
  );
}

/** Turns a short code into its table's address. */
function Joining(): ReactElement {
  const { code } = useParams<{ code?: string }>();
  const [bigScreen] = useRoute('/tv/:code?');
  const [fault, setFault] = useState<Message>();
  useEffect(() => {
    if (!code) return undefined;
    let wanted = true;
    void askServer({ type: 'find', code }).then((answer) => {
      if (!wanted) return;
      if (answer.ok) navigate(tablePath(answer.value.table, bigScreen), { replace: true });
      else setFault(reasonOf(answer.refusal));
    });
    return () => {
      wanted = false;
    };
  }, [code, bigScreen]);

  const looking = code && !fault;
  return (
    <Page
      title={bigScreen ? t(homeWords.bigScreenTitle()) : t(homeWords.joinTitle())}
      lead={looking ? t(homeWords.finding()) : t(homeWords.typeCode())}
      width="narrow"
    >
      {!looking && <JoinForm path={bigScreen ? '/tv' : '/j'} code={code} error={fault} />}
      {!looking && bigScreen && <HostOnTv />}
    </Page>
  );
}

/** A static site passes the visitor on to its server, if it has one. */
export default function JoinPage(): ReactElement {
  const [path] = useLocation();
  const server = siteServer();
  useEffect(() => {
    if (server) location.replace(server + path);
  }, [server, path]);
  if (server === null) return <Joining />;
  return (
    <Page
      title={t(homeWords.joinTitle())}
      lead={t(server ? homeWords.finding() : homeWords.needsServer())}
      width="narrow"
    />
  );
}
