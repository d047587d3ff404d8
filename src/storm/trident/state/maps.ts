/**
 * Exactly-once, in three versions. A batch may be written and then fail, so a state can be given the same txid twice.
 * Since batches commit in order, a key's stored txid is enough to tell that from a new batch.
 */
import { isThenable } from '../../../kernel/actor';
import { msg } from '../../../kernel/message';
import type { Steps } from '../../../kernel/promises/async-function';
import { ProgramError } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import type { MaybeAsync } from '../../api/components';
import type { Value } from '../../api/tuple';
import { checkOperation } from '../api/arguments';
import type { MapKind } from '../events';
import { GroupMap } from '../keys';
import { andThen, awaited, promptly } from '../../api/waiting';
import type { Awaitable } from '../../api/waiting';
import { OpaqueValue, TransactionalValue } from './state';
import type { IBackingMap, MapState, Snapshottable, ValueUpdater } from './state';
import { WriteReport } from './write-report';

type Updater<T> = ValueUpdater<T> | ValueUpdater<T>['update'];

function apply<T>(updater: Updater<T>, stored: T | null): Awaitable<T> {
  return typeof updater === 'function' ? updater(stored) : updater.update(stored);
}

abstract class BackedMap<T, Stored> implements MapState<T> {
  protected txid: number | null = null;
  /** What this attempt has written. Unlike what an earlier attempt wrote, it may be built on. */
  private written = new GroupMap<Stored>();
  /** Writes that are yet to be entered there. As a rule nothing reads after the write, and they never are. */
  private unlisted: [keys: Value[][], values: Stored[]][] = [];

  /** @internal */
  constructor(
    private readonly kind: MapKind,
    private readonly backing: IBackingMap<Stored>,
  ) {
    checkOperation('build', backing, ['multiGet', 'multiPut']);
  }

  /** `isReplay` says that an earlier attempt at this batch wrote it. */
  protected abstract read(stored: Stored, isReplay: boolean): T | null;

  /** What is to be stored, or `stored` itself if the key is to be left alone. */
  protected abstract updated(
    stored: Stored | null,
    updater: Updater<T>,
    isReplay: boolean,
  ): Awaitable<Stored>;

  beginCommit(txid: number | null): void {
    this.txid = txid;
    this.written = new GroupMap();
    this.unlisted = [];
  }

  commit(): void {
    this.beginCommit(null);
  }

  multiGet(keys: Value[][]): Awaitable<(T | null)[]> {
    return andThen(this.fetch(keys), (all) =>
      all.map((stored, place) =>
        stored === null ? null : this.read(stored, this.isReplay(keys[place], stored)),
      ),
    );
  }

  multiUpdate(keys: Value[][], updaters: Updater<T>[]): Awaitable<T[]> {
    return promptly(this.update(keys, updaters));
  }

  multiPut(keys: Value[][], values: T[]): MaybeAsync {
    return this.multiUpdate(
      keys,
      Array.from(values, (value) => () => value),
    );
  }

  protected put(keys: Value[][], values: Stored[]): MaybeAsync {
    return andThen(this.backing.multiPut(keys, values), () => {
      if (this.kind !== 'non-transactional') this.unlisted.push([[...keys], [...values]]);
    });
  }

  private *update(keys: Value[][], updaters: Updater<T>[]): Steps<T[]> {
    const before = yield* awaited(this.fetch(keys));
    const report = new WriteReport(this.kind, this.txid, keys, before);
    const [changedKeys, changed, after]: [Value[][], Stored[], Stored[]] = [[], [], []];
    for (let place = 0; place < keys.length; place++) {
      const isReplay = this.isReplay(keys[place], before[place]);
      if (isReplay) report.beforeReplay(keys[place], before[place]);
      const updated = this.updated(before[place], updaters[place], isReplay);
      after.push((isThenable(updated) ? yield updated : updated) as Stored);
      if (isReplay) report.afterReplay();
      if (isReplay && after[place] === before[place]) continue;
      changedKeys.push(keys[place]);
      changed.push(after[place]);
    }
    const results = after.map((stored) => this.read(stored, false) as T);
    report.begin(after);
    if (changed.length > 0) yield* awaited(this.put(changedKeys, changed));
    report.end();
    return results;
  }

  private fetch(keys: Value[][]): Awaitable<(Stored | null)[]> {
    return andThen(this.backing.multiGet(keys), (values) => {
      for (const [written, stored] of this.unlisted.splice(0))
        written.forEach((key, place) => this.written.set(key, stored[place]));
      if (values?.length === keys.length)
        return keys.map((key, place) => this.written.get(key) ?? this.checked(values[place] ?? null));
      throw new ProgramError(
        msg(
          'multiGet must return one value for each of its {count, plural, one {# key} other {# keys}}, not {given}.',
          {
            count: keys.length,
            given: preview(values),
          },
        ),
      );
    });
  }

