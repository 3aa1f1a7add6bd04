import { range } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import type { Rules, Setup } from '../../../../engine/setup.js';
import { card, type Message } from '../../../../i18n/message.js';
import { requiredIn } from '../../rules/state.js';
import type { CthluedoView } from '../../rules/types.js';
import { pieceAndPlayer } from './basics.js';
import { cthluedoTableWords, riteWords } from './words.js';

/** How many rounds ahead a change in the rules is announced, the present one included. */
const NOTICE = 3;

/** Warnings of dawn, of moonrise, and of each requirement that the gods are about to drop; and at moonrise, how to win. */
export function deadlinesOf(
  rules: Rules,
  { round, dawn, phase }: Pick<CthluedoView, 'round' | 'dawn' | 'phase'>,
): Message[] {
  if (phase === 'over') return [];
  const coming = range(Math.min(NOTICE, dawn - round + 1)).flatMap((ahead) => {
    const [last, left] = [round + ahead, ahead + 1];
    if (last === dawn) return cthluedoTableWords.dawn({ left });
    const relaxing = (['where', 'how'] as const)
      .filter((slot) => requiredIn(last, rules)[slot] && !requiredIn(last + 1, rules)[slot])
      .map((slot) => cthluedoTableWords.relaxing({ left, slot }));
    return last + 1 === rules.chanting ? [...relaxing, cthluedoTableWords.moonrise({ left })] : relaxing;
  });
  return round === rules.chanting ? [riteWords.chantingRule(), ...coming] : coming;
}

export function chantsOf(setup: Setup, view: CthluedoView): Message[] {
  return (view.chants ?? []).map(({ seat, cultist, room }) =>
    cthluedoTableWords.chanting({
      who: player(setup, seat),
      cultist: pieceAndPlayer(setup, view, cultist),
      room: card(room),
    }),
  );
}
