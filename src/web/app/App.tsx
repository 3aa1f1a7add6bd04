import { type ReactElement, Suspense, useEffect } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { isGameName } from '../../games/registries/traits.js';
import { NotFound } from '../ui/NotFound.js';
import { isStaticSite } from '../ui/navigation.js';
import { Rescue } from './Rescue.js';
import { ROUTES } from './routes.js';

export function App(): ReactElement {
  const [path] = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new page starts at its top
  useEffect(() => void scrollTo(0, 0), [path]);
  // While a game is being set up, its table can be on the way. A failure shows when it is really needed.
  useEffect(() => {
    if (!path.startsWith('/play/')) return;
    const game = path.slice('/play/'.length);
    import('../pages/room/TablePage.js')
      .then((table) => (isGameName(game) ? table.prepareTable(game) : undefined))
      .catch(() => {});
    if (isStaticSite()) import('../transport/local.js').then(({ localHost }) => localHost()).catch(() => {});
  }, [path]);
  return (
    <Rescue key={path}>
      <Suspense>
        <Switch>
          {ROUTES.map(([pattern, Screen]) => (
            <Route key={pattern} path={pattern}>
              <Screen />
            </Route>
          ))}
          <Route component={NotFound} />
        </Switch>
      </Suspense>
    </Rescue>
  );
}
