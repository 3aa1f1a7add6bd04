import type { Edition } from '../../edition/edition.js';
import type { Services } from '../services.js';

export interface KnownEdition {
  /** A hash of its contents, so that a stored edition never changes. */
  readonly id: string;
  readonly edition: Edition;
}

/** One copy of each edition, for as long as any table in memory plays it. */
export class Editions {
  private readonly copies = new Map<string, WeakRef<Edition>>();
  private readonly collected = new FinalizationRegistry<string>((id) => {
    if (!this.copies.get(id)?.deref()) this.copies.delete(id);
  });

  constructor(private readonly services: Services) {}

  identify(edition: Edition): KnownEdition {
    const id = this.services.hash(JSON.stringify(edition));
    return { id, edition: this.keep(id, edition) };
  }

  async load(id: string): Promise<Edition> {
    return this.copies.get(id)?.deref() ?? this.keep(id, await this.services.store.edition(id));
  }

  private keep(id: string, edition: Edition): Edition {
    const kept = this.copies.get(id)?.deref();
    if (kept) return kept;
    this.copies.set(id, new WeakRef(edition));
    this.collected.register(edition, id);
    return edition;
  }
}
