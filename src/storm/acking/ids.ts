/**
 * Root and edge ids are random and 62 bits wide. Each is kept as two halves of 31 bits, `high` and `low`,
 * because a browser stores those without allocating, and the XOR of two of them is another.
 * Twenty bits of a root id are a serial number in disguise, which tells tables where to keep it.
 */
import { deriveSeed } from '../../kernel/random';
import type { Random } from '../../kernel/random';

const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

export function hex(high: number, low: number): string {
  const half = (bits: number): string =>
    BYTES[(bits >> 24) & 0x7f] + BYTES[(bits >> 16) & 0xff] + BYTES[(bits >> 8) & 0xff] + BYTES[bits & 0xff];
  return half(high) + half(low);
}

// Multiplying by one of these undoes multiplying by the other, in 32 bits.
const SCATTER = 0x9e3779b1;
const GATHER = 0x0e8b2f51;
const SERIAL_MASK = (1 << 20) - 1;

/** Draws the high halves of one spout executor's root ids. */
export class RootIds {
  private serial: number;

  /** Executors begin at different serial numbers, so that their trees do not crowd one part of an acker's table. */
  constructor(
    private readonly random: Random,
    firstTask: number,
  ) {
    this.serial = deriveSeed(0, firstTask) & SERIAL_MASK;
  }

  nextHigh(): number {
    this.serial = (this.serial + 1) & SERIAL_MASK;
    const scattered = Math.imul((this.random.int31() & ~SERIAL_MASK) | this.serial, SCATTER);
    return (scattered << 2) >> 1;
  }
}

/** A number whose low bits count up from one root of a spout to the next. */
export function serialOf(rootHigh: number): number {
  return Math.imul(rootHigh >> 1, GATHER);
}

/** For two roots that one spout executor drew fewer than half a million apart. */
export function wasDrawnBefore(rootHigh: number, otherHigh: number): boolean {
  return ((serialOf(otherHigh) - serialOf(rootHigh) - 1) & SERIAL_MASK) < SERIAL_MASK >> 1;
}

/** The lowest bit says whether the tree is traced, so the acker knows without being told. */
export function asTraced(rootHigh: number): number {
  return rootHigh | 1;
}

export function isTraced(rootHigh: number): boolean {
  return (rootHigh & 1) === 1;
}
