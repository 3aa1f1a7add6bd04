import { type ReactElement, useState } from 'react';
import type { Seat } from '../../../../core/game.js';
import { t } from '../../../../i18n/format.js';
import { orderedAnswer } from '../../../../protocol/slow.js';
import type { Own } from '../../../../protocol/table.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { Offer } from '../Offer.js';
import { WhileAwayDialog } from './WhileAway.js';
import { slowWords } from './words.js';

/** For a player of a slow game who has nothing to do now, or whose standing order will do it. */
export function SlowNotice({ waiting }: { readonly waiting: readonly Seat[] }): ReactElement {
  const { own, views } = useTable().mirror;
  const awaited = own.filter(({ seat }) => waiting.includes(seat));
  const isOrdered = (each: Own): boolean => orderedAnswer(each, views.get(each.seat)?.options ?? []) !== undefined;
  const idle = own.some(({ answered }) => answered) ? slowWords.answered() : slowWords.goesOn();
  const [open, setOpen] = useState(false);
  return (
    <>
      {awaited.every(isOrdered) && (
        <Offer text={t(awaited.length > 0 ? slowWords.ordered() : idle)}>
          <Button onClick={() => setOpen(true)}>{t(slowWords.whileAway())}</Button>
        </Offer>
      )}
      {open && <WhileAwayDialog onClose={() => setOpen(false)} />}
    </>
  );
}
