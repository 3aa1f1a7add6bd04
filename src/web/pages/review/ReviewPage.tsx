import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { useParams } from 'wouter';
import { type Outcome, reasonOf } from '../../../core/refusal.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { useRetelling } from '../../features/game/use-retelling.js';
import { FileButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { useFileDrop } from '../../ui/files.js';
import { Glyph } from '../../ui/Glyph.js';
import { Notice } from '../../ui/Notice.js';
import { navigate, useFragment } from '../../ui/navigation.js';
import { Page } from '../../ui/Page.js';
import { attempt } from '../../ui/storage.js';
import { type OpenRecord, openFile, openLink, openTable, openText } from './open-record.js';
import { outcomeOf } from './outcome.js';
import { Review } from './Review.js';
import styles from './ReviewPage.module.css';
import { Sharing } from './Sharing.js';
import { reviewWords } from './words.js';

const StayAtTable = lazy(() => import('../../features/seat/StayAtTable.js'));

interface Shelf {
  readonly game: OpenRecord | null;
  /** Tells one opened record from the next. */
  readonly count: number;
  readonly error: Message | null;
}

function openAddress(id: string | undefined, packed: string | null): Promise<Outcome<OpenRecord>> | null {
  if (id !== undefined) return openTable(id);
  if (packed !== null) return openLink(packed);
  return typeof history.state === 'string' ? openText(history.state) : null;
}

export default function ReviewPage(): ReactElement {
  const { id } = useParams<{ id?: string }>();
  const packed = useFragment('game');
  const [{ game, count, error }, setShelf] = useState<Shelf>({ game: null, count: 0, error: null });

  useEffect(() => {
    let wanted = true;
    void openAddress(id, packed)?.then((opened) => wanted && setShelf(shelve(opened)));
    return () => {
      wanted = false;
    };
  }, [id, packed]);

  const choose = async (file: File): Promise<void> => {
    const opened = await openFile(file);
    setShelf(shelve(opened, file.name));
    if (!opened.ok) return;
    if (id !== undefined || packed !== null) navigate('/review');
    // Kept with this entry of the tab's history, so that a reload finds it.
    attempt(() => history.replaceState(JSON.stringify(opened.value.record), ''));
  };
  const awaited = id !== undefined || packed !== null;
  useRetelling(game?.record.edition);
  const over = useFileDrop(choose);
  const chooser = (
    <FileButton accept=".json,application/json" variant={game ? 'quiet' : 'primary'} onFile={choose}>
      {t(game ? reviewWords.chooseAnother() : reviewWords.choose())}
    </FileButton>
  );

  return (
    <Page
      title={t(game ? reviewWords.titleOf({ edition: game.record.edition.title }) : reviewWords.title())}
      lead={game && t(outcomeOf(game.review, game.positions))}
      game={game?.record.edition.game}
      width={game ? 'full' : 'narrow'}
      actions={game && chooser}
      className={styles.review}
    >
      {id !== undefined && (
        <Suspense>
          <StayAtTable table={id} />
        </Suspense>
      )}
      {error && <Notice tone="error">{t(error)}</Notice>}
      {game?.fault && <Notice tone="error">{t(reviewWords.stopsEarly({ fault: game.fault }))}</Notice>}
      {game && (
        <Suspense>
          <Review key={count} game={game} />
          <Sharing record={game.record} table={id} />
        </Suspense>
      )}
      {!game && awaited && !error && <Notice>{t(reviewWords.fetching())}</Notice>}
      {!game && (!awaited || error) && (
        <div className={classes('panel stack', styles.empty, over && styles.over)}>
          <Glyph name="chart" />
          <p>{t(reviewWords.invitation())}</p>
          {chooser}
          <p className="soft">{t(reviewWords.drop())}</p>
        </div>
      )}
    </Page>
  );
}

/** A refused file leaves the game that was open where it is. */
function shelve(opened: Outcome<OpenRecord>, file?: string): (shelf: Shelf) => Shelf {
  return (shelf) =>
    opened.ok
      ? { game: opened.value, count: shelf.count + 1, error: null }
      : { ...shelf, error: reasonOf({ ...opened.refusal, where: file }) };
}
