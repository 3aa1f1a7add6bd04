/**
 * `items.map(of)`, for arrays that the search or the count will read. V8's own `map` changes the kind of array that it
 * makes once its caller is compiled, and everything that reads the result must then be compiled again.
 */
export function mapped<T, U>(items: readonly T[], of: (item: T, index: number) => U): U[] {
  const results: U[] = [];
  for (let index = 0; index < items.length; index++) results.push(of(items[index] as T, index));
  return results;
}
