/** Hands out typed arrays from shared blocks, because allocating many small ones costs more than filling them. */
export class Arena {
  private block = new ArrayBuffer(0);
  private used = 0;

  private claim(bytes: number): number {
    if (this.used + bytes > this.block.byteLength) {
      this.block = new ArrayBuffer(Math.max(bytes, 1 << 15));
      this.used = 0;
    }
    const offset = this.used;
    this.used += (bytes + 7) & ~7;
    return offset;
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
