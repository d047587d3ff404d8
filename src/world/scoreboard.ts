/**
 * A record is written each time that a store key equal to its id is, and lost if it is committed but never written.
 * That only means something if the program uses ids as keys, so the scoreboard also judges whether it does.
 */
import { sumOf } from '../kernel/totals';
import type { Database } from './database';
import { IdMap } from './id-map';
import type { StoreKey } from './port';
import type { Score } from './views';

/** The records that share an id, and what has become of them. Each store has one bit in the last two. */
export interface Fate {
  lastIndex: number;
  records: number;
  committed: number;
  writtenTo: number;
  repeatedIn: number;
}

/** Counts of the records that have the same bits. */
type Tally = Map<number, { records: number; committed: number }>;

const EVERY_STORE = -1;

/** `7` and `'7'` are the same id. */
function canonical(key: StoreKey): StoreKey {
  return typeof key === 'string' && String(Number(key)) === key ? Number(key) : key;
}

function writesOf(id: StoreKey, { entries, hasTextKeys }: Database): number {
  const asText = hasTextKeys && typeof id === 'number' ? entries.get(String(id)) : undefined;
  return (entries.get(id)?.writes ?? 0) + (asText?.writes ?? 0);
}

function bitOf(store: number): number {
  return 1 << Math.min(store, 30);
}

function add(tally: Tally, bits: number, { records, committed }: Fate, sign: number): void {
  let counts = tally.get(bits);
  if (!counts) tally.set(bits, (counts = { records: 0, committed: 0 }));
  counts.records += sign * records;
  counts.committed += sign * committed;
}

function recordsIn(tally: Tally, stores: number): number {
  return sumOf([...tally], ([bits, { records }]) => (bits & stores ? records : 0));
}

export class Scoreboard {
  private readonly fates = new IdMap<Fate>();
  private readonly written: Tally = new Map();
  private readonly repeated: Tally = new Map();
  private committedRecords = 0;
  /** By store: the index of the latest record that it has. */
  private readonly furthest: number[] = [];

  constructor(private readonly stores: Database[]) {}

  sharesIdsWith(other: Scoreboard): boolean {
    const hasFirstOf = (one: Scoreboard, two: Scoreboard): boolean => one.fates.has(two.fates.keys()[0]);
    return hasFirstOf(this, other) || hasFirstOf(other, this);
  }

  /** Returns the record's fate, for `committed`. */
  produced(given: StoreKey, index: number): Fate {
    const id = canonical(given);
    const known = this.fates.get(id);
    const fate = known ?? { lastIndex: index, records: 0, committed: 0, writtenTo: 0, repeatedIn: 0 };
    if (known) this.tally(fate, -1);
    else this.fates.set(id, fate);
    fate.lastIndex = index;
    fate.records++;
    for (let store = 0; !known && store < this.stores.length; store++)
      for (let writes = Math.min(writesOf(id, this.stores[store]), 2); writes > 0; writes--)
        this.markWritten(fate, store);
    this.tally(fate, 1);
    return fate;
  }

  committed(fate: Fate): void {
    this.committedRecords++;
    this.tally(fate, -1);
    fate.committed++;
    this.tally(fate, 1);
  }

  wrote(key: StoreKey, store: number): void {
    const fate = this.fates.size === 0 ? undefined : this.fates.get(canonical(key));
    if (!fate) return;
    this.tally(fate, -1);
    this.markWritten(fate, store);
    this.tally(fate, 1);
  }

  /** A record that goes once to each of two stores is written once. */
  score(): Score {
    const all = this.stores.map((_, store) => store);
    const unwritten = this.missingFrom(EVERY_STORE);
    if (this.fates.size === 0) return { writtenOnce: 0, writtenMore: 0, unwritten, doubt: 'no-ids' };
    if (!this.areKeyedById(all)) return { writtenOnce: 0, writtenMore: 0, unwritten, doubt: 'other-keys' };
    const keyed = all.filter((store) => this.areKeyedById([store]));
    const writtenMore = recordsIn(
      this.repeated,
      keyed.reduce((bits, store) => bits | bitOf(store), 0),
    );
    return {
      writtenOnce: recordsIn(this.written, EVERY_STORE) - writtenMore,
      writtenMore,
      unwritten,
      doubt: null,
    };
  }

  private missingFrom(stores: number): number {
    return sumOf([...this.written], ([bits, { committed }]) => (bits & stores ? 0 : committed));
  }

  /**
   * Keys of another kind, such as the numbers of users or of windows, may equal a few ids by chance. Then most records
   * seem to be missing, and either their writes have gone to other keys, or only the earliest records match.
   */
  private areKeyedById(stores: number[]): boolean {
    const bits = stores.reduce((all, store) => all | bitOf(store), 0);
    const missing = this.missingFrom(bits);
    if (recordsIn(this.written, bits) === 0) return false;
    if (missing <= this.committedRecords / 4) return true;
    const otherWrites = sumOf(
      stores,
      (store) => this.stores[store].writes - recordsIn(this.written, bitOf(store)),
    );
    const furthest = Math.max(...stores.map((store) => this.furthest[store] ?? 0));
    return otherWrites < missing / 2 && furthest + 1 >= this.committedRecords / 4;
  }

  private markWritten(fate: Fate, store: number): void {
    fate.repeatedIn |= fate.writtenTo & bitOf(store);
    fate.writtenTo |= bitOf(store);
    this.furthest[store] = Math.max(this.furthest[store] ?? 0, fate.lastIndex);
  }

  private tally(fate: Fate, sign: number): void {
    add(this.written, fate.writtenTo, fate, sign);
    if (fate.repeatedIn !== 0) add(this.repeated, fate.repeatedIn, fate, sign);
  }
}
