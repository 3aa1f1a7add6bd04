import { LEVELS } from '../../bots/bot.js';
import { accept, type Outcome } from '../../core/refusal.js';
import { planTable } from '../../host/lobby/new-table.js';
import type { Tables } from '../../host/tables.js';
import type { Settings } from '../../protocol/table.js';
import { type GameRecord, refuseMoveNumber } from '../../record/record.js';
import type { SavedTable } from '../memory/saved-table.js';

/** Chance's moves have no keys, so one on the deal can say where it came from. */
const COPIED_DEAL = 'from-record';

/** Its player may have seen every card. */
export function isFromRecord({ moves }: SavedTable): boolean {
  return moves[0]?.key === COPIED_DEAL;
}

/** Makes a table that stands where the record stops. Chance is free from there on. */
export async function tableFromRecord(
  tables: Tables,
  { edition, rules, seats, moves }: GameRecord,
  settings: Partial<Settings>,
): Promise<Outcome<string>> {
  const known = await tables.edition({ file: edition });
  if (!known.ok) return known;
  const players = seats.map(({ name, piece, bot }) => ({
    name,
    piece,
    bot: bot === undefined ? undefined : (LEVELS.find((level) => level === bot) ?? 'medium'),
  }));
  const services = { ...tables.services, scriptedMoves: moves };
  const planned = planTable(services, { kind: 'solo', players, settings: { ...settings, rules } }, known.value);
  if (!planned.ok) return planned;
  const { draft } = planned.value;
  for (let move = moves[draft.state.moves]; move; move = moves[draft.state.moves]) {
    const played = draft.play(move);
    if (!played.ok) return refuseMoveNumber(draft.state.moves, played.refusal);
  }
  const commit = draft.toCommit();
  const marked = commit.moves.map((made, index) => (index === 0 && moves[0] ? { ...made, key: COPIED_DEAL } : made));
  await services.store.commit({ ...commit, moves: marked });
  return accept(draft.id);
}
