import { useEffect, useEffectEvent, useState } from 'react';

export function download(name: string, contents: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  // Safari reads the address only after its user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** "Murder at Accounts" and "pdf" give "murder-at-accounts.pdf". */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['foulplay'];
  return `${words.join('-')}.${extension}`;
}

/** Local time, in a form that sorts: "2026-03-14-2105". */
export function stamp(at: number): string {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', '-').replace(':', '');
}

/**
 * Takes files dropped anywhere on the page or its dialogs, unless something there has taken them. A dialog's own use
 * passes `first`. Says whether a file is being held over the page.
 */
export function useFileDrop(onFile: (first: File, all: readonly File[]) => void, { first = false } = {}): boolean {
  const [over, setOver] = useState(false);
  const take = useEffectEvent(onFile);
  useEffect(() => {
    const hold = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    };
    const drop = (event: DragEvent): void => {
      setOver(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files[0] || event.defaultPrevented) return;
      event.preventDefault();
      take(files[0], files);
    };
    const stop = new AbortController();
    const options = { capture: first, signal: stop.signal };
    addEventListener('dragover', hold, options);
    addEventListener('dragleave', () => setOver(false), options);
    addEventListener('drop', drop, options);
    return () => stop.abort();
  }, [first]);
  return over;
}
