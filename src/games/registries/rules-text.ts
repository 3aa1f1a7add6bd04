import type { Edition, GameName } from '../../edition/edition.js';
import type { Rulebook, RulesText } from '../../engine/rulebook.js';
import clou from '../clou/rulebook/rulebook.js';
import cthluedo from '../cthluedo/rulebook/rulebook.js';

const RULEBOOKS: Readonly<Record<GameName, Rulebook>> = { clou, cthluedo };

export function rulesText(edition: Edition): RulesText {
  return RULEBOOKS[edition.game].text(edition);
}
