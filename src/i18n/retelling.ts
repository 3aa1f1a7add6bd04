/** Gives the code of a message to say in place of another, with the same placeholders. */
export type Retelling = (code: string) => string | undefined;

let current: Retelling | null = null;

/** Puts other words in force for this page or worker, as when a game is told to children. */
export function retell(retelling: Retelling | null): void {
  current = retelling;
}

export function retold(code: string): string {
  return current?.(code) ?? code;
}
