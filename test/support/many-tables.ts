import { expect, onTestFinished } from 'vitest';
import { Client, call } from './clients.js';

/**
 * Tables of both games, each with three people who are spread over the servers and play as fast as they can.
 * Nobody accuses until `finish`, so that Clou's tables, at least, are in mid-play whatever is done to the servers.
 */
export async function playManyTables(urls: string[], count: number, dawn: number) {
  let hurry = false;
  const tables = await Promise.all(
    Array.from({ length: count }, async (_, index) => {
      const seats = [{ name: 'Ann' }, { name: 'Bo' }, { name: 'Cy' }];
      const game =
        index % 2 === 0
          ? { edition: 'clou', seats }
          : { edition: 'cthluedo', rules: { dawn }, seats: [...seats, { name: 'Di', bot: 'easy' }] };
      const { id, tokens } = (await call(`${urls[index % urls.length]}/api/tables`, { body: { ...game, pace: 0 } }))
        .body;
      const clients = seats.map(
        (_, seat) => new Client(...urls.map((_, next) => urls[(index + seat + next) % urls.length])),
      );
      onTestFinished(() => clients.forEach((client) => void client.close()));
      await Promise.all(clients.map((client, seat) => client.open(id, [tokens[seat]])));
      return { id, tokens, clients };
    }),
  );
  const playing = tables.map(({ clients }) => Promise.all(clients.map((client) => client.playOn(() => hurry))));

  return {
    tables,

    /** Waits until everyone has seen so many more moves, or the end. */
    async progress(moves: number) {
      const waits = tables.flatMap(({ clients }) => {
        const goal = Math.max(...clients.map(({ game }) => game.seen)) + moves;
        return clients.map((client) => client.until(() => client.game.result || client.game.seen >= goal));
      });
      await Promise.race([Promise.all(waits), Promise.all(playing)]);
    },

    /** Plays every game out, and checks that its record holds each acknowledged move once, and no other. */
    async finish(url: string) {
      hurry = true;
      for (const [index, { id, clients }] of tables.entries()) {
        const acknowledged = await playing[index];
        const { moves } = (await call(`${url}/api/tables/${id}/record`)).body;
        for (const [seat, client] of clients.entries()) {
          expect(moves.filter(({ by }) => by === seat)).toEqual(acknowledged[seat].map(({ move }) => move));
          const thrown = client.game.events.filter(({ type }) => type === 'threw').map(({ dice }) => dice);
          expect(moves.filter(({ type }) => type === 'dice').map(({ dice }) => dice)).toEqual(thrown);
        }
      }
    },
  };
}
