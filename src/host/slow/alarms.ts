import { claimIsDue, grantClaim } from '../seats/host-role.js';
import type { Clock } from '../services.js';
import { DONE } from '../table/draft.js';
import type { Tables } from '../tables.js';
import type { Agenda, Claim } from './agenda.js';
import { alarmOf } from './plans.js';

const LOOK_MS = 1000;
const CLAIM_MS = 10_000;
const AT_ONCE = 50;

/** Does the work now and a second after each time. Gives a function that stops it, and waits for the last. */
export function everySecond(clock: Clock, work: () => Promise<void>): () => Promise<void> {
  let [stopped, cancel] = [false, (): void => {}];
  const run = async (): Promise<void> => {
    // The pulse reports a database that does not answer.
    await work().catch(() => {});
    if (stopped) return;
    cancel = clock.after(LOOK_MS, () => {
      running = run();
    });
  };
  let running = run();
  return () => {
    stopped = true;
    cancel();
    return running;
  };
}

/** Bringing a table into memory sets its driver going. Of two processes that then move for it, the store takes one. */
async function wake(tables: Tables, agenda: Agenda, claim: Claim): Promise<void> {
  const { clock } = tables.services;
  const found = await tables.current(claim.table);
  if (!found.ok) return;
  const table = found.value;
  if (claimIsDue(table.state, clock.now())) {
    await table.change((draft) => {
      if (claimIsDue(draft.state, draft.now)) grantClaim(draft);
      return DONE;
    });
  }
  // A timer in memory stands still while the machine sleeps, so this has the driver look at the time again.
  await tables.noteWatchers(table);
  const next = alarmOf(table, clock.now());
  // Otherwise the claim stands until the move is stored, in case this process dies first.
  if (next === null || next > clock.now()) await agenda.settleAlarm(claim, next);
}

/** Wakes each slow table when its stored alarm is due, so that a waiting one needs neither memory nor a timer. */
export function keepWaking(tables: Tables, agenda: Agenda): () => Promise<void> {
  const { clock, log } = tables.services;
  return everySecond(clock, async () => {
    const claims = await agenda.claimAlarms(clock.now(), clock.now() + CLAIM_MS, AT_ONCE);
    const failed = (table: string, err: unknown): void => log.error({ err, table }, 'a slow table could not be woken');
    await Promise.all(claims.map((claim) => wake(tables, agenda, claim).catch((err) => failed(claim.table, err))));
  });
}
