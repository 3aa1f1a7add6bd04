import { type ReactElement, useMemo, useState } from 'react';
import { reasonOf } from '../../../core/refusal.js';
import { castIn } from '../../../edition/cast/cast.js';
import { type Columns, firstFullRow } from '../../../edition/cast/columns.js';
import { readSheets } from '../../../edition/cast/read-cast.js';
import { nounOf } from '../../../edition/check/faults.js';
import { PACK_SIZES, PACKS, type Pack } from '../../../edition/limits.js';
import { CODE_PAGES } from '../../../formats/code-pages.js';
import { DEFAULT_GAME } from '../../../games/registries/edition-styles.js';
import { t } from '../../../i18n/format.js';
import { list } from '../../../i18n/message.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { type Choice, SelectField, Switch } from '../../ui/fields.js';
import { Notice } from '../../ui/Notice.js';
import type { Draft } from './draft.js';
import { type Import, importLists, type SheetToReview } from './import.js';
import { NameChooser } from './NameChooser.js';
import styles from './SheetDialog.module.css';
import { SheetTable } from './SheetTable.js';
import { firstColumns, isSettled, likeliestTab, MOST_OFFERED, offersOf } from './sheet-choice.js';
import { sheetWords } from './words.js';

interface SheetDialogProps {
  readonly draft: Draft;
  readonly review: SheetToReview;
  /** With the names that were chosen, unless it was abandoned. */
  readonly onClose: (chosen?: Import) => void;
}

const NO_SHEET = { name: '', rows: [] };
const MOST_PROBLEMS = 6;

/** Each code page by what it makes of the first few words that it matters to. Nobody knows them by number. */
function readings(bytes: Uint8Array): Choice<string>[] {
  return Object.keys(CODE_PAGES).map((value) => {
    const words = new TextDecoder(value).decode(bytes.subarray(0, 2 ** 16)).split(/[\s,;|"]+/);
    const sample = words
      .filter((word) => /[^ -~]/.test(word))
      .slice(0, 3)
      .join(' ')
      .slice(0, 40);
    return { value, label: t(sheetWords.reading({ sample, codePage: value })) };
  });
}

/** Shows a sheet, proposes which column is what, and lets its owner choose who is in. */
export function SheetDialog({ draft, review, onClose }: SheetDialogProps): ReactElement {
  const { bytes, into } = review;
  const [{ sheets, codePage }, setRead] = useState(review);
  const [tab, setTab] = useState(() => likeliestTab(sheets));
  const sheet = sheets[tab] ?? NO_SHEET;
  const [columns, setColumns] = useState(() => review.columns ?? firstColumns(sheet, into));
  const [picks, setPicks] = useState<Partial<Record<Pack, readonly number[]>>>({});
  const cast = useMemo(() => castIn(sheet, columns), [sheet, columns]);
  const proposed = useMemo(() => offersOf(cast, draft, into), [cast, draft, into]);
  const codePages = useMemo(() => (bytes && review.codePage ? readings(bytes) : []), [bytes, review]);
  const offers = proposed.map((offer) => ({ ...offer, chosen: picks[offer.pack] ?? offer.chosen }));
  const game = cast.suggests === DEFAULT_GAME ? draft.game : cast.suggests;

  // Ticks belong to rows, and outlast a change of columns unless that changes which rows have names.
  const arrange = (next: Columns, nextSheet = sheet): void => {
    const after = castIn(nextSheet, next);
    const rowsOf = (each: typeof cast, pack: Pack): string => each[pack].entries.map(({ row }) => row).join();
    const same = PACKS.filter((pack) => nextSheet === sheet && rowsOf(after, pack) === rowsOf(cast, pack));
    setPicks(Object.fromEntries(same.map((pack) => [pack, picks[pack]])));
    setColumns(next);
  };
  const turnTo = (next: number): void => {
    setTab(next);
    arrange(firstColumns(sheets[next] ?? NO_SHEET, into), sheets[next]);
  };
  const reread = async (encoding: string): Promise<void> => {
    const read = bytes && (await readSheets(bytes, { encoding }));
    if (read?.ok) setRead(read.value);
  };
  const unsettled = offers.find((offer) => !isSettled(offer));
  const taken = offers.filter(({ chosen }) => chosen.length > 0);
  const use = (): void => {
    const lists = taken.map(({ pack, names, chosen }) => [pack, chosen.map((place) => names[place])]);
    onClose(importLists(Object.fromEntries(lists), cast.suggests));
  };
  const actions = (
    <>
      {unsettled && (
        <p className={styles.wanted}>
          {t(sheetWords.choose({ noun: nounOf(game, unsettled.pack), max: PACK_SIZES[unsettled.pack].max }))}
        </p>
      )}
      <Button variant="primary" disabled={!!unsettled || taken.length === 0} onClick={use}>
        {t(sheetWords.use())}
      </Button>
    </>
  );
  return (
    <Dialog title={t(sheetWords.title())} wide onClose={() => onClose()} actions={actions}>
      {sheets.length > 1 && (
        <SelectField
          label={t(sheetWords.tab())}
          options={sheets.map(({ name }, value) => ({ value, label: name }))}
          value={tab}
          onChange={turnTo}
        />
      )}
      {codePage && (
        <SelectField
          label={t(sheetWords.letters())}
          hint={t(sheetWords.guessed())}
          options={codePages}
          value={codePage}
          onChange={reread}
        />
      )}
      <p className="soft">{t(sheetWords.help())}</p>
      <SheetTable game={game} rows={sheet.rows} columns={columns} onChange={arrange} />
      <Switch
        label={t(sheetWords.headed())}
        checked={columns.header >= 0}
        onChange={(headed) => arrange({ ...columns, header: headed ? firstFullRow(sheet.rows) : -1 })}
      />
      {cast.problems.length > 0 && (
        <Notice tone="error">{t(list(cast.problems.slice(0, MOST_PROBLEMS).map(reasonOf), 'lines'))}</Notice>
      )}
      {PACKS.some((pack) => cast[pack].entries.length > MOST_OFFERED) && (
        <Notice>{t(sheetWords.cutShort({ most: MOST_OFFERED }))}</Notice>
      )}
      {offers.map((offer) => (
        <NameChooser
          key={offer.pack}
          game={game}
          {...offer}
          onChange={(chosen) => setPicks({ ...picks, [offer.pack]: chosen })}
        />
      ))}
    </Dialog>
  );
}
