import { isIconName, MAX_ICONS_A_REQUEST, UNKNOWN_ICON } from '../../../art/icons.js';
import { BUNDLES } from './bundles.generated.js';

/** Path data by icon name. */
const loaded = new Map<string, string>();
const loading = new Map<string, Promise<string>>();
const listeners = new Set<() => void>();

async function fetchIcons(names: readonly string[]): Promise<Record<string, string>> {
  const response = await fetch(`/api/icons?names=${[...names].sort().join(',')}`);
  if (!response.ok) throw new Error(`The server answered ${response.status} when asked for emblems.`);
  return (await response.json()).icons;
}

let batch: { names: string[]; reply: Promise<Record<string, string>> } | null = null;

/** Icons that are asked for in the same moment share a request. */
function fetchWithOthers(name: string): Promise<Record<string, string>> {
  if (!batch || batch.names.length === MAX_ICONS_A_REQUEST) {
    const names: string[] = [];
    const reply = Promise.resolve().then(() => {
      if (batch?.names === names) batch = null;
      return fetchIcons(names);
    });
    batch = { names, reply };
  }
  batch.names.push(name);
  return batch.reply;
}

async function find(name: string): Promise<string> {
  if (!isIconName(name)) return UNKNOWN_ICON;
  const bundle = BUNDLES.find(({ names }) => names.includes(name));
  const icons = bundle ? (await bundle.load()).ICONS : await fetchWithOthers(name);
  return (Object.hasOwn(icons, name) && icons[name]) || UNKNOWN_ICON;
}

/** Rejects if the server cannot be reached; asking again then tries again. */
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
  });
  return search;
}

export function loadedIcon(name: string): string | undefined {
  return loaded.get(name);
}

export function onIconLoaded(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
