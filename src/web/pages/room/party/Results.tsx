import type { ReactElement, ReactNode } from 'react';
import { PARTY_RULES } from '../../../../games/registries/party.js';
import { t } from '../../../../i18n/format.js';
import { type Message, sentences } from '../../../../i18n/message.js';
import type { OpenGame } from '../../../features/game/open-game.js';
import { tellResult } from '../../../features/table/actions/prompt.js';
import { Button } from '../../../ui/Button.js';
import { Page } from '../../../ui/Page.js';
import styles from './BigScreens.module.css';
import { tellAnswer, useParty } from './context.js';
import { NextStep } from './Organiser.js';
import { DownloadButton, MyRank, Podium, Standings } from './Standings.js';
import { partyWords } from './words.js';

const TV_ROWS = 10;

export function Results({
  title,
  lead,
  children,
}: {
  title: Message;
  lead: Message;
  children?: ReactNode;
}): ReactElement {
  const { party, bigScreen } = useParty();
  const { standings } = party;
  if (bigScreen) {
    return (
      <main className={styles.results}>
        <header>
          <h1>{t(title)}</h1>
          <p className="soft">{t(lead)}</p>
        </header>
        <Podium />
        <Standings lines={standings} columns={Math.max(3, Math.ceil(standings.length / TV_ROWS))} />
      </main>
    );
  }
  return (
    <Page title={t(title)} lead={t(lead)} width="narrow">
      <Podium />
      <MyRank />
      <div className="stack">
        <NextStep />
        {children}
        {standings.length > 0 && <DownloadButton />}
      </div>
      <Standings lines={standings} />
    </Page>
  );
}

export function AudienceResults({ openGame, onLeave }: { openGame: OpenGame; onLeave(): void }): ReactElement {
  const { hall, party } = useParty();
  const { setup, snapshot, standIns } = openGame;
  const { view, result } = snapshot;
  const rules = PARTY_RULES[setup.edition.game];
  const answer = result && rules.guessAt === 'solution' && rules.answer(view, result);
  const lead = sentences(
    result && tellResult(setup, result, standIns),
    party.standings.length === 0 && partyWords.noGuesses(),
    answer && partyWords.answerWas({ answer: tellAnswer(hall.mirror, answer) }),
  );
  return (
    <Results title={partyWords.ranking()} lead={lead}>
      <Button onClick={onLeave}>{t(partyWords.seeTable())}</Button>
    </Results>
  );
}
