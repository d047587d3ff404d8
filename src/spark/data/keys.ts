import { floorMod, javaHash } from '../../kernel/java-hash';
import { KeyMap } from '../../kernel/key-map';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import type { Operation } from './work';

export type Pair<V = unknown> = [key: unknown, value: V];

/** Spark's HashPartitioner. */
export function partitionOf(key: unknown, partitions: number): number {
  return floorMod(javaHash(key), partitions);
}

export function pairOf(item: unknown, { name, location }: Operation): Pair {
  if (Array.isArray(item) && item.length === 2) return item as Pair;
  throw new ProgramError(
    msg('{name} needs pairs, [key, value], but was given {given}.', { name, given: preview(item) }),
    location,
  );
}

/** One pair for each key, where keys with equal contents are the same key, as in Java. */
export class KeyTable<V> {
  /** In the order in which their keys first came. */
  readonly pairs: Pair<V>[] = [];
  private readonly byKey = new KeyMap<unknown, Pair<V>>();

  find(key: unknown): Pair<V> | undefined {
    return this.byKey.get(key);
  }

  /** Adds a key that `find` did not find. */
  add(key: unknown, value: V): Pair<V> {
    const pair: Pair<V> = [key, value];
    this.pairs.push(pair);
    this.byKey.set(key, pair);
    return pair;
  }
}
