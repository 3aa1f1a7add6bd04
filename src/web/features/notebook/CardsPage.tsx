import { type ReactElement, useMemo } from 'react';
import type { Setup } from '../../../engine/setup.js';
import type { HelpLevel } from '../../../protocol/table.js';
import type { Notes } from '../../../solver/notes.js';
import { Notice } from '../../ui/Notice.js';
import { cardsSheet, type Deduction, PACK_NAMES, verdictsOf } from './cards-sheet.js';
import { Grid } from './Grid.js';
import { GridKey, type KeyEntry } from './GridKey.js';
import { reaches } from './help-levels.js';
import { Sign } from './Sign.js';
import { namedTogether } from './turn-words.js';
import type { Deducing } from './use-deduction.js';
import type { Pencil } from './use-pencil.js';
import { SOLVER_FAILED } from './use-solver.js';
import { Why } from './Why.js';
import { Working } from './Working.js';

interface CardsPageProps {
  readonly notes: Notes;
  readonly level: HelpLevel;
  readonly deducing: Deducing;
  readonly pencil: Pencil;
  /** At our table, for the players' pieces. */
  readonly setup?: Setup;
}

const KEY: readonly (readonly [HelpLevel, KeyEntry])[] = [
  ['paper', [<Sign key="sign" name="envelope" />, 'The envelope. Under each player is the size of their hand.']],
  ['ticks', [<Sign key="sign" name="yes" />, 'Has this card.']],
  ['ticks', [<Sign key="sign" name="no" />, 'Does not have it.']],
  ['ticks', [<Sign key="sign" name="shown" />, 'You have shown your card to this player.']],
  [
    'ticks',
    [
      <span key="sign" className="grid-tags">
        7
      </span>,
      'Showed someone a card on that turn, perhaps this one.',
    ],
  ],
  [
    'odds',
    [
      <span key="sign" className="grid-chance">
        25
      </span>,
      'The chance, in percent. Dotted if it may be a card that they showed.',
    ],
  ],
];

function solutionIn(notes: Notes, deduction: Deduction | null): string | null {
  if (!deduction) return null;
  const cards = verdictsOf(notes, deduction).flatMap(({ card, envelope }) => (envelope === 'yes' ? [card] : []));
  return cards.length === PACK_NAMES.length ? namedTogether(cards) : null;
}

/** The grid of a Clue-like game, at our table or beside a cardboard one. */
export function CardsPage({ notes, level, deducing, pencil, setup }: CardsPageProps): ReactElement {
  const { deduction, pending, failed } = deducing;
  const sheet = useMemo(
    () =>
      cardsSheet(
        notes,
        level,
        deduction,
        setup?.seats.map(({ piece }) => piece),
      ),
    [notes, level, deduction, setup],
  );
  const solution = solutionIn(notes, deduction);
  const explain = (card: string, column: number): ReactElement => (
    <Why key={`${column} ${card}`} notes={notes} card={card} owner={column === 0 ? 'envelope' : column - 1} />
  );
  return (
    <div aria-busy={pending}>
      {failed && <Notice tone="error">{SOLVER_FAILED}</Notice>}
      {solution && (
        <p className="pad-solved">
          <b>Solved</b> {solution}
        </p>
      )}
      {deduction?.complete === false && (
        <p className="pad-aside">
          This deck is too large to work out in full{deduction.odds && ', so the odds are an estimate'}. Every tick and
          cross is still certain.
        </p>
      )}
      {pending && <Working />}
      <Grid sheet={sheet} pencil={pencil} edition={setup?.edition} explain={deduction ? explain : undefined} />
      <GridKey entries={KEY.filter(([least]) => reaches(level, least)).map(([, entry]) => entry)} />
    </div>
  );
}
