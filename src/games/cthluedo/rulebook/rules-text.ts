import { movingSection, type RulesSection, type RulesText } from '../../../engine/rules-sections.js';
import { POWER_TEXT } from '../rules/powers-text.js';
import { DEFAULT_DAWN, POWERS, THE_STARS_ARE_RIGHT } from '../rules/types.js';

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

const SETTING_UP: RulesSection = {
  title: 'Setting up',
  items: [
    {
      rules: 'T1, T2',
      text: 'Every cultist starts in the centre. Everyone draws four secret cards: a Who (your quarry), a How, a Where and a Power. One Weapon card lies face down in each location.',
    },
    {
      rules: 'T1',
      ruling: true,
      text: 'The centre is no location. Nobody can be killed there, one step leads out to any square beside it, and you cannot walk back in.',
    },
    { rules: 'T2', ruling: true, text: 'The Who pack holds only the cultists in play, and nobody draws their own.' },
    { rules: 'T3', text: 'Everyone throws one die, and the highest goes first.' },
    { rules: 'T3', ruling: true, text: 'Those who tie for highest throw again.' },
    {
      rules: 'T4',
      text: "Everyone can see who holds a Weapon or a Power, how many cards lie in each location, and which of them is taken. A card's face stays secret until it is used.",
    },
  ],
};

const KILLING: RulesSection = {
  title: 'Weapons and killing',
  items: [
    {
      rules: 'T5',
      text: "Whenever you enter a location, by dice or by a Power, you may take one of its face-down cards without looking first. Any Weapon that you held goes face down at the end of that location's pile.",
    },
    {
      rules: 'T6',
      text: 'At any point of your own turn, before or after moving, you may use your Weapon to attack a living cultist in your location. It costs you no move.',
    },
    {
      rules: 'T7',
      text: 'If the victim, the Weapon and the location match your Who, How and Where, you win at once. If not, the victim leaves the board and play goes on.',
    },
    {
      rules: 'T7',
      ruling: true,
      text: "After such a killing, your Weapon and then the victim's go face down at the end of that location's pile.",
    },
  ],
};

const POWERS_SECTION: RulesSection = {
  title: 'Powers',
  items: [
    {
      rules: 'T8',
      text: "Your Power works once. Play it in anyone's turn, whenever no question is open and no dice are in the air. It costs you no move: if it changes your place, your throw counts from the new one. The dead can play only Not Dead.",
    },
    ...POWERS.map((power) => ({ lead: `${power}.`, text: `${POWER_TEXT[power].effect} ${POWER_TEXT[power].when}` })),
  ],
};

const QUESTIONS: RulesSection = {
  title: 'The three questions',
  items: [
    {
      rules: 'T9',
      ruling: true,
      text: 'So that quick reflexes win nothing, play pauses at three moments. Those asked either pass or play a Power, and the first Power played closes the question. Any unspent Power gets you asked, usable or not, so being asked gives nothing away.',
    },
    {
      lead: 'Negate.',
      text: 'A Power has been announced, with its targets. The living are asked, and only Indomitable Will can answer. If all pass, the Power takes effect.',
    },
    {
      lead: 'React.',
      text: 'An attacker has named a victim, but not the Weapon. The other living are asked, and may play any playable Power. Afterwards, if the attacker is still armed and with that cultist, they are asked again; if not, the attack lapses and no Weapon is used up. If all pass, the blow falls.',
    },
    {
      lead: 'Rise.',
      text: 'A killing has not won the game. The dead are asked, and only Not Dead can answer. You may keep it for later, but the game may end first.',
    },
  ],
};

const NO_WINNER: RulesSection = {
  title: 'When nobody wins',
  items: [
    {
      rules: 'T10',
      ruling: true,
      text: `The game ends unwon once no living player has a living quarry other than their own cultist, or at dawn, after round ${DEFAULT_DAWN} unless you agree on another. A round begins whenever the turn reaches or passes the player who went first. Until then you play on, quarry or no quarry.`,
    },
  ],
};

const HOUSE_RULES: RulesSection = {
  title: 'House rules: The stars are right',
  items: [
    {
      text: 'As written, a hunter with the right Weapon never needs to go indoors again, and many games end unwon. These three rules of ours bring the night to a head. Use them together or singly.',
    },
    ...Object.values(CTHLUEDO_HOUSE_RULES).map(({ name, text }) => ({ lead: `${name}.`, text })),
  ],
};

const ON_PAPER: RulesSection = {
  title: 'At a real table',
  paper: true,
  items: [
    { lead: 'You also need', text: 'two dice, and a coin for the round track.' },
    {
      lead: 'Dealing the Who cards.',
      text: 'Shuffle the Who cards of the cultists in play, and deal one each. Everyone looks. If anyone has their own, they say only "again", and all the cards are shuffled and dealt afresh. It takes about three tries. Put the How, Where and Power cards that nobody drew away unseen.',
    },
    {
      lead: 'Piles.',
      text: 'Lay the Weapon cards of each location face down in a row, at its place beside the board. A card left there goes at the end of the row, and rows are never shuffled.',
    },
    {
      lead: 'Asking a question.',
      text: 'Whoever announced the Power or the attack says "Anyone respond?" and counts slowly to five. Silence is a pass. The first to lay down a Power has answered; if two do so together, the one nearer the left of the player whose turn it is goes first, and the other takes the card back.',
    },
    {
      lead: 'A killing.',
      text: 'Show your Weapon. To claim the win, show your Who, How and Where too. Otherwise ask the dead whether they rise.',
    },
    {
      lead: 'Rounds and dawn.',
      text: 'The player who went first keeps the round track, dead or alive, and moves the coin each time the turn reaches or passes them. When it would move past the last round, dawn has come.',
    },
    {
      lead: 'Has anyone a quarry left?',
      text: 'Check after each killing and each Mental Exchange, once the questions are over. Each living player secretly drops a scrap of paper into a cup: marked if they have a living quarry other than their own cultist, blank if not. Draw scraps until one is marked, and throw the rest away unseen. If all are blank, nobody wins. Skip this with New quarry.',
    },
    {
      lead: 'Restless.',
      text: 'Count the steps to the nearest doors aloud. If the throw reaches any location, choose one of those.',
    },
    {
      lead: 'New quarry.',
      text: 'Once the questions are over, say that you need a quarry, and put your old Who card away unseen. Take the spare pack, leave out the dead and your own cultist, shuffle, and look at one card. Write its name on your notebook sheet, and shuffle the card back, since two players may share a quarry. If several must draw, take turns.',
    },
    {
      lead: 'Impatient gods.',
      text: `Watch the round track. From round ${PATIENCE + 1} a winner need not show a matching Where, and from round ${2 * PATIENCE + 1} nor a matching How.`,
    },
  ],
};

export const CTHLUEDO_RULES_TEXT: RulesText = {
  aim: 'Your dark god has chosen a victim, a weapon and a place. Find the weapon, corner the victim there, and strike before anyone else does. Take care: somebody is hunting you.',
  sections: [
    SETTING_UP,
    movingSection('location'),
    KILLING,
    POWERS_SECTION,
    QUESTIONS,
    NO_WINNER,
    HOUSE_RULES,
    ON_PAPER,
  ],
  credit:
    'Cthluedo appeared on the Chocolate Ocelot blog in December 2018. The names of its cultists, weapons, locations and Powers come from there. The board, the rulings, the house rules and this wording are ours.',
};
