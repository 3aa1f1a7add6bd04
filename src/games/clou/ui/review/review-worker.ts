import { expose } from 'comlink';
import type { Seat } from '../../../../core/game.js';
import { type GameRecord, positionsOf } from '../../../../record/record.js';
import { type Race, raceOf } from '../../analysis/review/race.js';
import { reviewSuggestions, type SuggestionReview } from '../../analysis/review/suggestions.js';

/** Hands a finding to the page as soon as it is made. */
export type Report<Found> = (finding: Found) => unknown;

const studies = {
  async race(record: GameRecord, report: Report<Race>): Promise<void> {
    await report(raceOf(positionsOf(record).positions));
  },
  /** Everyone's, beginning with one seat's. */
  async suggestions(record: GameRecord, first: Seat, report: Report<SuggestionReview>): Promise<void> {
    const { positions } = positionsOf(record);
    for (const seat of new Set([first, ...record.seats.keys()])) {
      for (const review of reviewSuggestions(positions, seat)) await report(review);
    }
  },
};
export type Studies = typeof studies;

expose(studies);
