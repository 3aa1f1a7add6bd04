import { defineWords } from '../../../i18n/catalogue.js';

export const cthluedoRulebookWords = defineWords('cthluedoRulebook', {
  settingUp: 'Setting up',
  deal: 'Every cultist starts in the centre. Everyone draws four secret cards: a Who (your quarry), a How, a Where and a Power. One Weapon card lies face down in each location.',
  centre:
    'The centre is no location. Nobody can be killed there, one step leads out to any square beside it, and you cannot walk back in.',
  whoPack: 'The Who pack holds only the cultists in play, and nobody draws their own.',
  firstPlayer: 'Everyone throws one die, and the highest goes first.',
  ties: 'Those who tie for highest throw again.',
  secrets:
    "Everyone can see who holds a Weapon or a Power, how many cards lie in each location, and which of them is taken. A card's face stays secret until it is used.",
  killing: 'Weapons and killing',
  taking:
    "Whenever you enter a location, by dice or by a Power, you may take one of its face-down cards without looking first. Any Weapon that you held goes face down at the end of that location's pile.",
  attacking:
    'At any point of your own turn, before or after moving, you may use your Weapon to attack a living cultist in your location. It costs you no move.',
  sacrifice:
    'If the victim, the Weapon and the location match your Who, How and Where, you win at once. If not, the victim leaves the board and play goes on.',
  afterKilling:
    "After such a killing, your Weapon and then the victim's go face down at the end of that location's pile.",
  powers: 'Powers',
  playingPowers:
    "Your Power works once. Play it in anyone's turn, whenever no question is open and no dice are in the air. It costs you no move: if it changes your place, your throw counts from the new one. The dead can play only Not Dead.",
  questions: 'The three questions',
  pauses:
    'So that quick reflexes win nothing, play pauses at three moments. Those asked either pass or play a Power, and the first Power played closes the question. Any unspent Power gets you asked, usable or not, so being asked gives nothing away.',
  negate:
    '<b>Negate.</b> A Power has been announced, with its targets. The living are asked, and only Indomitable Will can answer. If all pass, the Power takes effect.',
  react:
    '<b>React.</b> An attacker has named a victim, but not the Weapon. The other living are asked, and may play any playable Power. Afterwards, if the attacker is still armed and with that cultist, they are asked again; if not, the attack lapses and no Weapon is used up. If all pass, the blow falls.',
  rise: '<b>Rise.</b> A killing has not won the game. The dead are asked, and only Not Dead can answer. You may keep it for later, but the game may end first.',
  noWinner: 'When nobody wins',
  unwon:
    'The game ends unwon once no living player has a living quarry other than their own cultist, or at dawn, after round {dawn} unless you agree on another. A round begins whenever the turn reaches or passes the player who went first. Until then you play on, quarry or no quarry.',
  houseRules: 'House rules: The stars are right',
  whyHouseRules:
    'As written, a hunter with the right Weapon never needs to go indoors again, and many games end unwon. These three rules of ours bring the night to a head. Use them together or singly.',
  wildHunt: 'House rules: The wild hunt',
  whyWildHunt:
    'Track down your How, take it from whoever has it, and chant for your quarry in your Where. The others then have one round to stop you. Play these four rules of ours together, with New quarry.',
  paperScrying:
    "<b>Scrying.</b> Say where you look. Lift that row's cards, or that player's Who and Weapon, so that nobody else sees them, and put them back in the same order.",
  paperChanting:
    '<b>Chanting.</b> Name the cultist aloud, and lay your piece on its side. Stand it up if it is moved, if it is killed and does not rise on the spot, or if it changes minds. If it is still lying there when your turn comes, stand it up and bring in the cultist whom you named, if alive, who may take a card as usual.',
  paperRevenants:
    "<b>Revenants and spoils.</b> A killed piece waits beside the board until its player's turn. Nobody draws a new quarry because of a death, and the dead stay in the spare pack. If nobody rises at once, the killer takes the victim's card from the end of the row.",
  onPaper: 'At a real table',
  needed: '<b>You also need</b> two dice, and a coin for the round track.',
  paperWho:
    '<b>Dealing the Who cards.</b> Shuffle the Who cards of the cultists in play, and deal one each. Everyone looks. If anyone has their own, they say only "again", and all the cards are shuffled and dealt afresh. It takes about three tries. Put the How, Where and Power cards that nobody drew away unseen.',
  paperPiles:
    '<b>Piles.</b> Lay the Weapon cards of each location face down in a row, at its place beside the board. A card left there goes at the end of the row, and rows are never shuffled.',
  paperQuestion:
    '<b>Asking a question.</b> Whoever announced the Power or the attack says "Anyone respond?" and counts slowly to five. Silence is a pass. The first to lay down a Power has answered; if two do so together, the one nearer the left of the player whose turn it is goes first, and the other takes the card back.',
  paperKilling:
    '<b>A killing.</b> Show your Weapon. To claim the win, show your Who, How and Where too. Otherwise ask the dead whether they rise.',
  paperRounds:
    '<b>Rounds and dawn.</b> The player who went first keeps the round track, dead or alive, and moves the coin each time the turn reaches or passes them. When it would move past the last round, dawn has come.',
  paperQuarry:
    '<b>Has anyone a quarry left?</b> Check after each killing and each Mental Exchange, once the questions are over. Each living player secretly drops a scrap of paper into a cup: marked if they have a living quarry other than their own cultist, blank if not. Draw scraps until one is marked, and throw the rest away unseen. If all are blank, nobody wins. Skip this with New quarry.',
  paperRestless:
    '<b>Restless.</b> Count the steps to the nearest doors aloud. If the throw reaches any location, choose one of those.',
  paperNewQuarry:
    '<b>New quarry.</b> Once the questions are over, say that you need a quarry, and put your old Who card away unseen. Take the spare pack, leave out the dead and your own cultist, shuffle, and look at one card. Write its name on your notebook sheet, and shuffle the card back, since two players may share a quarry. If several must draw, take turns.',
  paperImpatientGods:
    '<b>Impatient gods.</b> Watch the round track. From round {anyWhere} a winner need not show a matching Where, and from round {anyHow} nor a matching How.',
  aim: 'Your dark god has chosen a victim, a weapon and a place. Find the weapon, corner the victim there, and strike before anyone else does. Take care: somebody is hunting you.',
  credit:
    'Cthluedo appeared on the Chocolate Ocelot blog in December 2018. The names of its cultists, weapons, locations and Powers come from there. The board, the rulings, the house rules and this wording are ours.',
  doors:
    'One step takes you through a door, in or out. A piece in front of a door blocks it both ways. A location holds any number of pieces.',
  entering:
    'Entering a location ends your move, with steps to spare or not. Otherwise you must use the whole throw, and stopping on a square ends your turn. Play passes to the left.',
  noReturn: 'You cannot leave a location and come back into it in one move.',
  mustMove:
    'You must move on every turn. If you can neither reach a location nor use the whole throw, walk as far as you can. If you have no way to move at all, you stay where you are.',
  patienceInForce: 'After round {rounds} the Where need not match, and after round {twice} nor need the How.',
  dawnInForce: '<b>Dawn</b> ends the game after round {dawn}.',
});
