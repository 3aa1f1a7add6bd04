import { foundParty } from './guests.js';
import { partyInfo, passOf } from './info.js';
import { actAtParty, attendParty, permitAtParty } from './requests.js';
import { Steward } from './steward.js';
import { markNotesChanged } from './teams.js';

/** All that tables ask of parties. It is handed in, so that a browser's own host, which can hold none, does not fetch it. */
export const PARTIES = {
  foundParty,
  partyInfo,
  passOf,
  actAtParty,
  attendParty,
  permitAtParty,
  markNotesChanged,
  Steward,
};

export type Parties = typeof PARTIES;
