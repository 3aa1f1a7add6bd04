import type { ReactElement } from 'react';
import { at, range } from '../../../core/lists.js';
import { bit, bitsOf, sizeOf } from '../../../daily/setter/bits.js';
import { t } from '../../../i18n/format.js';
import { card, type Value } from '../../../i18n/message.js';
import type { Progress } from '../../features/daily/casebook.js';
import { Piece } from '../../ui/art/Piece.js';
import { Glyph } from '../../ui/Glyph.js';
import { rich } from '../../ui/rich.js';
import styles from './Holders.module.css';
import { type OpenCase, pictured } from './open-case.js';
import { caseWords } from './words.js';

export function HolderSign({ open, holder }: { readonly open: OpenCase; readonly holder: number }): ReactElement {
  const name = open.puzzle.players[holder];
  if (name !== undefined) return <Piece card={pictured(open, name)} />;
  return (
    <svg viewBox="0 0 32 32" width={32} height={32} aria-hidden="true">
      <path d="M2 6h28v20H2z" fill="#e9cf9b" stroke="#5b4320" strokeLinejoin="round" />
      <path d="M2 6l14 12L30 6" fill="none" stroke="#5b4320" />
      <circle cx="16" cy="18" r="4" fill="#a8232a" />
    </svg>
  );
}

/** As a heading, where the envelope takes no article. */
export function holderLabel({ puzzle }: OpenCase, holder: number): Value {
  return holder < puzzle.players.length ? card(at(puzzle.players, holder)) : caseWords.envelope();
}

interface Props {
  readonly open: OpenCase;
  readonly progress: Progress;
  readonly chosen: number | null;
  readonly onPin: (card: number, holder: number) => void;
  readonly onCrossOut: (card: number, holder: number) => void;
}

export function Holders({ open, progress: { pins, marks }, chosen, onPin, onCrossOut }: Props): ReactElement {
  const { cards, deal } = open.puzzle;
  return (
    <section className={styles.holders} aria-label={t(caseWords.holders())} data-holders>
      <p>
        {rich(chosen === null ? caseWords.chooseCard() : caseWords.chooseHolder({ card: card(at(cards, chosen)) }))}
      </p>
      {range(deal.length).map((holder) => {
        const name = holderLabel(open, holder);
        const [count, pinned] = [sizeOf(at(deal, holder)), sizeOf(at(deal, holder) & bitsOf(pins))];
        const isCrossed = chosen !== null && ((marks[chosen] ?? 0) & bit(holder)) !== 0;
        return (
          <div key={holder} className={styles.holder}>
            <button
              type="button"
              className={styles.pin}
              disabled={chosen === null || pinned === count}
              data-crossed={isCrossed || undefined}
              aria-label={t(caseWords.pin({ name, pinned, count }))}
              onClick={() => chosen !== null && onPin(chosen, holder)}
            >
              <span>
                <HolderSign open={open} holder={holder} />
                <b>{`${t(pinned)}/${t(count)}`}</b>
              </span>
              {t(name)}
            </button>
            <button
              type="button"
              className={styles.cross}
              disabled={chosen === null}
              aria-label={t(caseWords.crossOut({ name }))}
              aria-pressed={isCrossed}
              onClick={() => chosen !== null && onCrossOut(chosen, holder)}
            >
              <Glyph name="close" />
            </button>
          </div>
        );
      })}
    </section>
  );
}
