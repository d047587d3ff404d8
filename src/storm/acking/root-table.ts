import { serialOf } from './ids';

const SMALLEST = 64;
const CLOSE_BUCKETS = 64;
/** Trees that end out of order leave stragglers behind. With this many buckets for each, few have to share one. */
const SPREAD = 4;

/** An entry of a `RootTable`. */
export interface Rooted {
  rootHigh: number;
  readonly rootLow: number;
  sameBucket: this | null;
  /** How many rotations its map had made when it was added. */
  generation: number;
}

/** A hash table by root id, tuned for millions of trees a second. Nothing in it is particular to Storm. */
export class RootTable<Entry extends Rooted> {
  size = 0;
  /** V8 leaves out a read whose value is not used. */
  private readAheadBits = 0;
  private buckets = new Array<Entry | null>(SMALLEST).fill(null);

  get(rootHigh: number, rootLow: number): Entry | null {
    let entry = this.buckets[this.bucketOf(rootHigh)];
    while (entry && (entry.rootLow !== rootLow || entry.rootHigh !== rootHigh)) entry = entry.sameBucket;
    return entry;
  }

  remove(entry: Entry): void {
    const bucket = this.bucketOf(entry.rootHigh);
    let before = this.buckets[bucket] as Entry;
    if (before === entry) {
      this.buckets[bucket] = entry.sameBucket;
    } else {
      while (before.sameBucket !== entry) before = before.sameBucket as Entry;
      before.sameBucket = entry.sameBucket;
    }
    this.size--;
  }

  forEach(visit: (entry: Entry) => void): void {
    for (const first of this.buckets) for (let entry = first; entry; entry = entry.sameBucket) visit(entry);
  }

  entries(): Entry[] {
    const entries: Entry[] = [];
    this.forEach((entry) => entries.push(entry));
    return entries;
  }

  keepsClose(rootHigh: number, otherHigh: number): boolean {
    return Math.abs(this.bucketOf(rootHigh) - this.bucketOf(otherHigh)) < CLOSE_BUCKETS;
  }

  /** Readies the table for these lookups. It reads their buckets and then their entries, in loops so short that the reads overlap. */
  readAhead(rootHighs: Int32Array): void {
    if (this.buckets.length < SPREAD * this.size) this.replaceAll(this.entries(), SPREAD);
    const { buckets } = this;
    const { length } = rootHighs;
    let bits = 0;
    for (let i = 0; i < length; i++) bits += +(buckets[this.bucketOf(rootHighs[i])] === null);
    for (let i = 0; i < length; i++) bits ^= buckets[this.bucketOf(rootHighs[i])]?.rootLow ?? 0;
    this.readAheadBits ^= bits & 1;
  }

  protected insert(entry: Entry): void {
    if (this.size >= this.buckets.length) this.replaceAll(this.entries());
    this.size++;
    this.link(entry);
  }

  protected replaceAll(entries: Entry[], bucketsForEach = 2): void {
    let length = SMALLEST;
    while (length < bucketsForEach * entries.length) length *= 2;
    this.buckets = new Array<Entry | null>(length).fill(null);
    this.size = entries.length;
    for (const entry of entries) this.link(entry);
  }

  /** Trees mostly end in the order in which they began, so this walks the buckets in order, as caches like. */
  private bucketOf(rootHigh: number): number {
    return serialOf(rootHigh) & (this.buckets.length - 1);
  }

  private link(entry: Entry): void {
    const bucket = this.bucketOf(entry.rootHigh);
    entry.sameBucket = this.buckets[bucket];
    this.buckets[bucket] = entry;
  }
}
