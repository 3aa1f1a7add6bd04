import { useSyncExternalStore } from 'react';

/** One value in the browser's storage. Where storage is full or forbidden, it lasts as long as the page. */
export interface Stored<T> {
  get(): T;
  /** False if the browser would not keep it. */
  set(value: T): boolean;
  clear(): void;
  /** Hears of changes, those of other tabs too. */
  subscribe(listener: () => void): () => void;
}

interface Definition<T> {
  readonly name: string;
  /** Part of the key, so a page never misreads or overwrites what another release wrote. */
  readonly version: number;
  readonly fallback: T;
  /** Checks what was found; undefined gives the fallback. */
  readonly read: (data: unknown) => T | undefined;
}

/** What the browser would not keep, by key. */
const unsaved = new Map<string, string>();

export function stored<T>({ name, version, fallback, read }: Definition<T>): Stored<T> {
  const key = `foulplay.${name}.v${version}`;
  const listeners = new Set<() => void>();
  let known: { readonly text: string | null; readonly value: T } | undefined;

  const text = (): string | null => attempt(() => localStorage.getItem(key)) ?? null;
  const change = (value: T, write: () => void): boolean => {
    const kept = attempt(() => {
      write();
      return true;
    });
    known = { text: text(), value };
    if (kept) unsaved.delete(key);
    else unsaved.set(key, JSON.stringify(value));
    for (const listener of listeners) listener();
    return kept ?? false;
  };

  return {
    get() {
      const now = text();
      if (known?.text !== now) {
        const value = now === null ? undefined : attempt(() => read(JSON.parse(now)));
        known = { text: now, value: value === undefined ? fallback : value };
      }
      return known.value;
    },
    set: (value) => change(value, () => localStorage.setItem(key, JSON.stringify(value))),
    clear: () => void change(fallback, () => localStorage.removeItem(key)),
    subscribe(listener) {
      const hear = (event: StorageEvent): void => {
        if (event.key === key || event.key === null) listener();
      };
      listeners.add(listener);
      addEventListener('storage', hear);
      return () => {
        listeners.delete(listener);
        removeEventListener('storage', hear);
      };
    },
  };
}

/** The text of every key, with whatever lives in this page alone. */
export function keptTexts(): Map<string, string> {
  return new Map([...(attempt(() => Object.entries<string>(localStorage)) ?? []), ...unsaved]);
}

/** Writes a key as another tab would. False if the browser would not keep it. */
export function keepText(key: string, text: string): boolean {
  return (
    attempt(() => {
      localStorage.setItem(key, text);
      return dispatchEvent(new StorageEvent('storage', { key }));
    }) ?? false
  );
}

/** Undefined where the browser forbids storage, or it is full. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function useStored<T>(item: Stored<T>): T {
  return useSyncExternalStore(item.subscribe, item.get);
}
