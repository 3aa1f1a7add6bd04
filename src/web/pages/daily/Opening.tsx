import type { ReactElement } from 'react';
import { at } from '../../../core/lists.js';
import { caseStoryWords } from '../../../daily/story-words.js';
import { t } from '../../../i18n/format.js';
import { card, list } from '../../../i18n/message.js';
import { Portrait } from '../../ui/art/Portrait.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { Page } from '../../ui/Page.js';
import { type OpenCase, pictured } from './open-case.js';
import styles from './Story.module.css';
import { caseWords } from './words.js';

interface Props {
  readonly open: OpenCase;
  readonly onBegin: () => void;
  readonly onPrint: () => void;
}

export function Opening({ open, onBegin, onPrint }: Props): ReactElement {
  const { puzzle, edition, title, subtitle, opening } = open;
  const actions = (
    <>
      <Button variant="quiet" onClick={onPrint}>
        {t(caseWords.print())}
      </Button>
      <LinkButton variant="quiet" href="/cases">
        {t(caseWords.allCases())}
      </LinkButton>
    </>
  );
  return (
    <Page title={t(title)} lead={subtitle} game={edition.game} width="narrow" actions={actions}>
      <p className={styles.tale}>{t(opening)}</p>
      <ul className={styles.lineUp}>
        {puzzle.players.map((name, player) => (
          <li key={name}>
            <Portrait game={edition.game} card={pictured(open, name)} />
            <b>{t(card(name))}</b>
            <span className="soft">{t(caseWords.holds({ count: at(puzzle.hands, player) }))}</span>
          </li>
        ))}
      </ul>
      <p>{t(caseStoryWords.task({ who: list(puzzle.players.map(card)) }))}</p>
      <Button variant="primary" large onClick={onBegin}>
        {t(caseWords.begin())}
      </Button>
      <p className="soft">{t(caseWords.rule())}</p>
    </Page>
  );
}
