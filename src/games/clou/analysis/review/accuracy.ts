import type { SuggestionReview } from './suggestions.js';

/** The measure comes from sampled deals, so a smaller gap than this is noise. */
const AS_GOOD = 0.95;

/** How much a suggestion could be expected to reveal, as a share of the best in reach. Null if none could reveal anything. */
export function shareOfBest({ made, best }: SuggestionReview): number | null {
  if (best.bits === 0) return null;
  return made.bits / best.bits >= AS_GOOD ? 1 : made.bits / best.bits;
}

/** The mean of those shares. Null for a player with none. */
export function accuracyOf(reviews: readonly SuggestionReview[]): number | null {
  const shares = reviews.flatMap((review) => shareOfBest(review) ?? []);
  return shares.length > 0 ? shares.reduce((sum, share) => sum + share) / shares.length : null;
}
