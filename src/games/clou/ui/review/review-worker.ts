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
  async suggestions(record: GameRecord, seat: Seat, report: Report<SuggestionReview>): Promise<void> {
    for (const review of reviewSuggestions(positionsOf(record).positions, seat)) await report(review);
  },
};
export type Studies = typeof studies;

expose(studies);
