import { type Refused, refuse } from '../core/refusal.js';
import type { Message } from '../i18n/message.js';

/** Each refusal's code, with its HTTP status. Its message is always fit to show as it is. */
export const ERROR_STATUS = {
  malformed: 400,
  /** The token is missing, wrong or revoked. */
  unauthorised: 401,
  /** Only the host, or another seat, may do that. */
  forbidden: 403,
  'not-found': 404,
  /** The game has moved on since `seen`. */
  stale: 409,
  /** The key was used for another move. */
  'key-reused': 409,
  /** The table is in no state for that: it is full, the piece is taken, a bot has the seat. */
  conflict: 409,
  'too-large': 413,
  illegal: 422,
  'too-fast': 429,
  internal: 500,
  /** Storage failed. Send the same request again. */
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export const deny: (code: ErrorCode, reason: Message) => Refused = refuse;
