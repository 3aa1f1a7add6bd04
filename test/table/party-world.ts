import { range } from '../../src/core/lists.js';

export const ask = (device, act: string, details = {}) => device.do({ type: 'party', asked: { act, ...details } });
export const refusalOf = (device, act: string, details = {}) =>
  device.refusal({ type: 'party', asked: { act, ...details } });

/** A party before its deal, with its organiser, its TV and its guests each on a device. */
export async function gather(world, edition: string, plan: object, count: number, settings = {}) {
  const party = { rounds: 3, minutes: 10, ...plan };
  const { table, tickets } = await world.device().do({ type: 'create', edition, players: [], party, settings });
  const [organiser, tv] = [world.device([tickets[0].token]), world.device()];
  await organiser.open(table);
  await tv.open(table);
  const arrive = async (name: string) => {
    const device = world.device();
    await device.open(table);
    device.tokens.push((await device.do({ type: 'attend', name })).token);
    return device;
  };
  const guests = [];
  for (const number of range(count)) guests.push(await arrive(`Guest ${number}`));
  const captain = (seat: number) => guests.find(({ mirror }) => mirror.party.me === tv.mirror.party.captains[seat]);
  return { table, organiser, tv, guests, arrive, captain, deal: (round = 0) => ask(organiser, 'deal', { round }) };
}
