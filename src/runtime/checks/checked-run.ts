import type { BatchRow } from '../../insight/spark/batch-views';
import type { BoltRow, SpoutRow, TopologyPage } from '../../insight/statistics/topology-page';
import { copyValue } from '../../kernel/codec/copy';
import { msg, quotedNames } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import type { StoreKey } from '../../world/port';
import type { Store } from '../../world/store';
import type { Topic } from '../../world/topic';
import type { TopicView } from '../../world/views';
import type { World } from '../../world/world';
import type { EngineRun } from '../coordinator/engine-run';

/** What a store holds at this moment. Reading it takes no time, and needs no `await`. */
export interface StoreContents<V> extends Iterable<[StoreKey, V]> {
  /** How many keys it has, and how many writes it has taken. */
  readonly size: number;
  readonly writes: number;
  get(key: StoreKey): V | undefined;
  has(key: StoreKey): boolean;
  keys(): StoreKey[];
  values(): V[];
  entries(): [StoreKey, V][];
}

export type TopicCounts = Pick<
  TopicView,
  'name' | 'produced' | 'committed' | 'lag' | 'writtenOnce' | 'writtenMore' | 'lost'
>;

/** What a check can read. Nothing that it does here changes the run. */
export interface CheckedRun {
  /** Since the submit. */
  readonly seconds: number;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- as for Store
  store<V = any>(store: Store<V> | string): StoreContents<V>;
  topic<T>(topic: Topic<T> | string): TopicCounts;
  /** Storm UI's all-time row. Its counts start again when a worker does. */
  spout(id: string): SpoutRow;
  bolt(id: string): BoltRow;
  /** Storm UI's whole topology page. */
  readonly topology: TopologyPage;
  /** A Spark job's batches so far. */
  readonly batches: BatchRow[];
}

function nameOf(given: { name: string } | string): string {
  return typeof given === 'string' ? given : given?.name;
}

function contentsOf<V>(world: World, name: string): StoreContents<V> {
  const { entries, writes } = world.store(name);
  const get = (key: StoreKey): V => copyValue(entries.get(key)?.value) as V;
  const pairs = (): [StoreKey, V][] => entries.keys().map((key) => [key, get(key)]);
  return {
    size: entries.size,
    writes,
    get,
    has: (key) => entries.has(key),
    keys: () => [...entries.keys()],
    values: () => entries.keys().map(get),
    entries: pairs,
    [Symbol.iterator]: () => pairs().values(),
  };
}

/** @internal It works out only what is asked for. */
export function checkedRun(world: World, engine: EngineRun, timeMs: number): CheckedRun {
  let report: ReturnType<EngineRun['report']> | undefined;
  const reported = (): NonNullable<typeof report> => (report ??= engine.report(false));
  const page = (): TopologyPage => {
    const { topology } = reported();
    if (topology) return topology;
    throw new ProgramError(msg('A Spark job has no spouts or bolts. Read run.batches instead.'));
  };
  const row = <Row>(id: string, rows: Row[], idOf: (row: Row) => string): Row => {
    const found = rows.find((one) => idOf(one) === id);
    if (found) return found;
    throw new ProgramError(
      msg("Storm UI has no row for ''{id}'' in that table. It has {known}.", {
        id: String(id),
        known: quotedNames(rows.map(idOf)),
      }),
    );
  };
  return {
    seconds: timeMs / 1000,
    store: (store) => contentsOf(world, nameOf(store)),
    topic: (topic) => world.topic(nameOf(topic)).view(),
    spout: (id) => row(id, page().spouts, ({ spoutId }) => spoutId),
    bolt: (id) => row(id, page().bolts, ({ boltId }) => boltId),
    get topology() {
      return { ...page(), configuration: { ...page().configuration } };
    },
    get batches() {
      return reported().batches;
    },
  };
}
