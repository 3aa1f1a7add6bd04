import type { ReactElement } from 'react';
import { at, range } from '../../../core/lists.js';
import { bit } from '../../../daily/setter/bits.js';
import type { Deal } from '../../../daily/setter/prover.js';
import { cardNames, holderName } from '../../../daily/testimony.js';
import { t } from '../../../i18n/format.js';
import { card as cardRef } from '../../../i18n/message.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { rich } from '../../ui/rich.js';
import { HolderSign, holderLabel } from './Holders.js';
import styles from './Objection.module.css';
import type { OpenCase } from './open-case.js';
import { caseWords } from './words.js';

export interface RefusedPin {
  readonly card: number;
  readonly holder: number;
  /** It fits, and has the card elsewhere. */
  readonly deal: Deal;
}

interface Props {
  readonly open: OpenCase;
  readonly refused: RefusedPin;
  readonly onClose: () => void;
}

export function Objection({ open, refused: { card, holder, deal }, onClose }: Props): ReactElement {
  const { puzzle } = open;
  const again = (
    <Button variant="primary" onClick={onClose}>
      {t(caseWords.thinkAgain())}
    </Button>
  );
  return (
    <Dialog title={t(caseWords.refused())} onClose={onClose} actions={again}>
      <p>{rich(caseWords.objection({ holder: holderName(puzzle, holder), card: cardRef(at(puzzle.cards, card)) }))}</p>
      <dl className={styles.deal}>
        {range(deal.length).map((each) => (
          <div key={each} data-has-it={(at(deal, each) & bit(card)) !== 0 || undefined}>
            <dt>
              <HolderSign open={open} holder={each} />
              {t(holderLabel(open, each))}
            </dt>
            <dd>{t({ ...cardNames(puzzle, at(deal, each)), join: 'commas' })}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
