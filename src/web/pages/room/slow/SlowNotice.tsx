import { type ReactElement, useState } from 'react';
import type { Seat } from '../../../../core/game.js';
import { t } from '../../../../i18n/format.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { Offer } from '../Offer.js';
import { WhileAwayDialog } from './WhileAway.js';
import { slowWords } from './words.js';

/** For a player of a slow game who has nothing to do now. */
export function SlowNotice({ waiting }: { readonly waiting: readonly Seat[] }): ReactElement {
  const { own } = useTable().mirror;
  const [open, setOpen] = useState(false);
  return (
    <>
      {!own.some(({ seat }) => waiting.includes(seat)) && (
        <Offer text={t(own.some(({ answered }) => answered) ? slowWords.answered() : slowWords.goesOn())}>
          <Button onClick={() => setOpen(true)}>{t(slowWords.whileAway())}</Button>
        </Offer>
      )}
      {open && <WhileAwayDialog onClose={() => setOpen(false)} />}
    </>
  );
}
