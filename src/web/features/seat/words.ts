import { defineWords } from '../../../i18n/catalogue.js';

export const mySeatWords = defineWords('mySeat', {
  rematch: 'Play again',
  backToTable: 'Back to the table',
  toRematch: 'Go to the rematch',
  stay: 'If {who} starts a rematch, you will be taken to it.',
  claim: 'Take over as host',
  claimedSlowly: '{who} becomes host a day after asking, unless the host answers.',
  claimed: '{who} becomes host in half a minute, unless the host answers.',
  stillThere: 'Are you still there?',
  asksForRole: '{who} has asked to take over as host, and will in half a minute unless you answer.',
  stayHost: 'Stay host',
  handOver: 'Hand over',
});
