import { accept, type Outcome, refuse } from '../core/refusal.js';
import type { MoveForm } from '../engine/move-forms.js';
import { parseWith, quoteValue, schemaFault } from '../formats/schema-faults.js';
import { isFields } from '../formats/values.js';
import { SCHEMAS } from '../games/registries/schemas.js';
import type { Move } from '../games/registries/types.js';
import { moveFormWords } from './read-words.js';

const GAMES = Object.values(SCHEMAS);
const BY_TYPE = new Map<unknown, MoveForm[]>();
for (const form of new Set(GAMES.flatMap(({ moves }) => moves))) {
  const { value: type } = form.shape.type;
  BY_TYPE.set(type, [...(BY_TYPE.get(type) ?? []), form]);
}

// Picking the form by hand, rather than with a union, lets a fault be named against the move that was meant.
function formOf(move: Record<string, unknown>): Outcome<MoveForm> {
  const { type } = move;
  if (type === undefined) return refuse('malformed', moveFormWords.noType());
  const forms = BY_TYPE.get(type);
  if (!forms) {
    const found = GAMES.map((game) => game.formOf?.(move)).find((form) => form);
    return found ?? refuse('malformed', moveFormWords.noSuchType({ type: quoteValue(type) }));
  }
  const overlap = ({ shape }: MoveForm): number => Object.keys(shape).filter((field) => field in move).length;
  const whole = forms.findLast(({ shape }) => Object.keys(shape).every((field) => field in move));
  return accept(whole ?? forms.reduce((best, form) => (overlap(form) > overlap(best) ? form : best)));
}

/** Checks that data has exactly the fields of a move. Whether the move is legal is for the rules to say. */
export function readMove(data: unknown): Outcome<Move> {
  if (!isFields(data)) return refuse('malformed', moveFormWords.notAnObject());
  const form = formOf(data);
  if (!form.ok) return form;
  const move = parseWith(form.value, data);
  if (move.success) return accept(move.data);
  return refuse('malformed', moveFormWords.malformed({ type: quoteValue(data.type), fault: schemaFault(move.error) }));
}
