import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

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

/** A ratio from each of several alternating runs: judges their median if it has a goal, and gives their middle half as the spread. */
export function ratio(name: string, ratios: readonly number[], goal?: { atLeast: number } | { atMost: number }): void {
  const [low, high] = (ratios.length < 5 ? [0, 1] : [0.25, 0.75]).map((share) => percentile(ratios, share).toFixed(2));
  const spread = `${low} to ${high} in ${ratios.length < 5 ? 'all' : 'the middle half'} of ${ratios.length} runs`;
  if (goal) target(name, percentile(ratios, 0.5), `times, ${spread}`, goal);
  else figure(name, percentile(ratios, 0.5), `times, ${spread}`);
}

/** The processor time that a process has used, in all its threads and in the kernel, to the nearest 10 ms. */
export function processorMilliseconds(pid: number): number {
  if (existsSync('/proc/self/stat')) {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
    return 10 * (Number(fields[11]) + Number(fields[12]));
  }
  const time = execFileSync('ps', ['-o', 'time=', '-p', String(pid)], { encoding: 'utf8' });
  return 1000 * time.split(':').reduce((total, part) => 60 * total + Number(part), 0);
}
