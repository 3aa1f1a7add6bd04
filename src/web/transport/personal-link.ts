import { keepTokens } from './my-tables.js';

const FRAGMENT = /^#seat=([\w-]{1,100})$/;

export function tablePath(table: string, bigScreen = false): string {
  return `/t/${table}${bigScreen ? '/tv' : ''}`;
}

/** The token rides in the fragment, which browsers send to no server, so it reaches no log. */
export function personalLink(origin: string, table: string, token: string): string {
  return `${origin}${tablePath(table)}#seat=${token}`;
}

/** Takes the seat that the address offers, and wipes it from the address bar, where it might be copied and shared. */
export function claimPersonalLink(table: string): void {
  const token = FRAGMENT.exec(location.hash)?.[1];
  if (!token) return;
  keepTokens(table, [token]);
  history.replaceState(null, '', location.pathname);
}
