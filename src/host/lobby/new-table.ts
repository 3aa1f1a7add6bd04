import { at } from '../../core/lists.js';
import { accept, type Outcome } from '../../core/refusal.js';
import { seatLimits } from '../../edition/edition.js';
import { TRAITS } from '../../games/registries/traits.js';
import { card } from '../../i18n/message.js';
import { deny } from '../../protocol/errors.js';
import type { NewPlayer, Ticket } from '../../protocol/messages.js';
import type { PartyPlan } from '../../protocol/party.js';
import { partyRefusalWords } from '../../protocol/party-words.js';
import { slowRefusalWords } from '../../protocol/slow.js';
import { DEFAULT_SETTINGS, LOCAL_MARK, type TableKind } from '../../protocol/table.js';
import { lobbyRefusalWords } from '../../protocol/words.js';
import { newCode, newId } from '../seats/tokens.js';
import type { Services } from '../services.js';
import { DONE, Draft } from '../table/draft.js';
import { isPresent, type Player } from '../table/state.js';
import { startGame } from './deal.js';
import type { KnownEdition } from './editions.js';
import { renameBots } from './names.js';
import { addPlayer } from './seating.js';
import { changeSettings, type SettingsChange } from './settings.js';

export interface TablePlan {
  readonly kind: TableKind;
  readonly players: readonly NewPlayer[];
  readonly settings: SettingsChange;
  readonly party?: PartyPlan;
}

export function emptyTable(services: Services, kind: TableKind, { id, edition }: KnownEdition): Draft {
  const state = {
    kind,
    stage: 'lobby',
    code: kind === 'script' || services.local ? null : newCode(services.random),
    host: null,
    players: [],
    nextPlayer: 0,
    settings: DEFAULT_SETTINGS,
    editionId: id,
    attendance: [],
    wait: { seen: 0, since: 0, pause: 0, overdue: null },
    moves: 0,
    chatLines: 0,
    closed: false,
    next: null,
  } as const;
  const drawn = newId(services.random);
  return new Draft(
    { id: services.local ? LOCAL_MARK + drawn.slice(1) : drawn, revision: 0, state, edition, position: null },
    services,
  );
}

function checkPlan({ kind, players }: TablePlan, { edition }: KnownEdition): Outcome<null> {
  const { min, max } = seatLimits(edition);
  if (players.length > max || (kind !== 'lobby' && players.length < min)) {
    return deny('malformed', lobbyRefusalWords.seatCount({ min, max, count: players.length }));
  }
  const twice = players.find(({ piece }, seat) => piece && players.findIndex((other) => other.piece === piece) < seat);
  return twice?.piece ? deny('malformed', lobbyRefusalWords.pieceTwice({ piece: card(twice.piece) })) : DONE;
}

/** A table that is ready to be stored, and a ticket for each of its people. */
export function planTable(
  services: Services,
  plan: TablePlan,
  edition: KnownEdition,
): Outcome<{ readonly draft: Draft; readonly tickets: readonly (Ticket | null)[] }> {
  const checked = checkPlan(plan, edition);
  if (!checked.ok) return checked;
  const draft = emptyTable(services, plan.kind, edition);
  const tickets: (Ticket | null)[] = [];
  for (const player of plan.players) {
    const added = addPlayer(draft, player, plan.players);
    if (!added.ok) return added;
    tickets.push(added.value);
  }
  const set = changeSettings(draft, plan.settings);
  if (!set.ok) return set;
  if (plan.party) {
    if (plan.settings.slow) return deny('conflict', slowRefusalWords.notAtParty());
    if (!services.parties) return deny('unavailable', partyRefusalWords.needsServer());
    const founded = services.parties.foundParty(draft, plan.party);
    return founded.ok ? accept({ draft, tickets: [founded.value] }) : founded;
  }
  const birthdays = plan.players.flatMap(({ birthday: day }, player) => (day ? { player, day, givenAt: 0 } : []));
  const started = plan.kind === 'lobby' ? DONE : startGame(draft, birthdays);
  return started.ok ? accept({ draft, tickets }) : started;
}

/** The same people, tokens and code at a new table, where the deal passes to the left (C3). */
export function rematch(draft: Draft, inLobby: boolean): Outcome<{ readonly table: string }> {
  const { state, edition, position, services } = draft;
  if (state.next !== null) return accept({ table: state.next });
  if (state.stage !== 'over' || !position) return deny('conflict', lobbyRefusalWords.rematchTooSoon());
  const carriedOver = (player: Player): Player => {
    const stillAway = player.control !== 'self' && !isPresent(state, player);
    return { ...player, birthday: false, hold: null, prefer: [], missed: 0, control: stillAway ? 'bot' : 'self' };
  };
  const left = at(state.players, (position.view('public').first + 1) % state.players.length);
  const next = emptyTable(services, inLobby ? 'lobby' : state.kind, { id: state.editionId, edition });
  next.set({
    code: state.code,
    host: state.host,
    players: renameBots(state.players.map(carriedOver), edition),
    nextPlayer: state.nextPlayer,
    settings: { ...state.settings, first: TRAITS[edition.game].arranged ? left.id : null },
  });
  const started = inLobby ? DONE : startGame(next, []);
  if (!started.ok) return started;
  draft.successor = next;
  draft.set({ next: next.id, code: null });
  return accept({ table: next.id });
}
