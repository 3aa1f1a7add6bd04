import { useEffect } from 'react';
import type { Message } from '../../../../i18n/message.js';
import { stored, useStored } from '../../../ui/storage.js';
import type { Action } from '../actions/action.js';
import { keyWords, tableWords } from '../words.js';

export const shortcutsOn = stored({
  name: 'shortcuts',
  version: 1,
  fallback: true,
  read: (data) => (typeof data === 'boolean' ? data : undefined),
});

export function shortcutsOf(
  actions: readonly Action[],
  hasBoard: boolean,
): (readonly [key: string, meaning: Message])[] {
  return [
    ...actions.map(({ key, label, meaning = label }) => [key, meaning] as const),
    ['G', keyWords.choices()],
    ...(hasBoard ? [['W', tableWords.where()] as const] : []),
    ['C', keyWords.cards()],
    ['N', keyWords.notebook()],
    ['L', keyWords.log()],
    ['?', keyWords.list()],
  ];
}

const TYPING = 'input:not([type=radio], [type=checkbox]), textarea, select, [role=dialog], [role=menu]';

export function useShortcuts(handlers: Readonly<Record<string, () => void>>): void {
  const on = useStored(shortcutsOn);
  useEffect(() => {
    if (!on) return undefined;
    const listen = (event: KeyboardEvent): void => {
      if (event.isComposing) return;
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented) return;
      if (!/^[a-z?]$/i.test(event.key) || (event.target instanceof Element && event.target.closest(TYPING))) return;
      const handler = handlers[event.key.toUpperCase()];
      if (!handler) return;
      event.preventDefault();
      handler();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [on, handlers]);
}
