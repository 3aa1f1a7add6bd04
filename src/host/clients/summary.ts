import { runsUnattended } from '../../protocol/slow.js';
import type { Summary } from '../../protocol/table.js';
import { deadlineOf } from '../slow/plans.js';
import type { LiveTable } from '../table/live-table.js';
import { playersHolding } from '../table/state.js';

export function summaryOf(table: LiveTable, tokenHashes: readonly string[]): Summary {
  const { state, edition, position } = table;
  const own = playersHolding(state, tokenHashes);
  const asked = state.stage === 'playing' ? (position?.waiting() ?? []) : [];
  const waiting = asked.filter((seat) => !state.sealed?.some(({ move }) => move.by === seat));
  const dueAt = Math.min(...own.map((player) => deadlineOf(table, state.players.indexOf(player)) ?? Infinity));
  // A party is worth coming back to without a seat, but only a seat has a result to keep.
  const invited = state.stage !== 'over' && tokenHashes.some((hash) => table.parties?.passOf(state, hash));
  return {
    table: table.id,
    game: edition.game,
    title: edition.title,
    stage: state.stage,
    players: state.players.map(({ name }) => name),
    kind: state.kind,
    bots: state.players.map(({ bot }) => bot),
    seats: own.map((player) => state.players.indexOf(player)),
    winner: position?.result?.winner ?? null,
    helped: own.some(({ control }) => control !== 'self'),
    round: position?.view('public').round ?? 0,
    seated: own.length > 0 || invited,
    yourTurn: own.some((player) => waiting.includes(state.players.indexOf(player))),
    ...(Number.isFinite(dueAt) && { dueAt }),
    // The time of the last write would show when another seat sealed an answer.
    updatedAt: state.endedAt ?? (runsUnattended(state) ? state.wait.since : table.updatedAt),
    next: state.next,
  };
}
