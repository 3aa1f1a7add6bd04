import { type ReactElement, useMemo } from 'react';
import { t } from '../../../i18n/format.js';
import { isLocalTable } from '../../../protocol/table.js';
import type { GameRecord } from '../../../record/record.js';
import { Section } from '../../features/review/Story.js';
import { HeldLink } from '../../features/share/HeldLink.js';
import { reviewPath } from '../../features/share/links.js';
import { shareWords } from '../../features/share/words.js';
import { useAddress } from '../../transport/address.js';
import { saveRecord } from '../../transport/records.js';
import { Button } from '../../ui/Button.js';
import { CopyField } from '../../ui/CopyField.js';
import { Glyph } from '../../ui/Glyph.js';
import styles from './Sharing.module.css';
import { reviewWords } from './words.js';

function ReviewLink({ table }: { readonly table: string }): ReactElement {
  const { origin, reach } = useAddress();
  return (
    <div className={styles.link}>
      <CopyField label={t(reviewWords.link())} text={`${origin}/review/${table}`} />
      {reach === 'local' && <p className="field-hint">{t(reviewWords.localOnly())}</p>}
    </div>
  );
}

/** `table` is the game's id, if it came from a table. */
export function Sharing({ record, table }: { readonly record: GameRecord; readonly table?: string }): ReactElement {
  const path = useMemo(() => reviewPath(record), [record]);
  return (
    <Section title={reviewWords.share()}>
      {table !== undefined && !isLocalTable(table) && <ReviewLink table={table} />}
      <div className={styles.link}>
        <HeldLink label={shareWords.gameLink()} path={path} edition={record.edition} />
      </div>
      <div className="row">
        <Button onClick={() => saveRecord(record)}>
          <Glyph name="download" />
          {t(reviewWords.download())}
        </Button>
      </div>
    </Section>
  );
}
