import { stringHash } from './java-hash';

/** Scrambles an int32 so that near inputs give unrelated outputs. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A seed of its own for each named use, so that one use drawing more does not shift another. */
export function deriveSeed(seed: number, use: string | number): number {
  return scramble(scramble(seed | 0) + (typeof use === 'string' ? stringHash(use) : use) + 0x9e3779b9);
}

const DRAWN = 4;

/** The sfc32 generator: integer arithmetic only, so a seed means the same in every runtime. */
export class Random {
  // Four words of state and the latest draw. A whole int32 would be boxed in a field, or when returned.
  private readonly state = new Int32Array(5);

  constructor(seed: number) {
    this.reseed(seed);
  }

  reseed(seed: number): void {
    for (let word = 0; word < 4; word++) this.state[word] = deriveSeed(seed, word);
  }

  /** It changes with each draw. */
  get position(): number {
    return this.state[3];
  }

  int32(): number {
    this.step();
    return this.state[DRAWN];
  }

  /** 31 signed bits: the widest integer that a browser stores in a field without allocating. */
  int31(): number {
    this.step();
    return this.state[DRAWN] >> 1;
  }

  /** In [0, 1). */
  fraction(): number {
    this.step();
    return (this.state[DRAWN] >>> 0) / 0x1_0000_0000;
  }

  /** A whole number in [0, bound). */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }

  private step(): void {
    const { state } = this;
    const b = state[1];
    const c = state[2];
    const drawn = (state[DRAWN] = (state[0] + b + state[3]++) | 0);
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + drawn;
  }
}

/** Every evaluation of a program's top level draws the same numbers. */
export function topLevelRandom(seed: number): Random {
  // eslint-disable-next-line teacup/no-loose-text -- a label that every stored seed depends on
  return new Random(deriveSeed(seed, 'top level'));
}
