import { Piscina } from 'piscina';

/** A worker thread, started when first needed. One that dies or cannot start fails its tasks, and never the server. */
export class Thread<Task, Answer> {
  private pool: Piscina<Task, Answer> | undefined;

  /** With an `idleTimeout` it stops after so many milliseconds without a task, and forgets what it knew. */
  constructor(
    private readonly file: URL,
    private readonly idleTimeout?: number,
  ) {}

  run(task: Task, signal?: AbortSignal): Promise<Answer> {
    this.pool ??= this.start();
    return this.pool.run(task, { signal: signal ?? null });
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.destroy();
  }

  private start(): Piscina<Task, Answer> {
    const { file, idleTimeout } = this;
    const lifetime = idleTimeout === undefined ? { minThreads: 1 } : { minThreads: 0, idleTimeout };
    const pool = new Piscina<Task, Answer>({ filename: file.href, maxThreads: 1, ...lifetime });
    pool.on('error', () => this.pool === pool && void this.close());
    return pool;
  }
}
