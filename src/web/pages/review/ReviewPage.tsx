import { type ReactElement, useEffect, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import type { Outcome } from '../../../core/refusal.js';
import { FileButton } from '../../ui/Button.js';
import { useFileDrop } from '../../ui/files.js';
import { Glyph } from '../../ui/Glyph.js';
import { Notice } from '../../ui/Notice.js';
import { Page } from '../../ui/Page.js';
import { type OpenRecord, openFile, openTable } from './open-record.js';
import { outcomeOf } from './outcome.js';
import { Review } from './Review.js';
import { Sharing } from './Sharing.js';
import './Review.css';

interface Shelf {
  readonly game: OpenRecord | null;
  /** Tells one opened record from the next. */
  readonly count: number;
  readonly error: string | null;
}

export default function ReviewPage(): ReactElement {
  const { id } = useParams<{ id?: string }>();
  const [, navigate] = useLocation();
  const [{ game, count, error }, setShelf] = useState<Shelf>({ game: null, count: 0, error: null });

  useEffect(() => {
    let wanted = id !== undefined;
    if (id !== undefined) void openTable(id).then((opened) => wanted && setShelf(shelve(opened)));
    return () => {
      wanted = false;
    };
  }, [id]);

  const choose = async (file: File): Promise<void> => {
    const opened = await openFile(file);
    setShelf(shelve(opened, `${file.name}: `));
    if (opened.ok && id !== undefined) navigate('/review');
  };
  const { over, dropProps } = useFileDrop(choose);
  const chooser = (
    <FileButton accept=".json,application/json" variant={game ? 'quiet' : 'primary'} onFile={choose}>
      {game ? 'Open another record' : 'Choose a record'}
    </FileButton>
  );

  return (
    <div {...dropProps} className="review-drop-zone">
      <Page
        title={game ? `Review: ${game.record.edition.title}` : 'Review a game'}
        lead={game && outcomeOf(game.positions)}
        game={game?.record.edition.game}
        width={game ? 'full' : 'narrow'}
        actions={game && chooser}
        className="review"
      >
        {error && <Notice tone="error">{error}</Notice>}
        {game?.fault && <Notice tone="error">The review stops early, at {game.fault}</Notice>}
        {game && <Review key={count} game={game} />}
        {game && <Sharing record={game.record} table={id} />}
        {!game && id !== undefined && !error && <Notice>Fetching the game…</Notice>}
        {!game && (id === undefined || error) && (
          <div className={`panel stack review-empty ${over ? 'review-over' : ''}`}>
            <Glyph name="chart" />
            <p>Step through a game with every card face up, and see how it was won.</p>
            {chooser}
            <p className="soft">
              Or drop the file here. A record is the file that “Download the record” gives at the end of a game. It is
              read on this device, and sent nowhere.
            </p>
          </div>
        )}
      </Page>
    </div>
  );
}

/** A refused file leaves the game that was open where it is. */
function shelve(opened: Outcome<OpenRecord>, source = ''): (shelf: Shelf) => Shelf {
  return (shelf) =>
    opened.ok
      ? { game: opened.value, count: shelf.count + 1, error: null }
      : { ...shelf, error: source + opened.refusal.message };
}
