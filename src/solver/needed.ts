/**
 * A part of `items` that is still `enough`, and from which none can be dropped. All of `items` must be enough.
 * Earlier items are preferred. This is Junker's QuickXplain: it halves the list, so a short answer takes few tests.
 */
export function needed<T>(items: readonly T[], enough: (items: readonly T[]) => boolean): T[] {
  function within(given: readonly T[], candidates: readonly T[], grown: boolean): T[] {
    if (grown && enough(given)) return [];
    if (candidates.length <= 1) return [...candidates];
    const early = candidates.slice(0, candidates.length >> 1);
    const fromLate = within([...given, ...early], candidates.slice(early.length), true);
    return [...within([...given, ...fromLate], early, fromLate.length > 0), ...fromLate];
  }
  return within([], items, true);
}

export function shortest<T>(lists: readonly T[][]): T[] {
  return lists.reduce((best, list) => (list.length < best.length ? list : best));
}
