const WIDTH = 30;
const REDRAW_MS = 100;
/** A log file cannot be redrawn, so it gets a fresh line now and then. */
const LOG_MS = 10_000;

/** A bar on stderr. */
export class ProgressBar {
  private done = 0;
  private drawnAt = performance.now();

  constructor(
    private readonly total: number,
    private readonly unit: string,
  ) {}

  advance(): void {
    this.done++;
    const { isTTY } = process.stderr;
    if (this.done < this.total && performance.now() - this.drawnAt < (isTTY ? REDRAW_MS : LOG_MS)) return;
    this.drawnAt = performance.now();
    const bar = '#'.repeat(Math.floor((WIDTH * this.done) / this.total)).padEnd(WIDTH, '.');
    const line = `[${bar}] ${this.done} of ${this.total} ${this.unit}`;
    process.stderr.write(isTTY ? `\r${line}` : `${line}\n`);
  }

  /** Makes way for a message or for the results. */
  wipe(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
