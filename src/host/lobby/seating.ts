import { boardOf, roomBehind } from '../../board/board.js';
import { accept, type Outcome } from '../../core/refusal.js';
import { deckOf, type Edition, seatLimits } from '../../edition/edition.js';
import { deny } from '../../protocol/errors.js';
import type { NewPlayer, Ticket } from '../../protocol/messages.js';
import { newToken } from '../seats/tokens.js';
import { DONE, type Draft } from '../table/draft.js';
import type { Player } from '../table/state.js';

function freePiece(edition: Edition, taken: readonly (string | undefined)[]): string {
  const piece = deckOf(edition).suspects.find((name) => !taken.includes(name));
  if (piece === undefined) throw new Error('An edition seats no more players than it has pieces.');
  return piece;
}

/** A player who goes by the name of their piece goes on doing so. */
function withPiece(player: Player, piece: string): Player {
  return { ...player, piece, name: player.name === player.piece ? piece : player.name };
}

function checkStart({ edition, state }: Draft, player: Player, square: string): Outcome<null> {
  if (edition.game !== 'clou') return deny('illegal', 'In Cthluedo everyone starts in the centre (rule T1).');
  const board = boardOf(edition);
  const room = roomBehind(board, square);
  if (room < 0) return deny('illegal', `${square} is not a square in front of a door (rule C1).`);
  const rival = state.players.find(({ id, start }) => id !== player.id && roomBehind(board, start) === room);
  return rival ? deny('illegal', `${rival.name} already starts at that room (rule C1).`) : DONE;
}

function changePiece(draft: Draft, player: Player, piece: string): Outcome<null> {
  if (!deckOf(draft.edition).suspects.includes(piece)) {
    return deny('malformed', `This edition has no piece called "${piece}".`);
  }
  const holder = draft.state.players.find((other) => other.piece === piece && other.id !== player.id);
  if (holder && !holder.bot) return deny('conflict', `${holder.name} has already chosen ${piece}.`);
  // A bot does not mind swapping.
  if (holder) draft.setPlayer(holder.id, withPiece(holder, player.piece));
  draft.setPlayer(player.id, withPiece(player, piece));
  return DONE;
}

export function editPlayer(draft: Draft, player: Player, edits: NewPlayer): Outcome<null> {
  const { name, piece, bot, start, birthday } = edits;
  if (bot && !player.bot) return deny('conflict', `${player.name} is a person, not a bot.`);
  const moved = piece === undefined ? DONE : changePiece(draft, player, piece);
  if (!moved.ok) return moved;
  const placed = start ? checkStart(draft, player, start) : DONE;
  if (!placed.ok) return placed;
  draft.setPlayer(player.id, {
    ...(name && { name }),
    ...(bot && { bot }),
    ...(start !== undefined && { start }),
    ...(birthday !== undefined && { birthday: birthday !== null }),
  });
  return DONE;
}

/** Seats a person, or a bot, whose ticket is null. `reserved` pieces are left for those who come after. */
export function addPlayer(
  draft: Draft,
  wanted: NewPlayer,
  reserved: readonly (string | undefined)[] = [],
): Outcome<Ticket | null> {
  const { state, edition, services } = draft;
  const { max } = seatLimits(edition);
  if (state.players.length >= max) return deny('conflict', `The table is full: this edition seats ${max}.`);
  const token = wanted.bot ? null : newToken(services.random);
  const piece = freePiece(edition, [...state.players.map((player) => player.piece), ...(wanted.piece ? [] : reserved)]);
  const player: Player = {
    id: state.nextPlayer,
    name: piece,
    piece,
    bot: wanted.bot ?? null,
    start: null,
    birthday: false,
    tokenHash: token && services.hash(token),
    control: 'self',
    alwaysPass: false,
    hold: null,
  };
  draft.set({ players: [...state.players, player], nextPlayer: player.id + 1 });
  if (token && state.host === null && state.kind !== 'script') draft.set({ host: player.id });
  const edited = editPlayer(draft, player, wanted);
  return edited.ok ? accept(token === null ? null : { player: player.id, token }) : edited;
}

/** Gives everyone a piece of another edition, keeping those that it has too. */
export function reseat(players: readonly Player[], edition: Edition): Player[] {
  const { suspects } = deckOf(edition);
  const taken = players.map(({ piece }) => piece);
  return players.map((player) => {
    const piece = suspects.includes(player.piece) ? player.piece : freePiece(edition, taken);
    taken.push(piece);
    return { ...withPiece(player, piece), start: null };
  });
}
