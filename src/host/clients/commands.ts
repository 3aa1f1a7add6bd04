import type { Outcome } from '../../core/refusal.js';
import { deny } from '../../protocol/errors.js';
import type { LobbyRequest, SeatRequest } from '../../protocol/messages.js';
import { lobbyRefusalWords } from '../../protocol/words.js';
import { edit, join, order, remove } from '../lobby/lobby.js';
import { rematch } from '../lobby/new-table.js';
import { changeSettings } from '../lobby/settings.js';
import { makeMove, passForAll } from '../play/moves.js';
import { type Caller, findOwn, HOST_ONLY, includes, SEATED_ONLY } from '../seats/authority.js';
import { claimHost, makeHost } from '../seats/host-role.js';
import { chat, expel, mute } from '../seats/moderation.js';
import { finish, handToBot, holdBots, hurry, NOT_PLAYING, reinvite, skipAhead, takeBack } from '../seats/seats.js';
import { followOrders } from '../slow/answers.js';
import { preferCards, pushKey, subscribe, unsubscribe } from '../slow/orders.js';
import { DONE, type Draft } from '../table/draft.js';
import type { History } from '../table/history.js';
import type { Player, TableState } from '../table/state.js';

type TableRequest = LobbyRequest | SeatRequest;
type Type = TableRequest['type'];

/** A request that needs nothing but the table. */
export type Command = Exclude<TableRequest, { readonly type: 'join' | 'edition' | 'start' | 'notes' }>;

const FOR_THE_HOST: readonly Type[] = [
  'addBot',
  'order',
  'edition',
  'settings',
  'start',
  'rematch',
  'reinvite',
  'makeHost',
  'mute',
];
const IN_THE_LOBBY: readonly Type[] = ['join', 'addBot', 'edit', 'order', 'edition', 'start'];
const DURING_PLAY: readonly Type[] = ['hold', 'handToBot', 'hurry', 'skipAhead', 'finish'];

/** Who may ask for what, and when. */
export function permit(state: TableState, caller: Caller, type: Type): Outcome<null> {
  if (type !== 'join' && caller.length === 0) return SEATED_ONLY;
  if (FOR_THE_HOST.includes(type) && !includes(caller, state.host)) return HOST_ONLY;
  if (IN_THE_LOBBY.includes(type) && state.stage !== 'lobby') return deny('conflict', lobbyRefusalWords.begun());
  return DURING_PLAY.includes(type) && state.stage !== 'playing' ? NOT_PLAYING : DONE;
}

function forOwn(caller: Caller, id: number, act: (player: Player) => void): Outcome<null> {
  const own = findOwn(caller, id);
  if (own.ok) act(own.value);
  return own.ok ? DONE : own;
}

export function obey(draft: Draft, history: History, caller: Caller, command: Command): Outcome<unknown> {
  switch (command.type) {
    case 'move':
      return makeMove(draft, history, caller, command);
    case 'nobody':
      return passForAll(draft, history, caller, command);
    case 'addBot':
      return join(draft, command);
    case 'edit':
      return edit(draft, caller, command.player, command);
    case 'remove':
      return (draft.state.stage === 'lobby' ? remove : expel)(draft, caller, command.player);
    case 'order':
      return order(draft, command.players);
    case 'settings':
      return changeSettings(draft, command.settings);
    case 'rematch':
      return rematch(draft, command.lobby ?? false);
    case 'hold':
      return holdBots(draft, caller, command.held);
    case 'handToBot':
      return handToBot(draft, caller, command.player);
    case 'hurry':
      return hurry(draft, caller);
    case 'skipAhead':
      return skipAhead(draft);
    case 'claimHost':
      return claimHost(draft, caller);
    case 'mute':
      return mute(draft, caller, command.player, command.on);
    case 'finish':
      return finish(draft, caller);
    case 'reinvite':
      return reinvite(draft, command.player);
    case 'makeHost':
      return makeHost(draft, command.player);
    case 'takeBack':
      return forOwn(caller, command.player, (player) => takeBack(draft, player));
    case 'alwaysPass':
      return forOwn(caller, command.player, ({ id }) => {
        draft.setPlayer(id, { alwaysPass: command.on });
        followOrders(draft);
      });
    case 'prefer':
      return preferCards(draft, caller, command.player, command.cards);
    case 'pushKey':
      return pushKey(draft);
    case 'subscribe':
      return subscribe(draft, caller, command.to);
    case 'unsubscribe':
      return unsubscribe(draft, caller, command.endpoint);
    case 'chat':
      return chat(draft, caller, command.player, command.text);
  }
}
