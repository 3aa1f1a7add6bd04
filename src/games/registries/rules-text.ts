import type { Edition } from '../../edition/edition.js';
import type { RulesText } from '../../engine/rules-sections.js';
import { clouRulesText } from '../clou/rulebook/rules-text.js';
import { CTHLUEDO_RULES_TEXT } from '../cthluedo/rulebook/rules-text.js';

/** The rules in our own words. The page, the printed kit and the manual all set this one text. */
export function rulesText(edition: Edition): RulesText {
  return edition.game === 'clou' ? clouRulesText(edition) : CTHLUEDO_RULES_TEXT;
}
