import { checkName, checkNumber, checkOptions } from '../kernel/arguments';
import { UnsendableValue } from '../kernel/codec/batch-writer';
import { copyValue } from '../kernel/codec/copy';
import { debugging } from '../kernel/debugging';
import { declare, evaluating } from '../kernel/evaluation';
import { ProgramPromise } from '../kernel/promises/promise';
import { checkArguments } from '../kernel/extra-arguments';
import { msg } from '../kernel/message';
import { callerLocation, problemOf, ProgramError } from '../kernel/source';
import { preview } from '../kernel/text';
import { Wait } from '../kernel/wait';
import { changed } from './param';
import { worldAccess } from './port';
import type { StoreKey, StoreRequest, WorldAccess } from './port';

export interface StoreOptions {
  /** How long each call takes. A function is called for each call, with the run's seconds. Default 0. */
  latencyMs?: number | ((seconds: number) => number);
  /** The share of calls that reject and have no effect, from 0 to 1. Default 0. */
  errorRate?: number;
  /** How many calls it serves at once; the rest queue. Default: no limit. */
  connections?: number;
}

/** A key-value database. It outlives workers, and keeps copies of what it is given. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a learner may read without naming a type
export class Store<V = any> {
  readonly name: string;
  /** @internal */ readonly latencyMs: Required<StoreOptions>['latencyMs'];
  /** @internal */ readonly errorRate: number;
  /** @internal */ readonly connections: number;
  /** @internal */ readonly location = callerLocation();
  /** Waits are totalled by these, and a name that is joined anew would be hashed anew. */
  readonly #callNames: Record<string, string> = {};

  /** @internal */
  constructor(name: string, options: StoreOptions) {
    this.name = checkName('store(name)', name);
    checkOptions('store', options, ['latencyMs', 'errorRate', 'connections']);
    const { latencyMs = 0, errorRate = 0, connections: own = Infinity } = options;
    const connections = changed('connections', name, own) ?? own;
    this.latencyMs =
      typeof latencyMs === 'function' ? latencyMs : checkNumber('latencyMs', latencyMs, { min: 0 });
    this.errorRate = checkNumber('errorRate', errorRate, { min: 0, max: 1 });
    this.connections =
      connections === Infinity
        ? connections
        : checkNumber('connections', connections, { min: 1, whole: true });
  }

  /** The value at a key, or undefined. */
  get(key: StoreKey): Promise<V | undefined> {
    checkArguments('get', arguments, 1);
    return this.call('get', { kind: 'get', store: this.name, key: this.checkKey(key) });
  }

  /** The values at many keys, in one call. */
  getAll(keys: readonly StoreKey[]): Promise<(V | undefined)[]> {
    checkArguments('getAll', arguments, 1);
    if (!Array.isArray(keys))
      throw new ProgramError(msg('getAll takes an array of keys, not {given}.', { given: preview(keys) }));
    return this.call('getAll', {
      kind: 'getAll',
      store: this.name,
      keys: keys.map((key) => this.checkKey(key)),
    });
  }

  put(key: StoreKey, value: V): Promise<void> {
    checkArguments('put', arguments, 2);
    return this.call('put', { kind: 'put', store: this.name, pairs: [this.copyPair([key, value])] });
  }

  /** Adds to the number at a key, which starts from 0, and gives the sum. */
  increment(key: StoreKey, by = 1): Promise<number> {
    checkArguments('increment', arguments, 2);
    if (!Number.isFinite(by))
      throw new ProgramError(msg('increment adds a number, not {given}.', { given: preview(by) }));
    return this.call('increment', { kind: 'increment', store: this.name, key: this.checkKey(key), by });
  }

  /** Writes many `[key, value]` pairs in one call. */
  putAll(pairs: Iterable<readonly [StoreKey, V] | readonly (StoreKey | V)[]>): Promise<void> {
    checkArguments('putAll', arguments, 1);
    if (typeof pairs?.[Symbol.iterator] !== 'function') this.refusePairs(pairs);
    const copies = Array.from(pairs, (pair) => this.copyPair(pair));
    return this.call('putAll', { kind: 'put', store: this.name, pairs: copies });
  }

  private call<T>(method: string, request: StoreRequest): Promise<T> {
    const { port, creator } = worldAccess();
    if (evaluating() && !creator) return new ProgramPromise(() => {});
    const wait = new Wait<T>((this.#callNames[method] ??= `${this.name}.${method}`));
    // The top level cannot await, so there it is no mistake not to.
    if (evaluating()) wait.mayBeLeft = true;
    if (request.kind === 'put' || request.kind === 'increment')
      debugging.listener?.happened({
        kind: 'write',
        store: this.name,
        pairs: request.kind === 'put' ? request.pairs : [[request.key, request.by]],
        adds: request.kind === 'increment',
      });
    port.request(request, (reply) => {
      if ('error' in reply) wait.reject(new ProgramError(reply.error));
      else wait.resolve(reply.value as T);
    });
    return wait;
  }

  private checkKey(key: unknown): StoreKey {
    if (typeof key === 'string' || typeof key === 'number') return key;
    throw new ProgramError(
      msg("A key of store ''{store}'' must be a string or a number, not {given}.", {
        store: this.name,
        given: preview(key),
      }),
    );
  }

  private refusePairs(given: unknown): never {
    throw new ProgramError(
      msg("putAll takes [key, value] pairs, as in [['a', 1], ['b', 2]], not {given}.", {
        given: preview(given),
      }),
    );
  }

  private copyPair(pair: unknown): [StoreKey, unknown] {
    if (!Array.isArray(pair) || pair.length !== 2) this.refusePairs(pair);
    try {
      return [this.checkKey(pair[0]), copyValue(pair[1])];
    } catch (error) {
      if (!(error instanceof UnsendableValue)) throw error;
      throw new ProgramError(
        msg("Store ''{store}'' cannot keep {key}: it holds {what}.", {
          store: this.name,
          key: preview(pair[0]),
          what: problemOf(error).message,
        }),
      );
    }
  }
}

const storesByProcess = new WeakMap<WorldAccess, Map<string, Store>>();

/** @internal Those that the running process has made, by name. */
export function declaredStores(): Map<string, Store> {
  const access = worldAccess();
  if (!storesByProcess.has(access)) storesByProcess.set(access, new Map());
  return storesByProcess.get(access)!;
}

/** Creates a database that outlives workers. Given only the name of one that exists, it returns that one. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- as for Store
export function store<V = any>(name: string, options?: StoreOptions): Store<V> {
  checkArguments('store', arguments, 2);
  const stores = declaredStores();
  const existing = stores.get(name);
  if (existing && options === undefined) return existing;
  if (existing) throw new ProgramError(msg("There is already a store named ''{name}''.", { name }));
  const created = new Store<V>(name, options === undefined ? {} : options);
  declare(created, 'store()');
  stores.set(name, created);
  worldAccess().creator?.create(created);
  return created;
}
