import { type ComponentType, type ReactElement, Suspense, use } from 'react';
import { usable } from './per-game.js';

let fetchAll = (): void => {};
const wanted = new Promise<void>((resolve) => {
  fetchAll = resolve;
});

function Fetched<Props extends object>({
  part,
  props,
}: {
  part: Promise<ComponentType<Props>>;
  props: Props;
}): ReactElement {
  const Part = use(part);
  return <Part {...props} />;
}

/** Calls `load`, in a task of its own, once `fetchLaterParts` has been called. A failure shows when its part is needed. */
export function fetchLater(load: () => Promise<unknown>): void {
  void wanted.then(() => setTimeout(() => load().catch(() => {})));
}

/** A part of a screen that is not there at first. It is fetched when it is shown, or before that by `fetchLaterParts`. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const fetchPart = usable(load);
  fetchLater(fetchPart);
  return (props: Props) => (
    <Suspense>
      <Fetched part={fetchPart()} props={props} />
    </Suspense>
  );
}

/** So that no tap waits for one, and none is missed if the network goes. Parts within those parts follow. */
export function fetchLaterParts(): void {
  fetchAll();
}
