import { boardOf, roomBehind } from '../../board/board.js';
import { accept, type Outcome } from '../../core/refusal.js';
import { deckOf, type Edition, seatLimits } from '../../edition/edition.js';
import { TRAITS } from '../../games/registries/traits.js';
import { card } from '../../i18n/message.js';
import { deny } from '../../protocol/errors.js';
import type { NewPlayer, Ticket } from '../../protocol/messages.js';
import { lobbyRefusalWords } from '../../protocol/words.js';
import { newToken } from '../seats/tokens.js';
import { DONE, type Draft } from '../table/draft.js';
import type { Player } from '../table/state.js';
import { freeName, renameBots } from './names.js';

function freePiece(edition: Edition, taken: readonly (string | undefined)[]): string {
  const piece = deckOf(edition).suspects.find((name) => !taken.includes(name));
  if (piece === undefined) throw new Error('An edition seats no more players than it has pieces.');
  return piece;
}

function checkStart(draft: Draft, player: Player, square: string): Outcome<null> {
  const { edition, state } = draft;
  const { startsInCentre, title } = TRAITS[edition.game];
  if (startsInCentre) return deny('illegal', lobbyRefusalWords.startsInCentre({ game: title }));
  const board = boardOf(edition);
  const room = roomBehind(board, square);
  if (room < 0) return deny('illegal', lobbyRefusalWords.notAtDoor({ square }));
  const rival = state.players.find(({ id, start }) => id !== player.id && roomBehind(board, start) === room);
  return rival ? deny('illegal', lobbyRefusalWords.startTaken({ name: draft.nameOf(rival) })) : DONE;
}

function changePiece(draft: Draft, player: Player, piece: string): Outcome<null> {
  if (!deckOf(draft.edition).suspects.includes(piece)) {
    return deny('malformed', lobbyRefusalWords.noSuchPiece({ piece }));
  }
  const holder = draft.state.players.find((other) => other.piece === piece && other.id !== player.id);
  if (holder && !holder.bot)
    return deny('conflict', lobbyRefusalWords.pieceTaken({ name: draft.nameOf(holder), piece: card(piece) }));
  // A bot does not mind swapping.
  if (holder) draft.setPlayer(holder.id, { piece: player.piece });
  draft.setPlayer(player.id, { piece });
  return DONE;
}

export function editPlayer(draft: Draft, player: Player, edits: NewPlayer): Outcome<null> {
  const { name, piece, bot, start, birthday } = edits;
  if (bot && !player.bot) return deny('conflict', lobbyRefusalWords.notABot({ name: draft.nameOf(player) }));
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

export type Newcomer = NewPlayer & { readonly program?: true };

/** Seats a person, or a bot, whose ticket is null. The names and pieces of those `expected` are left for them. */
export function addPlayer(draft: Draft, wanted: Newcomer, expected: readonly NewPlayer[] = []): Outcome<Ticket | null> {
  const { state, edition, services } = draft;
  const { max } = seatLimits(edition);
  if (state.players.length >= max) return deny('conflict', lobbyRefusalWords.full({ max }));
  const token = wanted.bot ? null : newToken(services.random);
  const holders = [...state.players, ...(wanted.piece ? [] : expected)];
  const player: Player = {
    id: state.nextPlayer,
    name: wanted.name ?? freeName(edition, !!wanted.bot, [...state.players, ...expected]),
    piece: freePiece(
      edition,
      holders.map(({ piece }) => piece),
    ),
    bot: wanted.bot ?? null,
    start: null,
    birthday: false,
    tokenHash: token && services.hash(token),
    control: 'self',
    alwaysPass: false,
    hold: null,
    ...(wanted.program && { program: true }),
  };
  draft.set({ players: [...state.players, player], nextPlayer: player.id + 1 });
  if (token && !wanted.program && state.host === null && state.kind !== 'script') draft.set({ host: player.id });
  const edited = editPlayer(draft, player, wanted);
  return edited.ok ? accept(token === null ? null : { player: player.id, token }) : edited;
}

/** Gives everyone a piece of another edition, keeping those that it has too. */
export function reseat(players: readonly Player[], edition: Edition): Player[] {
  const { suspects } = deckOf(edition);
  const taken = players.map(({ piece }) => piece);
  return renameBots(players, edition).map((player) => {
    const piece = suspects.includes(player.piece) ? player.piece : freePiece(edition, taken);
    taken.push(piece);
    return { ...player, piece, start: null };
  });
}
