/** The most bytes that are kept from one use to the next. */
const MAX_KEPT = 1 << 25;

/** Hands out blank typed arrays from shared blocks, because allocating them costs more than filling them. */
export class Arena {
  private block = new ArrayBuffer(0);
  private used = 0;

  /** Takes back every array handed out so far. */
  reset(): void {
    if (this.block.byteLength > MAX_KEPT) this.block = new ArrayBuffer(0);
    else new Uint8Array(this.block, 0, this.used).fill(0);
    this.used = 0;
  }

  private claim(wanted: number): number {
    const bytes = (wanted + 7) & ~7;
    if (this.used + bytes > this.block.byteLength) {
      this.block = new ArrayBuffer(Math.max(bytes, 1 << 18, Math.min(4 * this.block.byteLength, MAX_KEPT)));
      this.used = 0;
    }
    this.used += bytes;
    return this.used - bytes;
  }

  integers(length: number): Int32Array {
    const offset = this.claim(4 * length);
    return new Int32Array(this.block, offset, length);
  }

  floats(length: number): Float64Array {
    const offset = this.claim(8 * length);
    return new Float64Array(this.block, offset, length);
  }
}

/** The same scratch array if it is long enough, or else a blank one with room to spare. */
export function atLeast(scratch: Int32Array, length: number): Int32Array {
  return length <= scratch.length ? scratch : new Int32Array(2 * length);
}
