import { accept, type Outcome } from '../../core/refusal.js';
import { LIMITS, tidyLine } from '../../protocol/limits.js';
import type { Request } from '../../protocol/messages.js';

function isLine(text: unknown, most: number): boolean {
  return typeof text === 'string' && text.length > 0 && text.length <= most && text === tidyLine(text);
}

function isWellNamed(person: object): boolean {
  return !('name' in person) || person.name === undefined || isLine(person.name, LIMITS.nameLength);
}

/** The compiler vouches for a request's shape, but not for what a user typed into it. */
function hasNothingToMend(request: Request): boolean {
  switch (request.type) {
    case 'create':
      return request.players.every(isWellNamed);
    case 'chat':
      return isLine(request.text, LIMITS.chatLength);
    case 'notes':
      return request.notes.length <= LIMITS.notesLength;
    default:
      return isWellNamed(request);
  }
}

/** Reads a request from this host's own page. The server's checker is large, and is fetched only if it has work to do. */
export async function readOwnRequest(request: Request): Promise<Outcome<Request>> {
  return hasNothingToMend(request) ? accept(request) : (await import('../../protocol/schemas.js')).readRequest(request);
}
