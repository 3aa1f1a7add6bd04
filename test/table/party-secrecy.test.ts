import { expect, it } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import { PARTY_RULES } from '../../src/games/registries/party.js';
import { randomGame, setupFor } from '../support/random-play.js';
import { twinOf } from '../support/twins.js';
import { ask, gather } from './party-world.js';
import { makeWorld } from './world.js';

const SEATS = 3;
const MOVES = 50;

function twinGames(game: string, viewer) {
  for (let seed = 1; ; seed++) {
    const positions = randomGame(setupFor(game, SEATS), seed, MOVES).filter(({ result }) => !result);
    const twin = positions.length === MOVES && twinOf(positions, viewer, seededRandom(seed));
    // The second seat must be able to tell them apart, or equal transcripts would prove nothing.
    const handIn = ([deal]) => JSON.stringify(deal.view(1).hand);
    if (twin && handIn(twin) !== handIn(positions)) return [positions, twin];
  }
}

/**
 * Plays a given game at a party, and gives every byte that each device was sent. Whoever has a secret uses each private
 * way to tell it: teams talk and write about their hands and propose their moves, and the audience guesses differently.
 */
async function transcripts(form: string, positions, variant: number) {
  const { setup } = positions[0];
  const { game } = setup.edition;
  const world = await makeWorld(1, { scriptedMoves: positions.map(({ move }) => move) });
  const party = await gather(world, game, { form, seats: SEATS }, 2 * SEATS, { questionTimeout: null });
  const { guests, tv, organiser } = party;
  await party.deal();
  for (const guest of guests.slice(SEATS)) {
    const secret = form === 'teams' ? JSON.stringify(guest.game.view.hand) : `${guest === guests[SEATS] || variant}`;
    await guest.do({ type: 'notes', player: guest.mirror.party.me, notes: secret, base: '' });
    const answer = PARTY_RULES[game].choices(setup).map((values) => values[secret === '1' ? 1 : 0]);
    await (form === 'teams' ? ask(guest, 'say', { text: secret, toTeam: true }) : ask(guest, 'guess', { answer }));
  }
  for (const { move, seen } of positions) {
    if (seen <= tv.game.seen) continue;
    if (form === 'teams') await ask(guests[SEATS + move.by], 'propose', { seen: seen - 1, move });
    const mover = form === 'teams' ? party.captain(move.by) : guests[move.by];
    await mover.do(mover.moving(move));
  }
  const heardBy = async (device) => {
    const again = world.device(device.tokens);
    return JSON.stringify([device.updates, await again.open(party.table), again.updates]);
  };
  const devices = { tv, organiser, player: guests[0], onlooker: guests[SEATS], rival: guests[SEATS + 1] };
  const heard = {};
  for (const [name, device] of Object.entries(devices)) heard[name] = await heardBy(device);
  return heard;
}

it.each([
  ['clou', 'teams', 0, ['player', 'tv', 'organiser']],
  ['cthluedo', 'teams', 0, ['player', 'tv', 'organiser']],
  ['clou', 'audience', 'public', ['onlooker', 'tv', 'organiser']],
  ['cthluedo', 'audience', 'public', ['onlooker', 'tv', 'organiser']],
])('tells nobody at a party of %s with %s what they cannot know', async (game, form, viewer, readers) => {
  const [positions, twin] = twinGames(game, viewer);
  const [one, other] = [await transcripts(form, positions, 0), await transcripts(form, twin, 1)];
  for (const reader of readers) expect(other[reader], reader).toBe(one[reader]);
  expect(other.rival).not.toBe(one.rival);
});

it("shows a tournament's TV the same bytes whatever is dealt", async () => {
  const games = twinGames('clou', 'public');
  const heard = [];
  for (const positions of games) {
    const world = await makeWorld(1, { scriptedMoves: positions.map(({ move }) => move) });
    const { tv, guests, deal } = await gather(world, 'clou', { form: 'tournament', seats: SEATS }, SEATS);
    await deal();
    const phone = world.device(guests.flatMap(({ tokens }) => tokens));
    await phone.open(tv.mirror.party.tables[0].table);
    for (const { move, seen } of positions) {
      if (seen <= phone.game.seen) continue;
      await phone.do(phone.moving(move));
      await world.advance(1000);
    }
    expect(tv.mirror.party.tables[0].round).toBeGreaterThan(1);
    heard.push({ tv: JSON.stringify(tv.updates), phone: JSON.stringify(phone.updates) });
  }
  expect(heard[1].tv).toBe(heard[0].tv);
  expect(heard[1].phone).not.toBe(heard[0].phone);
});