  private checked(stored: Stored | null): Stored | null {
    if (stored === null || this.kind === 'non-transactional') return stored;
    if (typeof stored === 'object' && (this.kind === 'opaque' ? 'curr' : 'val') in stored) return stored;
    throw new ProgramError(
      msg('This state stores each value with a txid, as in {example}, but its backing map gave {given}.', {
        example: this.kind === 'opaque' ? '{ txid: 2, curr: 5, prev: 3 }' : '{ txid: 2, val: 5 }',
        given: preview(stored),
      }),
    );
  }

  private isReplay(key: Value[], stored: Stored | null): boolean {
    if (this.txid === null || this.kind === 'non-transactional') return false;
    return (stored as { txid: number } | null)?.txid === this.txid && this.written.get(key) === undefined;
  }
}

/** Stores bare values. It cannot tell a replay, so a batch that fails after its write is counted twice. */
export class NonTransactionalMap<T = Value> extends BackedMap<T, T> {
  static build<T>(backing: IBackingMap<T>): MapState<T> {
    return new NonTransactionalMap('non-transactional', backing);
  }

  override multiPut(keys: Value[][], values: T[]): MaybeAsync {
    return this.put(keys, values);
  }

  protected read(stored: T): T {
    return stored;
  }

  protected updated(stored: T | null, updater: Updater<T>): Awaitable<T> {
    return apply(updater, stored);
  }
}

/** Stores each value with its txid, and skips a batch that it has already written. The spout must replay the same tuples. */
export class TransactionalMap<T = Value> extends BackedMap<T, TransactionalValue<T>> {
  static build<T>(backing: IBackingMap<TransactionalValue<T>>): MapState<T> {
    return new TransactionalMap('transactional', backing);
  }

  override multiPut(keys: Value[][], values: T[]): MaybeAsync {
    return this.put(
      keys,
      Array.from(values, (value) => new TransactionalValue(this.txid, value)),
    );
  }

  protected read(stored: TransactionalValue<T>): T {
    return stored.val;
  }

  protected updated(
    stored: TransactionalValue<T> | null,
    updater: Updater<T>,
    isReplay: boolean,
  ): Awaitable<TransactionalValue<T>> {
    if (stored && isReplay) return stored;
    return andThen(apply(updater, stored?.val ?? null), (val) => new TransactionalValue(this.txid, val));
  }
}

/** Also stores the value from before the batch, and starts again from that in a replay. So the replay may have other tuples. */
export class OpaqueMap<T = Value> extends BackedMap<T, OpaqueValue<T>> {
  static build<T>(backing: IBackingMap<OpaqueValue<T>>): MapState<T> {
    return new OpaqueMap('opaque', backing);
  }

  protected read(stored: OpaqueValue<T>, isReplay: boolean): T | null {
    if ((stored.txid ?? 0) <= (this.txid ?? Infinity)) return isReplay ? stored.prev : stored.curr;
    throw new ProgramError(
      msg(
        "The current batch, {txid}, is behind the state's batch, which wrote {stored}. Give each stream a state of its own.",
        {
          txid: this.txid as number,
          stored: preview(stored),
        },
      ),
    );
  }

  protected updated(
    stored: OpaqueValue<T> | null,
    updater: Updater<T>,
    isReplay: boolean,
  ): Awaitable<OpaqueValue<T>> {
    const isSameBatch = this.txid !== null && stored?.txid === this.txid;
    const prev = isSameBatch ? stored.prev : stored?.curr;
    return andThen(
      apply(updater, stored && this.read(stored, isReplay)),
      (curr) => new OpaqueValue(this.txid, curr, prev),
    );
  }
}

/** Lets a map state also serve an aggregate that has no `groupBy`, whose one value it keeps under `key`. */
export class SnapshottableMap<T = Value> implements MapState<T>, Snapshottable<T> {
  constructor(
    private readonly map: MapState<T>,
    private readonly key: Value[],
  ) {}

  beginCommit(txid: number | null): MaybeAsync {
    return this.map.beginCommit?.(txid);
  }

  commit(txid: number | null): MaybeAsync {
    return this.map.commit?.(txid);
  }

  multiGet(keys: Value[][]): Awaitable<(T | null)[]> {
    return this.map.multiGet(keys);
  }

  multiUpdate(keys: Value[][], updaters: Updater<T>[]): Awaitable<T[]> {
    return this.map.multiUpdate(keys, updaters);
  }

  multiPut(keys: Value[][], values: T[]): MaybeAsync {
    return this.map.multiPut(keys, values);
  }

  get(): Awaitable<T | null> {
    return andThen(this.multiGet([this.key]), ([value]) => value);
  }

  update(updater: Updater<T>): Awaitable<T> {
    return andThen(this.multiUpdate([this.key], [updater]), ([value]) => value);
  }

  set(value: T): MaybeAsync {
    return this.multiPut([this.key], [value]);
  }
}
