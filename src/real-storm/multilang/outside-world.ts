/** Joins a program's topics and stores to the stand-ins in the exported project's `outside-world.cjs`. */
import type { Process } from '../../kernel/actor';
import { inEnglish } from '../../kernel/language';
import { problemOf } from '../../kernel/source';
import { connectToWorld } from '../../world/port';
import type { StoreKey, WorldRequest } from '../../world/port';
import { RunParams } from '../../world/run-params';
import type { Store } from '../../world/store';
import { Topic } from '../../world/topic';
import { asEvent } from './shell-process';

interface Records {
  produced(): number;
  record(index: number): unknown;
}

interface TopicStandIn extends Records {
  committed(group: string): unknown;
  commit(group: string, partition: number, offset: number): unknown;
}

interface StoreStandIn {
  get(key: StoreKey): unknown;
  putAll(pairs: [StoreKey, unknown][]): unknown;
  increment(key: StoreKey, by: number): unknown;
}

export interface OutsideWorld {
  topic(name: string, declared: Records & { partitions: number }): TopicStandIn;
  store(name: string, declared: { latencyMs(): number; errorRate: number }): StoreStandIn;
}

export function connectToOutside(process: Process, outside: OutsideWorld, seed: number): void {
  const topics = new Map<string, { topic: Topic; standIn: TopicStandIn }>();
  const stores = new Map<string, StoreStandIn>();
  const topicOf = (name: string): { topic: Topic; standIn: TopicStandIn } => topics.get(name) as never;

  async function serve(request: WorldRequest): Promise<unknown> {
    if (request.kind === 'join') return topicOf(request.topic).standIn.committed(request.group);
    if (request.kind === 'commit') {
      const { standIn } = topicOf(request.topic);
      return Promise.all(
        request.offsets.map(([partition, offset]) => standIn.commit(request.group, partition, offset)),
      );
    }
    // A program that uses DRPC or ZooKeeper is not exported.
    if (!('store' in request)) return;
    const store = stores.get(request.store) as StoreStandIn;
    if (request.kind === 'getAll') return Promise.all(request.keys.map((key) => store.get(key)));
    if (request.kind === 'put') return store.putAll(request.pairs);
    return request.kind === 'get' ? store.get(request.key) : store.increment(request.key, request.by);
  }

  function joinStore({ name, latencyMs: given, errorRate }: Store): void {
    const latencyMs = (): number => (typeof given === 'number' ? given : given(process.host.nowMs / 1000));
    stores.set(name, outside.store(name, { latencyMs, errorRate }));
  }

  function joinTopic(topic: Topic): void {
    const { name, partitions } = topic;
    const standIn = outside.topic(name, {
      partitions,
      produced: topic.produced.bind(topic),
      record: topic.record.bind(topic),
    });
    topics.set(name, { topic, standIn });
    Object.assign(topic, {
      produced: () => standIn.produced(),
      record: (index: number) => standIn.record(index),
    });
  }

  connectToWorld(process, {
    seed,
    params: new RunParams(),
    port: {
      arrivals: (name) => topicOf(name).topic.declaredArrivals,
      request: (request, onReply) =>
        void serve(request).then(
          (value) => asEvent(() => onReply?.({ value })),
          (error) => asEvent(() => onReply?.({ error: inEnglish(problemOf(error).message) })),
        ),
    },
    creator: {
      warn() {},
      create: (made: Topic | Store) => (made instanceof Topic ? joinTopic(made) : joinStore(made)),
    },
  });
}
