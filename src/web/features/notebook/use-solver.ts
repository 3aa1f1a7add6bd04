import { wrap } from 'comlink';
import { useEffect, useState } from 'react';
import '../../../solver/words.js';
import type { AnswerTo, Question, Solver } from './solver-worker.js';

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
let busy = false;
let ask: ((question: Question) => Promise<Reply>) | undefined;

function startWorker(): NonNullable<typeof ask> {
  const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
  const solver = wrap<Solver>(worker);
  // A worker that could not load never answers, so its error ends the wait.
  return (question) =>
    new Promise((resolve) => {
      const fail = (): void => {
        worker.terminate();
        ask = undefined;
        resolve({});
      };
      worker.onerror = fail;
      solver(question).then((answer) => resolve({ answer }), fail);
    });
}

async function runJobs(): Promise<void> {
  if (busy) return;
  busy = true;
  // A set's iterator also visits what is added meanwhile.
  for (const { question } of waiting) {
    ask ??= startWorker();
    const reply = await ask(JSON.parse(question));
    for (const job of waiting) {
      if (job.question !== question) continue;
      waiting.delete(job);
      job.hear(reply);
    }
  }
  busy = false;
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
    void runJobs();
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
