export function namedTogether(cards: readonly string[]): string {
  return cards.join(', ');
}
