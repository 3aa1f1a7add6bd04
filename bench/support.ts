export function heading(title: string): void {
  console.log(`\n${title}\n${'-'.repeat(title.length)}`);
}

export function figure(name: string, value: number, unit: string): void {
  const digits = Math.abs(value) >= 100 ? 0 : 2;
  console.log(
    `  ${name.padEnd(62)} ${value.toLocaleString('en', { maximumFractionDigits: digits }).padStart(10)} ${unit}`,
  );
}

/** Prints a figure beside its target. A miss makes the run fail. */
export function target(
  name: string,
  value: number,
  unit: string,
  goal: { atLeast: number } | { atMost: number },
): void {
  const met = 'atLeast' in goal ? value >= goal.atLeast : value <= goal.atMost;
  const wanted = 'atLeast' in goal ? `at least ${goal.atLeast}` : `at most ${goal.atMost}`;
  figure(name, value, `${unit} (${wanted}: ${met ? 'met' : 'MISSED'})`);
  if (!met) process.exitCode = 1;
}

export function percentile(samples: readonly number[], share: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
