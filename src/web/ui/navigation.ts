import { navigate as go, useLocationProperty } from 'wouter/use-browser-location';

/** A static host knows only the folder, so there a screen's path rides in this parameter. */
const SCREEN = 'page';

/** Null on a page from `serve`. On one from `foulplay site`, the address given as `--server`, or ''. */
export function siteServer(): string | null {
  return globalThis.document?.querySelector<HTMLMetaElement>('meta[name="site"]')?.content ?? null;
}

export function isStaticSite(): boolean {
  return siteServer() !== null;
}

/** The path of the folder that holds the page, with its final slash. */
export function folder(): string {
  return isStaticSite() ? location.pathname.replace(/[^/]*$/, '') : '/';
}

/** The `href` of one of our paths, such as `/review/ID?seat=1`. */
export function hrefOf(path: string): string {
  if (!isStaticSite()) return path;
  const { pathname, search, hash } = new URL(path, location.origin);
  const query = [pathname === '/' ? '' : `${SCREEN}=${pathname.slice(1)}`, search.slice(1)].filter(Boolean).join('&');
  return `${folder()}${query && `?${query}`}${hash}`;
}

/** A whole address to share. Whatever is private goes in the fragment, which browsers send to no server. */
export function linkTo(path: string, origin: string = location.origin): string {
  return origin + hrefOf(path);
}

export function navigate(path: string, options?: { readonly replace?: boolean }): void {
  go(hrefOf(path), options);
}

function currentPath(): string {
  return isStaticSite() ? `/${new URLSearchParams(location.search).get(SCREEN) ?? ''}` : location.pathname;
}

/** What the router reads and writes in place of the address's own path. */
export function usePath(): [string, typeof navigate] {
  return [useLocationProperty(currentPath), navigate];
}

/** One value of the fragment: `game` in `#game=…`. */
export function useFragment(name: string): string | null {
  return useLocationProperty(() => new URLSearchParams(location.hash.slice(1)).get(name));
}
