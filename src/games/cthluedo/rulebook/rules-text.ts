import { THE_STARS_ARE_RIGHT } from '../rules/types.js';

const PATIENCE = THE_STARS_ARE_RIGHT.impatientGods;

export const CTHLUEDO_HOUSE_RULES = {
  restless: { name: 'Restless', text: 'If your throw can reach a location, you must enter one.' },
  newQuarry: {
    name: 'New quarry',
    text: 'If your quarry is dead, or is your own cultist, you draw a new one from the other living cultists. The last cultist alive wins.',
  },
  impatientGods: {
    name: 'Impatient gods',
    text: `After an agreed number of rounds (usually ${PATIENCE}) the Where need not match, and after twice as many nor need the How.`,
  },
} as const;
