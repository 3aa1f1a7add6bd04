/** Numbers pairs of 32-bit words in order of first sight. It does a Map's job here several times faster. */
export class KeyTable {
  size = 0;
  /** Two words for each key. */
  keys: Int32Array = new Int32Array(32);
  /** A key's number plus one, or 0 for an empty slot. */
  private slots = new Int32Array(32);
  private shift = 27;

  /** Empties the table, and makes room for about so many keys. */
  clear(expected: number): void {
    this.size = 0;
    this.resize(Math.min(29, Math.clz32(expected) - 2));
  }

  numberOf(low: number, high: number): number {
    const { keys, slots, shift } = this;
    const mask = -1 >>> shift;
    let slot = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> shift;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const found = (slots[slot] as number) - 1;
      if (keys[2 * found] === low && keys[2 * found + 1] === high) return found;
    }
    const added = this.size++;
    keys[2 * added] = low;
    keys[2 * added + 1] = high;
    slots[slot] = added + 1;
    if (2 * this.size > mask) this.grow();
    return added;
  }

  private resize(shift: number): void {
    this.shift = shift;
    const length = 1 << (32 - shift);
    if (length > this.slots.length) {
      this.slots = new Int32Array(length);
      this.keys = new Int32Array(length);
    } else this.slots.fill(0, 0, length);
  }

  private grow(): void {
    const { keys, size } = this;
    this.size = 0;
    this.resize(this.shift - 1);
    for (let key = 0; key < size; key++) this.numberOf(keys[2 * key] as number, keys[2 * key + 1] as number);
  }
}
