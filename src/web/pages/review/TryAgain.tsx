import { type ReactElement, useState } from 'react';
import type { Seat } from '../../../core/game.js';
import { seededRandom } from '../../../core/random.js';
import { reasonOf } from '../../../core/refusal.js';
import { player } from '../../../engine/players.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { goToLocalGame } from '../../transport/new-table.js';
import { Button } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { fromHere } from './from-here.js';
import type { OpenRecord } from './open-record.js';
import { reviewWords } from './words.js';

interface Props {
  readonly game: OpenRecord;
  readonly seat: Seat;
  readonly seen: number;
}

export function TryAgain({ game: { record, positions, review }, seat, seen }: Props): ReactElement {
  const [state, setState] = useState<Message | 'dealing' | null>(null);
  async function playOn(): Promise<void> {
    setState('dealing');
    const moves = (await review.loadRedeal())(fromHere(positions, seat, seen), seat, seededRandom(Date.now()));
    const seats = record.seats.map((each, index) => ({
      ...each,
      bot: index === seat ? undefined : (each.bot ?? 'medium'),
    }));
    const refusal = await goToLocalGame({ ...record, seats, moves });
    setState(refusal && reasonOf(refusal));
  }
  return (
    <div>
      <Button disabled={state === 'dealing'} onClick={() => playOn().catch(() => setState(reviewWords.notDealt()))}>
        {t(reviewWords.tryAgain())}
      </Button>
      <p className="field-hint">{t(reviewWords.tryAgainHint({ who: player(record, seat) }))}</p>
      {state && state !== 'dealing' && <Notice tone="error">{t(state)}</Notice>}
    </div>
  );
}
