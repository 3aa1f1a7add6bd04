import { useEffect, useState } from 'react';
import '../../../solver/words.js';
import type { AnswerTo, Question } from './solver-worker.js';

export const SOLVER_FAILED = 'The solver could not be started. Reload the page to try again; your notes are kept.';

/** `answer` is absent if the worker failed. */
interface Reply {
  readonly answer?: unknown;
}

interface Job {
  /** The question as JSON. */
  readonly question: string;
  readonly hear: (reply: Reply) => void;
}

export interface Asked<Answer> {
  /** While `pending`, this answers the question before. */
  readonly answer: Answer | undefined;
  readonly pending: boolean;
  readonly failed: boolean;
}

/** Jobs wait here rather than in the worker, so one that nobody wants any more is never begun. */
const waiting = new Set<Job>();
let running: Job | undefined;
let worker: Worker | undefined;

function finish(reply: Reply): void {
  const done = running;
  running = undefined;
  for (const job of waiting) {
    if (job.question !== done?.question) continue;
    waiting.delete(job);
    job.hear(reply);
  }
  runNext();
}

function startWorker(): Worker {
  const started = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }) => finish({ answer: data }));
  started.addEventListener('error', () => {
    started.terminate();
    worker = undefined;
    finish({});
  });
  return started;
}

function runNext(): void {
  if (running) return;
  [running] = waiting;
  if (!running) return;
  worker ??= startWorker();
  worker.postMessage(JSON.parse(running.question));
}

/** Asks the solver, off the main thread, whenever the question's contents change. Null asks nothing and loads nothing. */
export function useSolver<Ask extends Question['ask']>(
  question: (Question & { readonly ask: Ask }) | null,
): Asked<AnswerTo<Ask>> {
  const asked = question && JSON.stringify(question);
  const [last, setLast] = useState<(Reply & { readonly asked: string }) | null>(null);
  useEffect(() => {
    if (asked === null) return undefined;
    const job: Job = { question: asked, hear: (reply) => setLast({ ...reply, asked }) };
    waiting.add(job);
    runNext();
    return () => {
      waiting.delete(job);
    };
  }, [asked]);
  if (asked === null) {
    if (last) setLast(null);
    return { answer: undefined, pending: false, failed: false };
  }
  const pending = last?.asked !== asked;
  return { answer: last?.answer as AnswerTo<Ask> | undefined, pending, failed: !pending && !('answer' in last) };
}
