import { BUILT_IN } from '../../../edition/built-in.js';
import type { Edition } from '../../../edition/edition.js';
import type { EditionChoice } from '../../../protocol/messages.js';

/** A game's own edition is asked for by name; any other is sent whole. */
export function choiceOf(edition: Edition): EditionChoice {
  return edition === BUILT_IN[edition.game] ? edition.game : { file: edition };
}
