import { type ComponentType, lazy } from 'react';
import { folder } from '../ui/navigation.js';
import { reloadOutdatedPage } from '../ui/reload.js';

/** A page's script is fetched when it is first shown. After an upgrade the old script is gone, so we start afresh. */
function page(load: () => Promise<{ default: ComponentType }>): ComponentType {
  return lazy(() =>
    load().catch(async (error: unknown) => {
      const serverAnswers = await fetch(folder(), { cache: 'no-store' }).then(
        ({ ok }) => ok,
        () => false,
      );
      if (serverAnswers && reloadOutdatedPage()) return { default: () => null };
      throw error;
    }),
  );
}

export const ROUTES: readonly (readonly [string, ComponentType])[] = [
  ['/', page(() => import('../pages/home/HomePage.js'))],
  ['/play/:game', page(() => import('../pages/setup/SetupPage.js'))],
  ['/party', page(() => import('../pages/party/NewPartyPage.js'))],
  ['/t/:id', page(() => import('../pages/room/TablePage.js'))],
  ['/t/:id/tv', page(() => import('../pages/room/TablePage.js'))],
  ['/j/:code?', page(() => import('../pages/home/JoinPage.js'))],
  ['/tv/:code?', page(() => import('../pages/home/JoinPage.js'))],
  ['/daily/:day?', page(() => import('../pages/daily/DailyPage.js'))],
  ['/case/:grade/:seed', page(() => import('../pages/daily/CasePage.js'))],
  ['/cases', page(() => import('../pages/daily/CasesPage.js'))],
  ['/credits', page(() => import('../pages/home/CreditsPage.js'))],
  ['/games', page(() => import('../pages/home/GamesPage.js'))],
  ['/edition', page(() => import('../pages/edition/EditionPage.js'))],
  ['/editor', page(() => import('../pages/editor/EditorPage.js'))],
  ['/companion', page(() => import('../pages/companion/CompanionPage.js'))],
  ['/rules/:game', page(() => import('../pages/rules/RulesPage.js'))],
  ['/review/:id?', page(() => import('../pages/review/ReviewPage.js'))],
  ['/learn/:game', page(() => import('../pages/learn/LearnPage.js'))],
];
