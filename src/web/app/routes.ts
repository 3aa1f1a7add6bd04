import { type ComponentType, lazy } from 'react';
import { reloadOutdatedPage } from './reload.js';

/** A page's script is fetched when it is first shown. After an upgrade the old script is gone, so we start afresh. */
function page(load: () => Promise<{ default: ComponentType }>): ComponentType {
  return lazy(() =>
    load().catch(async (error: unknown) => {
      const serverAnswers = await fetch('/healthz').then(
        ({ ok }) => ok,
        () => false,
      );
      if (serverAnswers && reloadOutdatedPage()) return { default: () => null };
      throw error;
    }),
  );
}

export const ROUTES: readonly (readonly [string, ComponentType])[] = [
  ['/', page(() => import('../home/HomePage.js'))],
  ['/play/:game', page(() => import('../setup/SetupPage.js'))],
  ['/t/:id', page(() => import('../room/TablePage.js'))],
  ['/t/:id/tv', page(() => import('../room/TablePage.js'))],
  ['/j/:code?', page(() => import('../home/JoinPage.js'))],
  ['/tv/:code?', page(() => import('../home/JoinPage.js'))],
  ['/credits', page(() => import('../home/CreditsPage.js'))],
  ['/editor', page(() => import('../editor/EditorPage.js'))],
  ['/companion', page(() => import('../companion/CompanionPage.js'))],
  ['/rules/:game', page(() => import('../rules/RulesPage.js'))],
  ['/review/:id?', page(() => import('../review/ReviewPage.js'))],
  ['/learn/:game', page(() => import('../learn/LearnPage.js'))],
];
