import { memo, type ReactElement, useDeferredValue } from 'react';
import { boardAdvice } from '../../../edition/check/advice.js';
import type { Edition } from '../../../edition/edition.js';
import { PACK_SIZES } from '../../../edition/limits.js';
import { BoardArt } from '../../ui/art/BoardArt.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import { Notice } from '../../ui/Notice.js';
import { BoardPainter } from './BoardPainter.js';
import type { Draft } from './draft.js';
import { layoutOf, roomIds, withLayout, withNewBoard } from './draft-board.js';
import { Passages } from './Passages.js';
import { type Review, wordFault } from './review.js';
import type { Change } from './use-draft.js';

interface BoardPanelProps {
  readonly draft: Draft;
  readonly review: Review;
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
    const rooms = edition.rooms.map((room) => room.name).join(', ');
    return <BoardArt className="editor-board-art" edition={edition} label={`The board, with ${rooms}`} />;
  },
  (before, after) => drawnFrom(before.edition) === drawnFrom(after.edition),
);

export function BoardPanel({ draft, review, change, painting, onPainting }: BoardPanelProps): ReactElement {
  const picture = useDeferredValue(review.preview);
  const layout = layoutOf(draft);
  const faults = review.faults.filter(({ path }) => path[0] === 'board' || path[0] === 'passages');
  const notes = review.warnings.filter(({ path }) => path[0] === 'board').map((warning) => wordFault(draft, warning));
  const advice = draft.board && review.edition ? [...notes, ...boardAdvice(review.edition)] : [];
  const paintable = roomIds(draft).length >= PACK_SIZES.rooms.min;
  return (
    <section className="panel stack editor-board">
      <div className="editor-head">
        <h2>The board</h2>
        <div className="row">
          <Button onClick={() => change(withNewBoard)}>New board</Button>
          <Button name="board" disabled={!paintable} onClick={() => onPainting(!painting)}>
            <Glyph name={painting && paintable ? 'check' : 'pencil'} />
            {painting && paintable ? 'Done painting' : 'Paint'}
          </Button>
        </div>
      </div>
      {painting && paintable ? (
        <BoardPainter
          map={layout.map}
          edition={review.preview}
          faults={faults}
          onChange={(map) => change((before) => withLayout(before, { map }))}
        />
      ) : (
        <BoardPicture edition={picture} />
      )}
      {faults.length > 0 && <Notice tone="error">{faults.map((fault) => wordFault(draft, fault)).join('\n')}</Notice>}
      {advice.length > 0 && <Notice>{['It can be played, but:', ...advice].join('\n')}</Notice>}
      {painting && paintable && draft.game === 'clou' && (
        <Passages
          rooms={review.preview.rooms}
          passages={layout.passages}
          onChange={(passages) => change((before) => withLayout(before, { passages }))}
        />
      )}
    </section>
  );
}
