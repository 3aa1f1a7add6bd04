import { generateRequestDetails } from 'web-push';
import type { Agenda, NoticeClaim } from '../../host/slow/agenda.js';
import { everySecond } from '../../host/slow/alarms.js';
import { unsubscribe } from '../../host/slow/orders.js';
import type { Tables } from '../../host/tables.js';
import { inLanguage } from '../../i18n/format.js';
import { loadLanguage } from '../../i18n/language.js';
import { isPushService } from './hosts.js';
import type { PushKeys } from './keys.js';

const CLAIM_MS = 60_000;
const ANSWER_MS = 10_000;
const AT_ONCE = 50;
const FIRST_RETRY_MS = 30_000;
const MOST_TRIES = 8;

export interface Sender {
  readonly keys: PushKeys;
  readonly hosts: readonly string[];
  /** How a push service can reach whoever runs the server: an https or mailto address. */
  subject(): string;
  readonly fetch: typeof fetch;
}

/** `Retry-After` is seconds or a date. */
function retryAfter(header: string | null, now: number): number {
  return (/^\d+$/.test(header ?? '') ? now + 1000 * Number(header) : Date.parse(header ?? '')) || 0;
}

class Outbox {
  readonly stopping = new AbortController();
  /** Until when each service has asked to be left alone. */
  private readonly resting = new Map<string, number>();

  constructor(
    private readonly tables: Tables,
    private readonly sender: Sender,
  ) {}

  /** Gives the time to try again, or null if the notice is done with. */
  async deliver(claim: NoticeClaim): Promise<number | null> {
    const { table, notice, tries } = claim;
    const { clock, log } = this.tables.services;
    // The allowed hosts may have changed since the device subscribed.
    if (notice.expires <= clock.now() || !isPushService(notice.to.endpoint, this.sender.hosts)) return null;
    const { host } = new URL(notice.to.endpoint);
    const rest = this.resting.get(host) ?? 0;
    if (rest > clock.now()) return Math.min(rest, notice.expires);
    this.resting.delete(host);
    // An error may quote the endpoint, which is a secret.
    const answer = await this.post(claim).catch(() => null);
    if (answer?.ok) return null;
    const status = answer?.status;
    if (status === 404 || status === 410) return this.forget(claim);
    log.info({ table, host, status, tries }, 'a push was not taken');
    const now = clock.now();
    const asked = Math.min(retryAfter(answer?.headers.get('retry-after') ?? null, now), notice.expires);
    const again = asked > now ? asked : now + FIRST_RETRY_MS * 2 ** (tries - 1);
    if (status === 429) this.resting.set(host, again);
    const mayPass = status === undefined || status === 429 || status >= 500;
    return mayPass && tries < MOST_TRIES ? again : null;
  }

  private async forget({ table, notice }: NoticeClaim): Promise<null> {
    const found = await this.tables.current(table);
    if (found.ok) await found.value.change((draft) => unsubscribe(draft, draft.state.players, notice.to.endpoint));
    return null;
  }

  private async post({ table, notice }: NoticeClaim): Promise<Response> {
    const { clock, hash } = this.tables.services;
    const lang = await loadLanguage(notice.to.language);
    const payload = { table, title: notice.title, body: inLanguage(lang, notice.text), lang };
    // The address as the guard read it, so that no other parser's reading counts.
    const endpoint = new URL(notice.to.endpoint).href;
    const { headers, body } = generateRequestDetails({ endpoint, keys: notice.to.keys }, JSON.stringify(payload), {
      vapidDetails: { ...this.sender.keys, subject: this.sender.subject() },
      TTL: Math.ceil((notice.expires - clock.now()) / 1000),
      // A phone that was off gets only each seat's latest.
      topic: hash(`${table} ${notice.player}`).slice(0, 32),
    });
    const signal = AbortSignal.any([this.stopping.signal, AbortSignal.timeout(ANSWER_MS)]);
    const sent = { method: 'POST', headers, body: body && new Uint8Array(body), redirect: 'manual', signal } as const;
    const answer = await this.sender.fetch(endpoint, sent);
    await answer.body?.cancel();
    return answer;
  }
}

/** Sends the notices that fall due, until the function that it gives is called. */
export function keepPushing(tables: Tables, agenda: Agenda, sender: Sender): () => Promise<void> {
  const { clock } = tables.services;
  const outbox = new Outbox(tables, sender);
  const stop = everySecond(clock, async () => {
    const claims = await agenda.claimNotices(clock.now(), clock.now() + CLAIM_MS, AT_ONCE);
    await Promise.allSettled(claims.map(async (claim) => agenda.settleNotice(claim, await outbox.deliver(claim))));
  });
  return () => {
    outbox.stopping.abort();
    return stop();
  };
}
