import type { StoreKey } from './port';

const MOST_IN_ARRAY = 1 << 22;

function isSerial(key: StoreKey): key is number {
  return typeof key === 'number' && (key & (MOST_IN_ARRAY - 1)) === key;
}

/**
 * A map for ids and store keys, from which nothing is removed. Ids are often 0, 1, 2 and so on. A `Map` would
 * scatter those over memory, so they lie in an array, where each is next to the one that was last used.
 */
export class IdMap<Value extends object> implements Iterable<[StoreKey, Value]> {
  private readonly order: StoreKey[] = [];
  private readonly bySerial: Value[] = [];
  private readonly others = new Map<StoreKey, Value>();

  get size(): number {
    return this.order.length;
  }

  /** In the order in which they first came. */
  keys(): readonly StoreKey[] {
    return this.order;
  }

  values(): Value[] {
    return this.order.map((key) => this.get(key)!);
  }

  has(key: StoreKey): boolean {
    return this.get(key) !== undefined;
  }

  get(key: StoreKey): Value | undefined {
    return isSerial(key) ? this.bySerial[key] : this.others.get(key);
  }

  set(key: StoreKey, value: Value): void {
    // As in a `Map`, -0 is the key 0.
    if (!this.has(key)) this.order.push(key === 0 ? 0 : key);
    if (isSerial(key)) this.bySerial[key] = value;
    else this.others.set(key, value);
  }

  *[Symbol.iterator](): Iterator<[StoreKey, Value]> {
    for (const key of this.order) yield [key, this.get(key)!];
  }
}
