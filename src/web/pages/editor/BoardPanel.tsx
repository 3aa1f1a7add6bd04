import { memo, type ReactElement } from 'react';
import { boardAdvice } from '../../../edition/check/advice.js';
import type { Edition } from '../../../edition/edition.js';
import { PACK_SIZES } from '../../../edition/limits.js';
import { TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import { card, list } from '../../../i18n/message.js';
import { BoardArt } from '../../ui/art/BoardArt.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import { Notice } from '../../ui/Notice.js';
import { BoardPainter } from './BoardPainter.js';
import styles from './BoardPanel.module.css';
import { type CheckedDraft, placedReason } from './check-draft.js';
import type { Draft } from './draft.js';
import { layoutOf, paintedBoard, roomIds, withLayout, withNewBoard } from './draft-board.js';
import { Passages } from './Passages.js';
import shared from './shared.module.css';
import type { Change } from './use-draft.js';
import { useSettled } from './use-settled.js';
import { painterWords } from './words.js';

interface BoardPanelProps {
  readonly draft: Draft;
  readonly checked: CheckedDraft;
  readonly change: Change;
  readonly painting: boolean;
  readonly onPainting: (painting: boolean) => void;
}

function drawnFrom({ game, title, victim, rooms, passages, board }: Edition): string {
  return JSON.stringify([game, title, victim, rooms, passages, board]);
}

/** The board is slow to draw, and most keystrokes do not change it. */
const BoardPicture = memo(
  function BoardPicture({ edition }: { readonly edition: Edition }): ReactElement {
    const rooms = list(
      edition.rooms.map((room) => card(room.name)),
      'commas',
    );
    return <BoardArt className={styles.boardArt} edition={edition} label={t(painterWords.picture({ rooms }))} />;
  },
  (before, after) => drawnFrom(before.edition) === drawnFrom(after.edition),
);

export function BoardPanel({ draft, checked, change, painting, onPainting }: BoardPanelProps): ReactElement {
  const picture = useSettled(checked.preview);
  const layout = layoutOf(draft);
  const faults = checked.faults.filter(({ path }) => path[0] === 'board' || path[0] === 'passages');
  const notes = checked.warnings
    .filter(({ path }) => path[0] === 'board')
    .map((warning) => placedReason(draft, warning));
  const advice = paintedBoard(draft) && checked.edition ? [...notes, ...boardAdvice(checked.edition)] : [];
  const paintable = roomIds(draft).length >= PACK_SIZES.rooms.min;
  return (
    <section className="panel stack">
      <div className={shared.head}>
        <h2>{t(painterWords.heading())}</h2>
        <div className="row">
          <Button onClick={() => change(withNewBoard)}>{t(painterWords.newBoard())}</Button>
          <Button name="board" disabled={!paintable} onClick={() => onPainting(!painting)}>
            <Glyph name={painting && paintable ? 'check' : 'pencil'} />
            {painting && paintable ? t(painterWords.done()) : t(painterWords.paint())}
          </Button>
        </div>
      </div>
      {painting && paintable ? (
        <BoardPainter
          map={layout.map}
          edition={checked.preview}
          faults={faults}
          onChange={(map) => change((before) => withLayout(before, { map }))}
        />
      ) : (
        <BoardPicture edition={picture} />
      )}
      {faults.length > 0 && (
        <Notice tone="error">
          {t(
            list(
              faults.map((fault) => placedReason(draft, fault)),
              'lines',
            ),
          )}
        </Notice>
      )}
      {advice.length > 0 && <Notice>{t(list([painterWords.playable(), ...advice], 'lines'))}</Notice>}
      {painting && paintable && TRAITS[draft.game].hasPassages && (
        <Passages
          rooms={checked.preview.rooms}
          passages={layout.passages}
          onChange={(passages) => change((before) => withLayout(before, { passages }))}
        />
      )}
    </section>
  );
}
