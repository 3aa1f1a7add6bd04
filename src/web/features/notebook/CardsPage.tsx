import { type ReactElement, useMemo } from 'react';
import { at } from '../../../core/lists.js';
import { PACKS } from '../../../edition/limits.js';
import type { Setup } from '../../../engine/setup.js';
import { type Reader, t } from '../../../i18n/format.js';
import type { Value } from '../../../i18n/message.js';
import type { HelpLevel } from '../../../protocol/table.js';
import { type Notes, ownersIn } from '../../../solver/notes.js';
import { cardsTogether, playerIn } from '../../../solver/references.js';
import { Notice } from '../../ui/Notice.js';
import { rich } from '../../ui/rich.js';
import styles from './CardsPage.module.css';
import { cardsSheet, type Deduction, verdictsOf } from './cards-sheet.js';
import { Grid } from './Grid.js';
import gridStyles from './Grid.module.css';
import { GridKey, type KeyEntry } from './GridKey.js';
import { reaches } from './help-levels.js';
import prose from './prose.module.css';
import { Sign } from './Sign.js';
import type { Deducing } from './use-deduction.js';
import type { Pencil } from './use-pencil.js';
import { Why } from './Why.js';
import { Working } from './Working.js';
import { gridWords, padWords } from './words.js';

interface CardsPageProps {
  readonly notes: Notes;
  readonly level: HelpLevel;
  readonly deducing: Deducing;
  readonly pencil: Pencil;
  /** At our table, for the players' pieces. */
  readonly setup?: Setup;
  readonly reader?: Reader;
}

function keyTo(notes: Notes, level: HelpLevel): KeyEntry[] {
  const entries: (KeyEntry | false)[] = [
    [<Sign key="sign" name="envelope" />, gridWords.keyEnvelope()],
    !!notes.faceDown && [<Sign key="sign" name="faceDown" />, gridWords.keyFaceDown()],
    notes.players.some(({ perhapsMore }) => perhapsMore) && ['+', gridWords.keyUnsure()],
    reaches(level, 'ticks') && [<Sign key="sign" name="yes" />, gridWords.keyYes()],
    reaches(level, 'ticks') && [<Sign key="sign" name="no" />, gridWords.keyNo()],
    reaches(level, 'ticks') &&
      notes.me !== null && [<Sign key="sign" name="shown" />, gridWords.keyShown({ who: playerIn(notes, notes.me) })],
    reaches(level, 'ticks') && [
      <span key="sign" className={gridStyles.tags}>
        7
      </span>,
      gridWords.keyUnseen(),
    ],
    reaches(level, 'odds') && [
      <span key="sign" className={gridStyles.chance}>
        25
      </span>,
      gridWords.keyChance(),
    ],
  ];
  return entries.filter((entry) => entry !== false);
}

function solutionIn(notes: Notes, deduction: Deduction | null): Value | null {
  if (!deduction) return null;
  const cards = verdictsOf(notes, deduction).flatMap(({ card, envelope }) => (envelope === 'yes' ? [card] : []));
  return cards.length === PACKS.length ? cardsTogether(cards) : null;
}

/** The grid of a Clue-like game, at our table or beside a cardboard one. */
export function CardsPage({ notes, level, deducing, pencil, setup, reader = notes.me }: CardsPageProps): ReactElement {
  const { deduction, pending, failed } = deducing;
  const sheet = useMemo(
    () =>
      cardsSheet(
        notes,
        level,
        deduction,
        setup?.seats.map(({ piece }) => piece),
        reader,
      ),
    [notes, level, deduction, setup, reader],
  );
  const solution = solutionIn(notes, deduction);
  const explain = (card: string, column: number): ReactElement => (
    <Why key={`${column} ${card}`} notes={notes} reader={reader} card={card} owner={at(ownersIn(notes), column)} />
  );
  return (
    <div aria-busy={pending}>
      {failed && <Notice tone="error">{t(padWords.solverFailed())}</Notice>}
      {solution && (
        <p className={styles.solved}>
          {rich(padWords.solved({ cards: solution }), { b: (word) => <b className={prose.stamp}>{word}</b> })}
        </p>
      )}
      {deduction?.complete === false && (
        <p className={prose.aside}>{t(deduction.odds ? padWords.tooLargeForOdds() : padWords.tooLarge())}</p>
      )}
      {pending && <Working />}
      <Grid sheet={sheet} pencil={pencil} edition={setup?.edition} explain={deduction ? explain : undefined} />
      <GridKey entries={keyTo(notes, level)} reader={reader} />
    </div>
  );
}
