/** A hint: what to do, and why. */
export interface Tip {
  readonly advice: string;
  readonly reason: string;
}
