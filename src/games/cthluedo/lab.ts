import { at } from '../../core/lists.js';
import type { GameLab } from '../registries/lab.js';
import type { CthluedoDeal, CthluedoView, Ending } from './rules/types.js';

export const CTHLUEDO_LAB: GameLab = {
  endings: {
    sacrifice: 'A sacrifice',
    lastAlive: 'One cultist left alive',
    noQuarry: 'Nobody had a quarry left',
    dawn: 'Dawn came',
  } satisfies Record<Ending, string>,
  lots: {
    power: { title: 'Wins by Power', head: 'Power dealt', note: 'How often the holder of each Power won.' },
    where: {
      title: 'Wins by Where card',
      head: 'Where dealt',
      note: 'Every starting place is the centre and every hand size the same, so this is how the board favours a seat.',
    },
  },
  rooms: ['Location', 'locations'],
  killEvent: 'killed',
  endingOf: (view: CthluedoView) => view.ending ?? 'unfinished',
  lotsOf: (deal: CthluedoDeal, _, seat) => ({ power: at(deal.powers, seat), where: at(deal.where, seat) }),
};
