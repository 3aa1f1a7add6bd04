// Everything in this folder decides which case a date gets, for ever: it imports nothing, and a test pins its results.

/** A set of cards or of holders, as one bit for each. */
export type Bits = number;

export function bit(index: number): Bits {
  return 1 << index;
}

export function bitsOf(indexes: readonly number[]): Bits {
  return indexes.reduce((all, index) => all | bit(index), 0);
}

export function sizeOf(set: Bits): number {
  const pairs = set - ((set >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function membersOf(set: Bits): number[] {
  const members: number[] = [];
  for (let rest = set; rest; rest &= rest - 1) members.push(31 - Math.clz32(rest & -rest));
  return members;
}
