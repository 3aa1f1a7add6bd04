import { type ReactElement, useLayoutEffect, useRef } from 'react';
import styles from './Fitted.module.css';

/** Ways to write a name, when it is too long: its first word, its initials. */
export function shorteningsOf(name: string): string[] {
  const words = name.replace(/[\u2068\u2069]/g, '').split(/\s+/);
  const initials = words.slice(0, 2).map((word) => [...word][0]);
  return [words[0] ?? '', initials.join('')];
}

interface FittedProps {
  readonly text: string;
  /** Shown in its place if it is too long: the first that fits, or else nothing. */
  readonly shorter?: readonly string[];
  readonly className?: string;
}

/** One line that is never cut off. A screen reader always gets the whole text. */
export function Fitted({ text, shorter = [], className }: FittedProps): ReactElement {
  const line = useRef<HTMLSpanElement>(null);
  const forms = [text, ...shorter, ''].join('\n');
  useLayoutEffect(() => {
    const box = line.current;
    if (!box) return undefined;
    const fit = (): void => {
      for (const form of forms.split('\n')) {
        box.dataset.fitted = form;
        if (box.scrollWidth <= box.clientWidth) return;
      }
    };
    const observer = new ResizeObserver(fit);
    observer.observe(box);
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  }, [forms]);
  return (
    <span className={className}>
      <span className="visually-hidden">{text}</span>
      <span ref={line} className={styles.fitted} aria-hidden="true" />
    </span>
  );
}
