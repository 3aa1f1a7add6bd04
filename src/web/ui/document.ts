import { useEffect, useLayoutEffect } from 'react';
import type { GameName } from '../../edition/edition.js';
import { t } from '../../i18n/format.js';
import { uiWords } from './words.js';

/** Dresses the whole page, dialogs included, for a game. */
export function useTheme(game: GameName | undefined): void {
  useLayoutEffect(() => {
    if (!game) return undefined;
    const { dataset } = document.documentElement;
    dataset.game = game;
    return () => {
      delete dataset.game;
    };
  }, [game]);
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = t(title ? uiWords.tabTitle({ title }) : uiWords.product());
  }, [title]);
}
