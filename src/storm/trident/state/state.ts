/** What a state is to Trident. Any of these methods may be async, as those of a state on a store are. */
import { PLAIN_DATA } from '../../../kernel/codec/layout';
import { showAs } from '../../../kernel/inspect/holder';
import { msg } from '../../../kernel/message';
import { ProgramError } from '../../../kernel/source';
import type { MaybeAsync } from '../../api/components';
import type { Config } from '../../api/config';
import type { TopologyContext } from '../../api/context';
import type { Value } from '../../api/tuple';
import type { Awaitable } from '../../api/waiting';

/** One task's share of a state. `txid` numbers the batch, and is the same in a replay. It is null in a DRPC stream. */
export interface State {
  /** Called before a batch is written. */
  beginCommit?(txid: number | null): MaybeAsync;
  /** Called after it. */
  commit?(txid: number | null): MaybeAsync;
}

export interface StateFactory {
  /** Called once in each task. `partition` is that task's place among `partitions`, from 0. */
  makeState(conf: Config, metrics: TopologyContext, partition: number, partitions: number): Awaitable<object>;
}

export interface ValueUpdater<T = Value> {
  /** The value that replaces the stored one, which is null for a new key. */
  update(stored: T | null): Awaitable<T>;
}

/** A key is an array, with a value for each field of the `groupBy`. */
export interface ReadOnlyMapState<T = Value> extends State {
  /** The value of each key, or null where there is none. */
  multiGet(keys: Value[][]): Awaitable<(T | null)[]>;
}

export interface MapState<T = Value> extends ReadOnlyMapState<T> {
  /** Replaces each key's value with what its updater makes of it, and gives the new values. */
  multiUpdate(keys: Value[][], updaters: (ValueUpdater<T> | ValueUpdater<T>['update'])[]): Awaitable<T[]>;
  multiPut(keys: Value[][], values: T[]): MaybeAsync;
}

/** A state with a single value. */
export interface Snapshottable<T = Value> extends State {
  get(): Awaitable<T | null>;
  update(updater: ValueUpdater<T> | ValueUpdater<T>['update']): Awaitable<T>;
  set(value: T): MaybeAsync;
}

/** Where a map state keeps its values, such as a database. It need know nothing of batches. */
export interface IBackingMap<T = Value> {
  /** The value of each key, or null where there is none. */
  multiGet(keys: Value[][]): Awaitable<(T | null | undefined)[]>;
  multiPut(keys: Value[][], values: T[]): MaybeAsync;
}

/** A state that is only ever queried. */
export class ReadOnlyState implements State {
  beginCommit(): void {
    throw new ProgramError(msg('This state is read-only, and does not support updates.'));
  }
}

/** What a `TransactionalMap` stores: a value, and the batch that last changed it. A store keeps it as a plain object. */
export class TransactionalValue<T = Value> {
  constructor(
    readonly txid: number | null,
    readonly val: T,
  ) {}

  getTxid(): number | null {
    return this.txid;
  }

  getVal(): T {
    return this.val;
  }
}

/** What an `OpaqueMap` stores: a value, the batch that last changed it, and what it was before that batch. */
export class OpaqueValue<T = Value> {
  constructor(
    readonly txid: number | null,
    readonly curr: T,
    readonly prev: T | null = null,
  ) {}

  getCurrTxid(): number | null {
    return this.txid;
  }

  getCurr(): T {
    return this.curr;
  }

  getPrev(): T | null {
    return this.prev;
  }
}

for (const { prototype } of [TransactionalValue, OpaqueValue])
  Object.assign(prototype, { [PLAIN_DATA]: true });

showAs(OpaqueValue, (value) => ({ ...value }));
showAs(TransactionalValue, (value) => ({ ...value }));
