import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../../../i18n/format.js';
import type { Value } from '../../../i18n/message.js';
import { tablePath } from '../../transport/personal-link.js';
import { TableContext, useTable } from '../../transport/table-context.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { named } from '../setup/named.js';
import { AnswerClaim } from './HostRole.js';
import { belongsAt, goToRematch, openTable, useLink } from './use-open-table.js';
import { mySeatWords } from './words.js';

interface TableProps {
  readonly table: string;
}

function WaysOn(): ReactNode {
  const { mirror, isHost, act } = useTable();
  const { table, info } = mirror;
  const { next, host, players } = info;
  const hosting = players.find(({ id }) => id === host);
  // Someone who opens the review after the rematch has begun has chosen to be here.
  const cameFirst = useRef(next === null);
  useEffect(() => {
    if (next && cameFirst.current) goToRematch(table, next);
  }, [table, next]);
  if (info.stage !== 'over' || !hosting) return null;
  if (next) return <Button onClick={() => goToRematch(table, next)}>{t(mySeatWords.toRematch())}</Button>;
  return (
    <>
      {isHost && (
        <Button variant="primary" onClick={() => act({ type: 'rematch' })}>
          {t(mySeatWords.rematch())}
        </Button>
      )}
      <LinkButton href={tablePath(table)}>{t(mySeatWords.backToTable())}</LinkButton>
      {!isHost && <p className="field-hint">{t(mySeatWords.stay({ who: named(mirror, hosting) }))}</p>}
      <AnswerClaim />
    </>
  );
}

function Staying({ table }: TableProps): ReactNode {
  const [link, state] = useLink(table);
  const [warning, warn] = useState<Value | null>(null);
  const open = openTable(link, state, warn);
  return (
    <div className="row" aria-busy={state.sending}>
      <TableContext value={open}>{open && <WaysOn />}</TableContext>
      {warning && <Notice tone="error">{t(warning)}</Notice>}
    </div>
  );
}

/** Keeps someone at a finished table while they are on another page: the host stays host, and all join the rematch. */
export default function StayAtTable({ table }: TableProps): ReactNode {
  return belongsAt(table) && <Staying key={table} table={table} />;
}
