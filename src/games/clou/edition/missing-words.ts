import { defineWords } from '../../../i18n/catalogue.js';

/**
 * For an edition in which something has gone missing, and nobody is murdered. Each key is the code of the message that
 * it replaces. A weapon becomes a tool: whatever the thing was carried off with.
 */
export const missingWords = defineWords('missing', {
  'clouArt.weapon': 'Tool',
  'clouPicker.weapon': 'Tool',
  'clouPicker.chooseTwo': 'Choose a suspect and a tool.',
  'clouPicker.chooseThree': 'Choose a suspect, a tool and a room.',
  'clouSetup.weaponsBegin': 'Where the tools begin',
  'clouHint.unanswerableRoom': 'Nobody else can show {room}, so any answer there is about a suspect or a tool.',
  'clouHint.left':
    'Your notebook still allows {suspects, plural, one {# suspect} other {# suspects}}, {weapons, plural, one {# tool} other {# tools}} and {rooms, plural, one {# room} other {# rooms}}.',
  'padPack.weapons': 'Tools',
  'proof.lastOfPack': 'No other {pack, select, suspects {suspect} weapons {tool} other {room}} is left.',
  'proof.oneOfPack': 'The envelope holds only one {pack, select, suspects {suspect} weapons {tool} other {room}}.',
  'clouRulebook.pieces':
    'Everyone plays one suspect, and starts in front of a door of their own. Put the tools in any rooms.',
  'clouRulebook.solution':
    'Hide one suspect, one tool and one room without looking: they are the solution. Mix the other cards and deal them out, beginning with the first player.',
  'clouRulebook.suggest':
    'When you have just entered a room, pick a suspect and a tool, and bring them both there. You may pick your own cards.',
  'clouRulebook.accuse':
    'When you think that you know, name a suspect, a tool and a room on your turn. You may try only once. If they are the solution, you win.',
  'clouRulebook.paperDeal':
    '<b>The deal.</b> Make three piles: suspects, tools and rooms. Shuffle each face down, and slide its top card into the envelope. Mix the rest, and deal.',
  'clouRulebook.credit': 'Clou is a game by OHD Studios. This telling of it, the rulings and the house rules are ours.',
  'clouKit.pieces': 'Pieces and tools',
  'kit.players': 'A mystery for {count, plural, one {# player} other {# players}}.',
  'kit.playerRange': 'A mystery for {min} to {max, plural, one {# player} other {# players}}.',
});
