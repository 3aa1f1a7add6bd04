import type { ReactElement } from 'react';
import { t } from '../../../i18n/format.js';
import type { GameRecord } from '../../../record/record.js';
import { Section } from '../../features/review/Story.js';
import { useAddress } from '../../transport/address.js';
import { Button } from '../../ui/Button.js';
import { CopyField } from '../../ui/CopyField.js';
import { download, fileName } from '../../ui/files.js';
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

/** `table` is the game's id, if it came from this server. */
export function Sharing({ record, table }: { readonly record: GameRecord; readonly table?: string }): ReactElement {
  const save = (): void => download(fileName(record.edition.title, 'json'), JSON.stringify(record), 'application/json');
  return (
    <Section title={reviewWords.share()}>
      {table !== undefined && <ReviewLink table={table} />}
      <div className="row">
        <Button onClick={save}>
          <Glyph name="download" />
          {t(reviewWords.download())}
        </Button>
      </div>
    </Section>
  );
}
