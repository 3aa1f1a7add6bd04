import type { MouseEvent, ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { at, range } from '../../../core/lists.js';
import { bit, membersOf } from '../../../daily/setter/bits.js';
import { packsOf } from '../../../daily/setter/grades.js';
import { holderOf } from '../../../daily/setter/prover.js';
import { holderName, holderNames } from '../../../daily/testimony.js';
import { t } from '../../../i18n/format.js';
import { card as cardRef } from '../../../i18n/message.js';
import type { Progress } from '../../features/daily/casebook.js';
import { Piece } from '../../ui/art/Piece.js';
import { classes } from '../../ui/classes.js';
import styles from './Cards.module.css';
import { HolderSign } from './Holders.js';
import { type OpenCase, pictured } from './open-case.js';
import { caseWords } from './words.js';

interface Props {
  readonly open: OpenCase;
  readonly progress: Progress;
  readonly chosen: number | null;
  readonly onChoose: (card: number | null) => void;
  /** After a choice by keyboard, to spare the way to the holders. */
  readonly onGoOn: () => void;
}

const PACK_NAMES = [caseWords.suspects, caseWords.weapons, caseWords.rooms];

export function Cards({ open, progress: { pins, marks }, chosen, onChoose, onGoOn }: Props): ReactElement {
  const { puzzle } = open;
  function tile(index: number): ReactElement {
    const name = at(puzzle.cards, index);
    const [card, crossed] = [cardRef(name), marks[index] ?? 0];
    const holder = pins.includes(index) ? holderOf(puzzle.deal, index) : null;
    const marked = crossed ? caseWords.markedCard({ card, holders: holderNames(puzzle, crossed) }) : card;
    function choose({ detail }: MouseEvent): void {
      const byKeyboard = detail === 0;
      if (holder !== null) return;
      flushSync(() => onChoose(chosen === index && !byKeyboard ? null : index));
      if (byKeyboard) onGoOn();
    }
    return (
      <button
        key={name}
        type="button"
        className={classes(styles.tile, holder !== null && styles.pinned)}
        data-card={index}
        aria-label={t(holder === null ? marked : caseWords.pinnedCard({ card, holder: holderName(puzzle, holder) }))}
        aria-pressed={chosen === index}
        aria-disabled={holder !== null}
        onClick={choose}
      >
        <span className={styles.pictures}>
          <Piece card={pictured(open, name)} />
          {holder !== null && <HolderSign open={open} holder={holder} />}
        </span>
        <span className={styles.name}>{t(card)}</span>
        <span className={styles.marks}>
          {holder === null &&
            crossed !== 0 &&
            range(puzzle.deal.length)
              .filter((each) => !(crossed & bit(each)))
              .map((each) => <HolderSign key={each} open={open} holder={each} />)}
        </span>
      </button>
    );
  }
  return (
    <section className={styles.cards} aria-label={t(caseWords.cards())}>
      {packsOf(puzzle.packs).map((pack, index) => (
        <fieldset key={pack} aria-label={t(at(PACK_NAMES, index)())}>
          <span className={styles.kind} aria-hidden="true">
            {t(at(PACK_NAMES, index)())}
          </span>
          {membersOf(pack).map(tile)}
        </fieldset>
      ))}
    </section>
  );
}
