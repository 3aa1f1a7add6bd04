import type { Edition } from '../../../edition/edition.js';
import { movingSection, type RulesSection, type RulesText } from '../../../engine/rules-sections.js';

export const CLOU_HOUSE_RULES = {
  accuseAfterDisproof: {
    name: 'Accuse after a shown card',
    text: 'After you are shown a card, you may still accuse before your turn ends.',
  },
  suggestWhenSummoned: {
    name: 'Suggest when summoned',
    text: "If another player's suggestion has moved your piece since your last turn, you may suggest in that room instead of moving.",
  },
} as const;

const SETTING_UP: RulesSection = {
  title: 'Setting up',
  items: [
    {
      rules: 'C1',
      text: 'Everyone plays one suspect, and starts on a square in front of a door, each at a different room. The weapon tokens go in any rooms.',
    },
    {
      rules: 'C1',
      ruling: true,
      text: 'A suspect whom nobody plays waits off the board until a suggestion names them.',
    },
    {
      rules: 'C2',
      text: 'One suspect, one weapon and one room are hidden, unseen: they are the solution. The other cards are mixed and dealt out to the left, beginning with the first player. Some hands may be a card larger.',
    },
    {
      rules: 'C3',
      text: 'Whoever had the latest birthday goes first, or you may draw lots. In a rematch, the deal and the first turn pass to the left.',
    },
  ],
};

const SUGGESTING: RulesSection = {
  title: 'Suggesting',
  items: [
    {
      rules: 'C5',
      text: "When you have just entered a room, name a suspect and a weapon to go with it. That suspect's piece and that weapon's token join you there. You may name your own cards, to mislead or to narrow things down.",
    },
    { rules: 'C5', ruling: true, text: 'You may end your turn without suggesting.' },
    {
      rules: 'C6',
      ruling: true,
      text: 'If a suggestion brings your piece to a room, you cannot suggest there on your turn: you must move first.',
    },
    {
      rules: 'C7',
      text: 'Going left from you, the first player with any of the three cards shows you one, of their choice, in secret. Everyone sees who had none, and who showed.',
    },
    { rules: 'C8', text: 'A shown card ends your turn at once. If nobody has one, you may accuse or end your turn.' },
  ],
};

const ACCUSING: RulesSection = {
  title: 'Accusing',
  items: [
    {
      rules: 'C9',
      text: 'Once in the game, at any point of your own turn and from anywhere, you may name a suspect, a weapon and a room aloud. If they are the solution, you win.',
    },
    {
      rules: 'C10',
      text: 'If not, you alone see the solution. You take no more turns and cannot win, but you still show cards to the others.',
    },
    {
      rules: 'C10',
      ruling: true,
      text: 'If your piece is then on a square, it leaves the board, so that it blocks nobody.',
    },
    {
      rules: 'C11',
      ruling: true,
      text: 'The last player left must still accuse rightly. If everyone is wrong, nobody wins.',
    },
  ],
};

const UNLIKE_CLUE: RulesSection = {
  title: 'If you know classic Clue',
  items: [
    { lead: 'No accusing after a shown card.', text: 'You wait for your next turn, and a rival may get there first.' },
    { lead: 'No suggesting where you were summoned.', text: 'Everyone moves on every turn.' },
    { lead: 'You start at a door.', text: 'Suspects have no starting squares of their own.' },
    { lead: 'Every card is dealt.', text: 'None lie face up, so hands can be uneven.' },
    { lead: 'Outlasting the others is no win.', text: 'The last player left must still name the solution.' },
  ],
};

const ON_PAPER: RulesSection = {
  title: 'At a real table',
  paper: true,
  items: [
    { lead: 'You also need', text: 'two dice, and a pencil each.' },
    {
      lead: 'The deal.',
      text: 'Sort the cards by their faces into suspects, weapons and rooms. Shuffle each pack face down, and slide its top card into the envelope. Then shuffle all the rest together and deal.',
    },
    {
      lead: 'An accusation.',
      text: 'Say it aloud, then look in the envelope alone. Lay the cards out if you are right; put them back if not.',
    },
    {
      lead: 'House rules.',
      text: 'Agree on them before the deal. To remember that a piece was summoned, lay it on its side until its turn.',
    },
  ],
};

function turnSection({ passages }: Edition): RulesSection {
  const joins = passages.map(([one, other]) => `${one} with ${other}`).join('; ');
  const text = joins
    ? `Either throw the dice and move, or take a secret passage from the room that you are in, with no dice. The passages join ${joins}. If you enter a room either way, you may suggest.`
    : 'Throw the dice and move. If you enter a room, you may suggest.';
  return { title: 'Your turn', items: [{ rules: 'C4', text }] };
}

export function clouRulesText(edition: Edition): RulesText {
  const houseRules = Object.values(CLOU_HOUSE_RULES).map(({ name, text }) => ({ lead: `${name}.`, text }));
  return {
    aim: `${edition.victim ?? 'Somebody'} has been murdered. Three hidden cards say who did it, with what, and where. Go from room to room, find out which cards the others hold, and be the first to name the three that nobody has.`,
    sections: [
      SETTING_UP,
      turnSection(edition),
      movingSection('room'),
      SUGGESTING,
      ACCUSING,
      UNLIKE_CLUE,
      { title: 'House rules', items: [{ text: 'These are ours, and off unless you choose them.' }, ...houseRules] },
      ON_PAPER,
    ],
    credit:
      'Clou is a game by OHD Studios. The victim, Otto Iris, Hal F. Apple, the Clap and the four corner rooms come from its rulebook. The other cards, the board, the rulings, the house rules and this wording are ours.',
  };
}
