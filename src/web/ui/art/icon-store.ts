import { iconPath } from '../../../art/icon-path.js';
import { isIconName, UNKNOWN_ICON } from '../../../art/icons.js';
import { BUNDLES } from './bundles.generated.js';

/** Path data by icon name. */
type Outlines = Record<string, string>;

const USUAL_ICONS = 'emblems/usual.json';

const loaded = new Map<string, string>();
const loading = new Map<string, Promise<string>>();
const listeners = new Set<() => void>();

/** Found from this script's own address, since a worker has no page to ask. */
async function fetchFile(path: string): Promise<Response> {
  const root = import.meta.env.DEV ? location.origin : import.meta.url.replace(/assets\/[^/]*$/, '');
  const response = await fetch(new URL(path, root));
  if (!response.ok && response.status !== 404) throw new Error(`The server answered ${response.status} for ${path}.`);
  return response;
}

let usual: Promise<Outlines> | undefined;

/** With no network, the usual ones are still to be had. */
async function fetchIcon(name: string): Promise<string> {
  try {
    const response = await fetchFile(iconPath(name));
    return response.ok ? await response.text() : UNKNOWN_ICON;
  } catch (error) {
    usual ??= fetchFile(USUAL_ICONS).then((response) => response.json());
    const outline = outlineIn(await usual, name);
    if (outline) return outline;
    throw error;
  }
}

function outlineIn(outlines: Outlines, name: string): string | undefined {
  return Object.hasOwn(outlines, name) ? outlines[name] : undefined;
}

type Bundle = (typeof BUNDLES)[number];

const wanted = new Set<Bundle>();

/** An icon that two editions share comes from the one whose other icons are being drawn. */
async function bundleWith(name: string): Promise<Bundle | undefined> {
  const bundles = BUNDLES.filter(({ names }) => names.includes(name));
  if (bundles.length > 1) await Promise.resolve();
  const bundle = bundles.find((each) => wanted.has(each)) ?? bundles[0];
  if (bundle) wanted.add(bundle);
  return bundle;
}

async function find(name: string): Promise<string> {
  if (!isIconName(name)) return UNKNOWN_ICON;
  const bundle = await bundleWith(name);
  return (bundle && outlineIn((await bundle.load()).ICONS, name)) ?? fetchIcon(name);
}

/** Rejects if the server cannot be reached; asking again, or the network's return, then tries again. */
export function loadIcon(name: string): Promise<string> {
  const known = loading.get(name);
  if (known) return known;
  const search = find(name);
  loading.set(name, search);
  const show = (outline: string): void => {
    loaded.set(name, outline);
    for (const listener of listeners) listener();
  };
  search.then(show, () => {
    loading.delete(name);
    show(UNKNOWN_ICON);
    addEventListener('online', () => void loadIcon(name), { once: true });
  });
  return search;
}

export function loadedIcon(name: string): string | undefined {
  return loaded.get(name);
}

export function isOutOfReach(name: string): boolean {
  return loaded.has(name) && !loading.has(name);
}

export function onIconLoaded(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
