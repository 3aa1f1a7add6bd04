import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { classes } from './classes.js';

interface Look {
  readonly variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  readonly large?: boolean;
  readonly className?: string;
}

function classesOf({ variant = 'plain', large, className }: Look): string {
  return classes('button', `button-${variant}`, large && 'button-large', className);
}

const focus = (button: HTMLElement | null): void => button?.focus();

export function Button(props: Look & ComponentProps<'button'>): ReactElement {
  const { variant, large, className, autoFocus, ref, ...rest } = props;
  const look = classesOf({ variant, large, className });
  // A browser heeds the attribute only once a page, and only if nothing has the focus.
  return <button type="button" ref={autoFocus ? focus : ref} className={look} {...rest} />;
}

/** A link to one of our own pages that looks like a button. */
export function LinkButton({ href, children, ...look }: Look & { href: string; children: ReactNode }): ReactElement {
  return (
    <Link href={href} className={classesOf(look)}>
      {children}
    </Link>
  );
}

interface FileButtonProps extends Look {
  /** As for `<input type="file">`: ".yaml,.json". */
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly onFile: (first: File, all: readonly File[]) => void;
  readonly children: ReactNode;
}

/** A phone's chooser filters by media type, and greys out files whose ending it has no type for, such as .yaml. */
function filterFor(accept: string | undefined): string | undefined {
  return navigator.maxTouchPoints > 0 && accept?.includes('.') ? undefined : accept;
}

export function FileButton({ accept, multiple, onFile, children, ...look }: FileButtonProps): ReactElement {
  return (
    <label className={classesOf(look)} style={{ position: 'relative' }}>
      {children}
      <input
        type="file"
        accept={filterFor(accept)}
        multiple={multiple}
        className="visually-hidden"
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          if (files[0]) onFile(files[0], files);
          // Otherwise choosing the same file again, once mended, would do nothing.
          target.value = '';
        }}
      />
      <span style={{ display: 'contents' }} />
    </label>
  );
}
