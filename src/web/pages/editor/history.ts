const MOST_UNDONE = 200;

export interface History<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
  /** What the last change was part of. */
  readonly run?: string;
}

export function historyOf<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

/** Changes in a row that name the same `run`, such as the letters of a title, are undone together. */
export function recorded<State>(history: History<State>, present: State, run?: string): History<State> {
  const goesOn = run !== undefined && run === history.run;
  return {
    past: goesOn ? history.past : [...history.past.slice(-MOST_UNDONE), history.present],
    present,
    future: [],
    run,
  };
}

export function undone<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  const last = past.at(-1);
  return last === undefined ? history : { past: past.slice(0, -1), present: last, future: [present, ...future] };
}

export function redone<State>(history: History<State>): History<State> {
  const [next, ...future] = history.future;
  return next === undefined ? history : { past: [...history.past, history.present], present: next, future };
}
