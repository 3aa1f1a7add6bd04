import type { Message } from '../../i18n/message.js';
import { pushWords, warningMs } from '../../protocol/slow.js';
import { dutiesOf } from '../play/duties.js';
import type { Draft, Moment } from '../table/draft.js';
import type { Player } from '../table/state.js';
import type { Notice, Plans } from './agenda.js';

/** A call is held this long, so that someone who is looking at the table, and moves, gets none. */
export const CALL_DELAY_MS = 15_000;
/** Someone who moved this lately is still there when a bot's answer hands their turn back. */
const STILL_THERE_MS = 20_000;
/** The warning comes with this share of the clock left. */
const WARNING_SHARE = 1 / 6;
const NEWS_KEEPS_MS = 7 * 86_400_000;

type Kind = 'call' | 'warning' | 'claim' | 'standIn' | 'over';

/** For each kind that has changed: what to say, or null if there is no longer anything. */
type News = Partial<Record<Kind, Pick<Notice, 'due' | 'expires' | 'text'> | null>>;

/** When a slow table next needs attention. A bot that has let its chance to interrupt go by needs none. */
export function alarmOf({ state, position }: Moment, now: number): number | null {
  if (!state.settings.slow) return null;
  const duties = dutiesOf(state, position).filter(({ kind, due }) => kind !== 'interrupt' || due >= now);
  const times = [...duties.map(({ due }) => due), ...(state.claim ? [state.claim.at + warningMs(state.settings)] : [])];
  return times.length > 0 ? Math.min(...times) : null;
}

/** Until when a slow table waits for this seat's own hand; null if it does not. */
export function deadlineOf({ state, position }: Moment, seat: number): number | null {
  if (!state.settings.slow || state.stage !== 'playing' || !position?.waiting().includes(seat)) return null;
  const duty = dutiesOf(state, position).find((each) => each.seat === seat);
  if (!duty) return Infinity;
  return ['turnClock', 'questionTimeout', 'hurry'].includes(duty.kind) ? duty.due : null;
}

function newsFor(base: Moment, draft: Draft, player: Player, isNewDevice: boolean): News {
  const { state, position, now, played } = draft;
  const seat = state.players.indexOf(player);
  const [before, deadline] = [deadlineOf(base, seat), deadlineOf(draft, seat)];
  const name = draft.nameOf(player);
  const soon = (text: Message): News[Kind] => ({ due: now + CALL_DELAY_MS, expires: now + NEWS_KEEPS_MS, text });
  const news: News = {};

  const moved = played.some(({ move }) => move.by === seat);
  const theirTurn = position?.view('public').turn === seat;
  const turnBegan = base.position?.view('public').turn !== position?.view('public').turn;
  const stillThere = now - (player.movedAt ?? 0) < STILL_THERE_MS && theirTurn && !turnBegan;
  if (before !== null && (deadline === null || moved)) news.call = null;
  if (deadline !== null && (before === null || moved) && !stillThere) {
    const text = theirTurn ? pushWords.turn({ name }) : pushWords.answer({ name });
    news.call = { due: now + CALL_DELAY_MS, expires: Math.min(deadline, now + 2 * NEWS_KEEPS_MS), text };
  }

  if (deadline !== before || isNewDevice) {
    const due = deadline === null ? Infinity : deadline - (deadline - state.wait.since) * WARNING_SHARE;
    const worthIt = deadline !== null && Number.isFinite(due) && (due > now || !isNewDevice);
    news.warning = worthIt ? { due, expires: deadline, text: pushWords.warning({ name }) } : null;
  }

  if (player.id === state.host && !base.state.claim !== !state.claim) {
    news.claim = state.claim ? soon(pushWords.claim({ name })) : null;
  }
  if (player.control !== base.state.players[seat]?.control) {
    const ranOut = player.control === 'bot' && before !== null && before <= now;
    news.standIn = ranOut ? soon(pushWords.standIn({ name })) : null;
  }
  if (state.stage === 'over' && base.state.stage !== 'over' && !moved) news.over = soon(pushWords.over());
  return news;
}

/** The rows that go with a change, if the table is slow or was until now. */
export function plansOf(base: Moment, draft: Draft): Plans | undefined {
  if (!draft.state.settings.slow && !base.state.settings.slow) return undefined;
  const devicesAt = ({ state }: Moment): Map<string, Pick<Notice, 'to'> & { readonly player: Player }> =>
    new Map(
      state.players.flatMap((player) =>
        (player.pushTo ?? []).map((to) => [draft.services.hash(`${player.id} ${to.endpoint}`), { player, to }]),
      ),
    );
  const [had, devices] = [devicesAt(base), devicesAt(draft)];
  const kinds: Kind[] = ['call', 'warning', 'claim', 'standIn', 'over'];
  const withdrawn = [...had.keys()].flatMap((device) =>
    devices.has(device) ? [] : kinds.map((kind) => `${kind} ${device}`),
  );
  const notices: Notice[] = [];
  for (const [device, { player, to }] of devices) {
    for (const [kind, told] of Object.entries(newsFor(base, draft, player, !had.has(device)))) {
      const name = `${kind} ${device}`;
      if (told) notices.push({ name, player: player.id, to, title: draft.edition.title, ...told });
      else withdrawn.push(name);
    }
  }
  return { alarm: alarmOf(draft, draft.now), withdrawn, notices };
}
