import { connect } from 'node:net';
import { accept, type Outcome, refuse } from '../../../core/refusal.js';
import type { Contestant } from './contestant.js';
import { readRequest } from './messages.js';

const HOST = '127.0.0.1';

/**
 * `suggest` out of turn is the first half of `suggestion`, unless the referee has skipped a disqualified player.
 * The rest is given this long to arrive, which is well inside the contest's ten seconds.
 */
const PATIENCE_MS = 1000;

/** Plays until the referee says `done`. */
export function playSpeedClue(id: string, port: number, contestant: Contestant): Promise<Outcome<null>> {
  return new Promise((resolve) => {
    const socket = connect({ host: HOST, port, noDelay: true }, () => socket.write(`${id} alive`));
    let pending = '';
    let waiting: NodeJS.Timeout | undefined;

    function finish(outcome: Outcome<null>): void {
      clearTimeout(waiting);
      socket.removeAllListeners('data');
      socket.destroySoon();
      resolve(outcome);
    }

    /** Gives how the session ended, or null while it goes on. */
    function answerPending(patient: boolean): Outcome<null> | null {
      const read = readRequest(pending, contestant.seat);
      if (!read.ok) return read;
      if (read.value === null) return null;
      if (read.value.mayGoOn && patient && !contestant.expectsTurn) {
        waiting = setTimeout(attend, PATIENCE_MS, false);
        return null;
      }
      pending = read.value.rest;
      const reply = contestant.answer(read.value.request);
      if (!reply.ok) return reply;
      socket.write(reply.value);
      return read.value.request.type === 'done' ? accept(null) : answerPending(true);
    }

    function attend(patient: boolean): void {
      clearTimeout(waiting);
      const ending = answerPending(patient);
      if (ending) finish(ending);
    }

    socket.setEncoding('latin1').on('data', (text: string) => {
      pending += text;
      attend(true);
    });
    socket.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const absent = `No referee is listening on ${HOST}:${port}. Start the referee first.`;
      finish(
        refuse('unreachable', code === 'ECONNREFUSED' ? absent : `The connection to the referee broke (${message}).`),
      );
    });
    socket.on('close', () => finish(refuse('unreachable', 'The referee hung up without saying "done".')));
  });
}
