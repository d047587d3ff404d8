import { isObject } from '../../../kernel/contents';
import { msg } from '../../../kernel/message';
import { ProgramError } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import type { StoreKey } from '../../../world/port';
import { Store } from '../../../world/store';
import { ReportedFailedException } from '../../api/exceptions';
import type { Value } from '../../api/tuple';
import { NonTransactionalMap, OpaqueMap, SnapshottableMap, TransactionalMap } from './maps';
import type { IBackingMap, MapState, StateFactory } from './state';

/** JSON, and as near to it as other values allow. Equal values give the same text, and no others do. */
function keyText(value: Value): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (!isObject(value)) return String(value);
  if (Array.isArray(value)) return `[${value.map(keyText)}]`;
  if (value instanceof Date) return `Date(${value.getTime()})`;
  if (value instanceof Map) return `Map(${[...value].map(keyText).sort()})`;
  if (value instanceof Set) return `Set(${[...value].map(keyText).sort()})`;
  const members = Object.entries(value).map(([name, one]) => `${keyText(name)}:${keyText(one)}`);
  return `{${members.sort()}}`;
}

function storeKey(key: Value[]): StoreKey {
  const [first] = key;
  // A string that begins with a bracket could be taken for the text of another key.
  const isPlain = typeof first === 'number' || (typeof first === 'string' && first[0] !== '[');
  return key.length === 1 && isPlain ? first : keyText(key);
}

function failBatch(error: Error): never {
  throw new ReportedFailedException(error.message, { cause: error });
}

/** Keeps a map state's values in a store, with one call to read a batch's keys and one to write them. */
export class StoreBackingMap<T = Value> implements IBackingMap<T> {
  /** A key of one string or number is the store's key. Any other is written as JSON. A call that fails, fails the batch. */
  constructor(private readonly store: Store) {
    if (store instanceof Store) return;
    throw new ProgramError(msg('This takes what store() returned, not {given}.', { given: preview(store) }));
  }

  multiGet(keys: Value[][]): Promise<(T | undefined)[]> {
    return this.store.getAll(keys.map(storeKey)).catch(failBatch);
  }

  multiPut(keys: Value[][], values: T[]): Promise<void> {
    return this.store.putAll(keys.map((key, place) => [storeKey(key), values[place]])).catch(failBatch);
  }
}

function factory(label: string, build: (backing: IBackingMap) => MapState, store: Store): StateFactory {
  const backing = new StoreBackingMap(store);
  return { label, makeState: () => new SnapshottableMap(build(backing), ['$GLOBAL$']) } as StateFactory;
}

/** States in a store, which outlive their workers. Give one to `persistentAggregate`. */
export const StoreMapState = {
  /** Stores `{ txid, curr, prev }`. It is exact with a transactional or an opaque spout. */
  opaque: (store: Store): StateFactory => factory('StoreMapState.opaque', OpaqueMap.build, store),
  /** Stores `{ txid, val }`. It is exact with a transactional spout. */
  transactional: (store: Store): StateFactory =>
    factory('StoreMapState.transactional', TransactionalMap.build, store),
  /** Stores the bare value. A batch that fails after its write is counted twice. */
  nonTransactional: (store: Store): StateFactory =>
    factory('StoreMapState.nonTransactional', NonTransactionalMap.build, store),
};
