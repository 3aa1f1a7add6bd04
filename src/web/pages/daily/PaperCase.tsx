import type { ReactElement } from 'react';
import { at, range } from '../../../core/lists.js';
import { membersOf, sizeOf } from '../../../daily/setter/bits.js';
import { packsOf } from '../../../daily/setter/grades.js';
import type { Statement } from '../../../daily/setter/statements.js';
import { caseStoryWords } from '../../../daily/story-words.js';
import { holderName, testimonyOf } from '../../../daily/testimony.js';
import { t } from '../../../i18n/format.js';
import { card } from '../../../i18n/message.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { useTheme, useTitle } from '../../ui/document.js';
import { holderLabel } from './Holders.js';
import type { OpenCase } from './open-case.js';
import styles from './PaperCase.module.css';
import { caseWords, paperCaseWords } from './words.js';

/** One page for the browser to print. On the screen, what lies under the fold stays hidden. */
export function PaperCase({ open, onBack }: { readonly open: OpenCase; readonly onBack: () => void }): ReactElement {
  const { puzzle } = open;
  useTheme(open.edition.game);
  useTitle(t(open.title));
  const holders = range(puzzle.deal.length);
  const nameOf = (index: number): string => t(card(at(puzzle.cards, index)));
  const says = (statement: Statement): string =>
    t(
      paperCaseWords.says({
        speaker: holderName(puzzle, statement.speaker),
        statement: testimonyOf(puzzle, statement),
      }),
    );
  const [suspect = '', weapon = '', room = ''] = membersOf(at(puzzle.deal, puzzle.hands.length)).map(nameOf);
  return (
    <main className={styles.page}>
      <div className={classes('row', styles.controls)}>
        <Button variant="primary" autoFocus onClick={() => print()}>
          {t(caseWords.print())}
        </Button>
        <Button onClick={onBack}>{t(paperCaseWords.back())}</Button>
      </div>
      <div className={styles.sheet}>
        <header>
          <h1>{t(open.title)}</h1>
          <p>
            <b>{open.subtitle}</b> · <i>{t(open.opening)}</i> {t(paperCaseWords.rule())}
          </p>
        </header>
        <ol>
          {puzzle.opening.map(says).map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ol>
        <table>
          <thead>
            <tr>
              <td />
              {holders.map((holder) => (
                <th key={holder}>{`${t(holderLabel(open, holder))} (${t(sizeOf(at(puzzle.deal, holder)))})`}</th>
              ))}
            </tr>
          </thead>
          {packsOf(puzzle.packs).map((pack) => (
            <tbody key={pack}>
              {membersOf(pack).map((index) => (
                <tr key={index}>
                  <th>{nameOf(index)}</th>
                  {holders.map((holder) => (
                    <td key={holder} />
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
        <p className={styles.fold}>{t(paperCaseWords.fold())}</p>
        <section className={styles.leads}>
          <h2>{t(paperCaseWords.leads())}</h2>
          <dl>
            {range(puzzle.cards.length).map((index) => (
              <div key={index}>
                <dt>{nameOf(index)}</dt>
                <dd>{says(at(puzzle.leads, index) as Statement)}</dd>
              </div>
            ))}
          </dl>
          <p className={styles.answer}>{t(caseStoryWords.solved({ suspect, weapon, room }))}</p>
        </section>
      </div>
    </main>
  );
}
