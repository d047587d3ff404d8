import type { StoreKey } from './port';

const MOST_IN_ARRAY = 1 << 22;

function isSerial(key: StoreKey): key is number {
  return typeof key === 'number' && (key & (MOST_IN_ARRAY - 1)) === key;
}

/**
 * A map for ids and store keys, from which nothing is removed. Ids are often 0, 1, 2 and so on. A `Map` would
 * scatter those over memory, so they lie in an array, where each is next to the one that was last used.
 */
export class IdMap<Value> implements Iterable<[StoreKey, Value]> {
  // These two are in the order in which the keys first came, and the other two say where each key is in them.
  private readonly keyList: StoreKey[] = [];
  private readonly valueList: Value[] = [];
  private readonly bySerial: number[] = [];
  private readonly others = new Map<StoreKey, number>();

  get size(): number {
    return this.keyList.length;
  }

  keys(): readonly StoreKey[] {
    return this.keyList;
  }

  values(): readonly Value[] {
    return this.valueList;
  }

  has(key: StoreKey): boolean {
    return this.placeOf(key) !== undefined;
  }

  get(key: StoreKey): Value | undefined {
    const place = this.placeOf(key);
    return place === undefined ? undefined : this.valueList[place];
  }

  set(key: StoreKey, value: Value): void {
    this.valueList[this.placeOf(key) ?? this.add(key)] = value;
  }

  /** It is not a generator, which would be slower over a million keys. */
  [Symbol.iterator](): Iterator<[StoreKey, Value]> {
    const { keyList, valueList } = this;
    let place = 0;
    return {
      next: () =>
        place < keyList.length
          ? { done: false, value: [keyList[place], valueList[place++]] }
          : { done: true, value: undefined },
    };
  }

  private placeOf(key: StoreKey): number | undefined {
    return isSerial(key) ? this.bySerial[key] : this.others.get(key);
  }

  private add(key: StoreKey): number {
    // As in a `Map`, -0 is the key 0.
    const place = this.keyList.push(key === 0 ? 0 : key) - 1;
    if (isSerial(key)) this.bySerial[key] = place;
    else this.others.set(key, place);
    return place;
  }
}
