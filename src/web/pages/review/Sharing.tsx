import type { ReactElement } from 'react';
import type { GameRecord } from '../../../record/record.js';
import { useAddress } from '../../transport/address.js';
import { Button } from '../../ui/Button.js';
import { CopyField } from '../../ui/CopyField.js';
import { download, fileName } from '../../ui/files.js';
import { Glyph } from '../../ui/Glyph.js';

function ReviewLink({ table }: { readonly table: string }): ReactElement {
  const { origin, reach } = useAddress();
  return (
    <div>
      <CopyField label="Link to this review" text={`${origin}/review/${table}`} />
      {reach === 'local' && (
        <p className="field-hint">This server is open only to its own computer. To share further, send the record.</p>
      )}
    </div>
  );
}

/** `table` is the game's id, if it came from this server. */
export function Sharing({ record, table }: { readonly record: GameRecord; readonly table?: string }): ReactElement {
  const save = (): void => download(fileName(record.edition.title, 'json'), JSON.stringify(record), 'application/json');
  return (
    <section className="panel stack review-sharing" aria-labelledby="review-sharing">
      <h2 id="review-sharing">Keep or share it</h2>
      {table !== undefined && <ReviewLink table={table} />}
      <div className="row">
        <Button onClick={save}>
          <Glyph name="download" />
          Download the record
        </Button>
      </div>
    </section>
  );
}
