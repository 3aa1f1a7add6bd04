import { accept, type Outcome } from '../../core/refusal.js';
import { deny } from '../../protocol/errors.js';
import { type Subscription, slowRefusalWords } from '../../protocol/slow.js';
import type { PlayerId } from '../../protocol/table.js';
import { type Caller, findOwn } from '../seats/authority.js';
import { DONE, type Draft } from '../table/draft.js';
import { followOrders } from './answers.js';

/** A player's devices that are told. One more takes the place of the oldest. */
const MOST_DEVICES = 4;

const ONLY_SLOW = deny('conflict', slowRefusalWords.onlySlow());

export function preferCards(draft: Draft, caller: Caller, id: PlayerId, cards: readonly string[]): Outcome<null> {
  const own = findOwn(caller, id);
  if (!own.ok) return own;
  if (!draft.state.settings.slow) return ONLY_SLOW;
  const view = draft.position?.view(draft.state.players.indexOf(own.value));
  const hand: readonly string[] = Array.isArray(view?.hand) ? view.hand : [];
  if (cards.some((card) => !hand.includes(card))) return deny('illegal', slowRefusalWords.notInHand());
  draft.setPlayer(id, { prefer: [...new Set(cards)] });
  followOrders(draft);
  return DONE;
}

export function pushKey({ services: { push } }: Draft): Outcome<string> {
  return push ? accept(push.publicKey) : deny('conflict', slowRefusalWords.needsServer());
}

export function subscribe(draft: Draft, caller: Caller, to: Subscription): Outcome<null> {
  if (!draft.state.settings.slow) return ONLY_SLOW;
  if (!draft.services.push?.accepts(to.endpoint)) {
    return deny('forbidden', slowRefusalWords.unknownPushService({ host: new URL(to.endpoint).host }));
  }
  for (const { id, pushTo = [] } of caller) {
    const others = pushTo.filter(({ endpoint }) => endpoint !== to.endpoint);
    draft.setPlayer(id, { pushTo: [...others, to].slice(-MOST_DEVICES) });
  }
  return DONE;
}

export function unsubscribe(draft: Draft, players: Caller, endpoint: string): Outcome<null> {
  for (const { id, pushTo = [] } of players) {
    const others = pushTo.filter((to) => to.endpoint !== endpoint);
    if (others.length < pushTo.length) draft.setPlayer(id, { pushTo: others });
  }
  return DONE;
}
