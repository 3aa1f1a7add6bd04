import { roomOf } from '../../../../board/board.js';
import type { Seat } from '../../../../core/events.js';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import type { Rules, Setup } from '../../../../engine/setup.js';
import type { Message } from '../../../../i18n/message.js';
import { card, list, sentences } from '../../../../i18n/message.js';
import { offers, optionsOf } from '../../../../web/features/game/options.js';
import type { TurnPrompt } from '../../../../web/features/table/actions/prompt.js';
import { firstOnOffer } from '../../../../web/features/table/actions/prompt.js';
import { promptWords } from '../../../../web/features/table/actions/words.js';
import type { Option } from '../../../registries/types.js';
import { mismatchesOf } from '../../rules/sacrifice.js';
import type { CthluedoView } from '../../rules/types.js';
import { tellPower } from '../../rules/wording.js';
import { pieceAndPlayer, placeOf } from './basics.js';
import { cthluedoPickerWords, cthluedoPromptWords, riteWords } from './words.js';

function tellThreat(setup: Setup, view: CthluedoView): Message | null {
  const { question, attacked, turn } = view;
  if (question?.kind === 'negate') {
    const { announced } = question;
    return cthluedoPromptWords.plays({ who: player(setup, announced.by), power: tellPower(announced) });
  }
  if (attacked === null) return null;
  return cthluedoPromptWords.attacks({ who: player(setup, turn), cultist: pieceAndPlayer(setup, view, attacked) });
}

export function askQuestion(setup: Setup, view: CthluedoView, options: readonly Option[], actor: Seat): Message | null {
  const { question, hand } = view;
  if (!question) return null;
  if (question.kind === 'take') {
    const room = card(question.room);
    if (!at(view.seats, actor).hasWeapon) return cthluedoPromptWords.take({ room });
    return hand?.weapon
      ? cthluedoPromptWords.swap({ weapon: card(hand.weapon), room })
      : cthluedoPromptWords.swapUnseen({ room });
  }
  const power = optionsOf(options, 'power')[0]?.power;
  const answer = power ? cthluedoPromptWords.answer({ power: card(power) }) : cthluedoPromptWords.noAnswer();
  if (question.kind !== 'rise') return sentences(tellThreat(setup, view), answer);
  return sentences(cthluedoPromptWords.dead(), answer, power && cthluedoPromptWords.risk());
}

const TURN_PROMPTS: readonly TurnPrompt[] = [
  [cthluedoPromptWords.rollOrAttack(), 'roll', 'attack'],
  [promptWords.roll(), 'roll'],
  [cthluedoPromptWords.attackOrEnd(), 'attack', 'end'],
  [cthluedoPromptWords.attack(), 'attack'],
  [promptWords.end(), 'end'],
];

/** The player holds the How in the Where, so that all it lacks is its quarry. */
function isAtAltar(view: CthluedoView): boolean {
  return view.hand !== null && mismatchesOf(view, view.hand.who)?.length === 0;
}

/** A blow or a chant comes first only when it would win. */
export function usualMoves(view: CthluedoView): Option['type'][] {
  if (!isAtAltar(view) || view.me === null) return ['roll', 'scry', 'end'];
  const here = roomOf(placeOf(view, view.me));
  const isCornered = view.seats.some(({ cultist, place }) => cultist === view.hand?.who && roomOf(place) === here);
  return [isCornered ? 'attack' : 'chant', 'roll', 'scry', 'end'];
}

export function askForTurn(view: CthluedoView, options: readonly Option[]): Message {
  const { phase, hand } = view;
  const quarry = optionsOf(options, 'chant').find(({ cultist }) => cultist === hand?.who);
  if (quarry && usualMoves(view)[0] === 'chant') return riteWords.chantToWin({ cultist: card(quarry.cultist) });
  const [scry, chant] = [offers(options, 'scry'), offers(options, 'chant')];
  if (scry || chant) {
    const rites = scry ? (chant ? riteWords.mayDoEither : riteWords.mayScry) : riteWords.mayChant;
    return sentences(rites(), offers(options, 'attack') && riteWords.attackFirst());
  }
  if (phase === 'entered' && offers(options, 'power') && !offers(options, 'attack'))
    return cthluedoPromptWords.endOrPower();
  return firstOnOffer(TURN_PROMPTS, options);
}

export function rulesNow({ phase, question }: CthluedoView, picking: Option['type'] | undefined): string[] {
  if (picking === 'scry' || picking === 'chant') return [];
  if (picking === 'power') return ['T8', 'T9'];
  if (question) return question.kind === 'take' ? ['T5'] : ['T8', 'T9'];
  return picking === 'attack' || phase === 'entered' ? ['T6', 'T7'] : ['M1', 'M2', 'M3', 'M4', 'T5'];
}

export function ruleOfThumb(options: readonly Option[]): Message | null {
  if (offers(options, 'move')) return cthluedoPromptWords.walkingRule();
  return offers(options, 'take') ? cthluedoPromptWords.takingRule() : null;
}

export function tellWait(setup: Setup, view: CthluedoView): Message | null {
  const { phase, question } = view;
  if (phase === 'setup' || phase === 'initiative') return promptWords.dealing();
  if (!question) return null;
  const asked = question.asked.map((seat) => player(setup, seat));
  if (question.kind === 'take') return cthluedoPromptWords.mayTake({ who: at(asked, 0), room: card(question.room) });
  const cause = question.kind === 'rise' ? cthluedoPromptWords.willRise() : tellThreat(setup, view);
  return sentences(
    cause,
    asked.length > 2
      ? cthluedoPromptWords.waitingForMany({ count: asked.length })
      : cthluedoPromptWords.waiting({ players: list(asked) }),
  );
}

/** What a blow at a cultist would do. A shared device's view holds no cards, and so promises nothing. */
export function foretellAttack(
  { spoils }: Rules,
  view: CthluedoView,
  cultist: string,
): { readonly message: Message; readonly wins: boolean } {
  const { hand } = view;
  const slots = mismatchesOf(view, cultist);
  if (!hand || !slots) return { message: cthluedoPickerWords.unseen(), wins: false };
  if (slots.length === 0) return { message: cthluedoPickerWords.sacrifice(), wins: true };
  const reasons = list(slots.map((slot) => cthluedoPickerWords.reason({ slot, card: card(hand[slot]) })));
  const swaps = spoils && view.seats.some((seat) => seat.cultist === cultist && seat.hasWeapon);
  return { message: cthluedoPickerWords[swaps ? 'swapsWeapons' : 'notSacrifice']({ reasons }), wins: false };
}
