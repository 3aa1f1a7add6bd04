/** Keeps the values most lately asked for, and makes any other when it is wanted. */
export function keepRecent<T>(most: number): (key: string, make: () => T) => T {
  const kept = new Map<string, T>();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    kept.delete(key);
    kept.set(key, value);
    const [stalest] = kept.keys();
    if (kept.size > most && stalest !== undefined) kept.delete(stalest);
    return value;
  };
}
