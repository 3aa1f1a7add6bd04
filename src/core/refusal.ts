/** One of several faults found in the same input. */
export interface Problem {
  /** Where the fault is, for a person: "line 4", "cell B7", "turn 21". */
  readonly where?: string;
  readonly message: string;
}

/** A user's mistake. It is a value, because only bugs throw. */
export interface Refusal {
  /** For programs: `illegal`, `malformed`, `too-large`, and so on. */
  readonly code: string;
  /** For people: complete in itself, naming the cause. */
  readonly message: string;
  /** The numbered rule that a move breaks, such as `M3`. */
  readonly rule?: string;
  readonly problems?: readonly Problem[];
}

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

export type Outcome<T> = { readonly ok: true; readonly value: T } | Refused;

export function accept<T>(value: T): Outcome<T> {
  return { ok: true, value };
}

export function refuse(code: string, message: string): Refused {
  return { ok: false, refusal: { code, message } };
}

export function refuseAll(code: string, problems: readonly Problem[]): Refused {
  const lines = problems.map(({ where, message }) => (where ? `${where}: ${message}` : message));
  return { ok: false, refusal: { code, message: lines.join('\n'), problems } };
}

export function breaks(rule: string, reason: string): Refused {
  return { ok: false, refusal: { code: 'illegal', rule, message: `${reason} (rule ${rule}).` } };
}

/** For input that the program itself made, where a refusal would be a bug. */
export function orThrow<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(outcome.refusal.message);
  return outcome.value;
}
