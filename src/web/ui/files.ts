import { type DragEvent, useState } from 'react';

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

interface FileDrop {
  /** A file is being held over the element. */
  readonly over: boolean;
  /** Spread these on the element. */
  readonly dropProps: Record<'onDragOver' | 'onDragLeave' | 'onDrop', (event: DragEvent) => void>;
}

export function useFileDrop(onFile: (first: File, all: readonly File[]) => void): FileDrop {
  const [over, setOver] = useState(false);
  return {
    over,
    dropProps: {
      onDragOver(event) {
        if (!event.dataTransfer.types.includes('Files')) return;
        event.preventDefault();
        setOver(true);
      },
      onDragLeave: () => setOver(false),
      onDrop(event) {
        setOver(false);
        const file = event.dataTransfer.files[0];
        if (!file) return;
        event.preventDefault();
        onFile(file, [...event.dataTransfer.files]);
      },
    },
  };
}
