import { accept, type Outcome } from '../core/refusal.js';
import { deny } from '../protocol/errors.js';
import { LIMITS } from '../protocol/limits.js';
import type { Part } from '../protocol/messages.js';
import { requestRefusalWords } from '../protocol/words.js';

export const TOO_LARGE = deny('too-large', requestRefusalWords.tooLarge({ megabytes: LIMITS.messageBytes / 2 ** 20 }));

/** Puts together the request that one connection is sending in parts. */
export class LongRequest {
  private text = '';

  /** Gives the whole text with its last part, and null before. */
  add({ at, of, text }: Part): Outcome<string | null> {
    const before = at === 0 ? '' : this.text;
    this.text = '';
    if (of > LIMITS.messageBytes) return TOO_LARGE;
    if (at !== before.length || at + text.length > of) return deny('malformed', requestRefusalWords.partMissing());
    if (at + text.length === of) return accept(before + text);
    this.text = before + text;
    return accept(null);
  }
}
