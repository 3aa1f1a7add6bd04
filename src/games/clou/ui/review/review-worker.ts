import type { Seat } from '../../../../core/game.js';
import { type GameRecord, positionsOf } from '../../../../record/record.js';
import { type Race, raceOf } from '../../analysis/review/race.js';
import { reviewSuggestions, type SuggestionReview } from '../../analysis/review/suggestions.js';

/** With a seat, that seat's suggestions are judged; without, the race is charted. */
export interface Study {
  readonly record: GameRecord;
  readonly seat?: Seat;
}

/** Findings are posted as they come, and then null. */
export type Finding<Of extends Study> = Of extends { seat: Seat } ? SuggestionReview : Race;

addEventListener('message', ({ data: { record, seat } }: MessageEvent<Study>) => {
  const { positions } = positionsOf(record);
  for (const finding of seat === undefined ? [raceOf(positions)] : reviewSuggestions(positions, seat))
    postMessage(finding);
  postMessage(null);
});
