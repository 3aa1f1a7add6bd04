import { type ReactElement, Suspense, useEffect } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { NotFound } from '../ui/NotFound.js';
import { Rescue } from './Rescue.js';
import { ROUTES } from './routes.js';

export function App(): ReactElement {
  const [path] = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new page starts at its top
  useEffect(() => void scrollTo(0, 0), [path]);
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
