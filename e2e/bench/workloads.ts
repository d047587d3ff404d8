/** The programs that are timed. Each logs a running count, so a rate is read from the app's own Log. */
import { stringify } from 'yaml';

export const SENTENCES = [
  'the cow jumped over the moon and ran far away',
  'an apple a day keeps the doctor away they say',
  'four score and seven years ago our fathers brought forth',
  'snow white and the seven dwarfs lived in a cottage',
  'i am at two with nature said the old man',
];

const WORDS_PER_SENTENCE = 10;

/**
 * The source of an expression: 4,096 different strings of this length. They are flat, as parsed input is. `padStart`
 * alone gives ropes, which the yardstick's first `postMessage` flattens and the hop would walk each time.
 */
export function differentStrings(length: number, filler = 'x'): string {
  return `Array.from({ length: 4096 }, (_, i) => [...String(i).padStart(${length}, '${filler}')].join(''))`;
}

interface Shape {
  /** Source of the array of values that the spout cycles through. */
  values: string;
  /** Source that declares classes and adds bolts to `builder`. The last bolt counts in `counted`. */
  bolts: string;
  /** Max spout pending. With it, there is one acker, and the spout's acks are what is counted. */
  pending?: number;
  workers?: number;
  /** Arrivals at the last bolt for each emit of the spout. */
  fanOut?: number;
  /** Source of the class `Source`, in place of the usual one. */
  spout?: string;
  /** Source that sets more in `conf`. */
  settings?: string;
}

function cyclingSpout(tracked: boolean): string {
  return `class Source extends BaseRichSpout {
  next = 0;
  declareOutputFields(declarer) { declarer.declare(['value']); }
  nextTuple() {
    if (++this.next === VALUES.length) this.next = 0;
    this.collector.emit([VALUES[this.next]]${tracked ? ', this.next' : ''});
  }
  ${tracked ? 'ack() { acked++; }' : ''}
}`;
}

function program({ values, bolts, pending, workers = 1, fanOut = 1, spout, settings = '' }: Shape): string {
  return `import { BaseBasicBolt, BaseRichBolt, BaseRichSpout, BaseWindowedBolt, Config, Count, StormSubmitter, TopologyBuilder } from 'storm';
const VALUES = ${values};
let counted = 0;
let acked = 0;
let worker = 0;
setInterval(() => {
  const count = ${pending ? 'acked' : `counted / ${fanOut}`};
  worker ||= Math.ceil(Math.random() * 1e9);
  if (count > 0) console.log('count', count, 'at', performance.now(), 'in', worker);
}, 500);

${spout ?? cyclingSpout(pending !== undefined)}
class Sink extends BaseRichBolt {
  execute(tuple) { counted++; this.collector.ack(tuple); }
}
const builder = new TopologyBuilder();
builder.setSpout('source', () => new Source());
${bolts}
const conf = new Config();
conf.setNumWorkers(${workers});
conf.setNumAckers(${pending ? 1 : 0});
${pending ? `conf.setMaxSpoutPending(${pending});` : ''}
${settings}
StormSubmitter.submitTopology('benchmark', conf, builder.createTopology());
`;
}

const ONE_SINK = `builder.setBolt('sink', () => new Sink()).shuffleGrouping('source');`;

export function nullTopology(pending?: number): string {
  return program({ values: `['a constant string']`, bolts: ONE_SINK, pending });
}

export function wordCount(pending?: number): string {
  const bolts = `class Split extends BaseBasicBolt {
  declareOutputFields(declarer) { declarer.declare(['word']); }
  execute(tuple, collector) { for (const word of tuple.getString(0).split(' ')) collector.emit([word]); }
}
class Counter extends BaseBasicBolt {
  counts = new Map();
  declareOutputFields(declarer) { declarer.declare(['word', 'count']); }
  execute(tuple, collector) {
    const word = tuple.getString(0);
    const count = (this.counts.get(word) ?? 0) + 1;
    this.counts.set(word, count);
    collector.emit([word, count]);
    counted++;
  }
}
builder.setBolt('split', () => new Split(), 2).shuffleGrouping('source');
builder.setBolt('count', () => new Counter(), 2).fieldsGrouping('split', ['word']);`;
  return program({ values: JSON.stringify(SENTENCES), bolts, pending, fanOut: WORDS_PER_SENTENCE });
}

export function hop(values: string, workers = 2): string {
  return program({ values, bolts: ONE_SINK, workers });
}

/** `call` is the grouping, such as `fieldsGrouping('source', ['value'])`. */
export function grouped(call: string, tasks: number, options: Partial<Shape> = {}): string {
  const bolts = `builder.setBolt('sink', () => new Sink(), ${tasks}).${call};`;
  return program({ values: differentStrings(10), bolts, ...options });
}

/** The spout, then `relays` bolts in a row, then the sink. Every tuple executed counts. */
export function chain(relays: number, workers = 1): string {
  const bolts = `class Relay extends BaseBasicBolt {
  declareOutputFields(declarer) { declarer.declare(['value']); }
  execute(tuple, collector) { counted++; collector.emit(tuple.getValues()); }
}
let last = 'source';
for (let n = 0; n < ${relays}; n++) {
  builder.setBolt('relay-' + n, () => new Relay()).shuffleGrouping(last);
  last = 'relay-' + n;
}
builder.setBolt('sink', () => new Sink()).shuffleGrouping(last);`;
  return program({ values: differentStrings(10), bolts, workers });
}

/** The sink keeps nearly `trees` tuples unacked, so that so many are always pending. */
export function holding(trees: number, order: 'oldest first' | 'any' = 'oldest first'): string {
  const bolts = `class Holder extends BaseRichBolt {
  held = [];
  next = 0;
  execute(tuple) {
    const place = ${order === 'any' ? `this.held.length < ${trees} ? this.next : Math.floor(Math.random() * ${trees})` : 'this.next'};
    if (this.held[place]) this.collector.ack(this.held[place]);
    this.held[place] = tuple;
    if (++this.next === ${trees}) this.next = 0;
  }
}
builder.setBolt('sink', () => new Holder()).shuffleGrouping('source');`;
  return program({ values: differentStrings(10), bolts, pending: trees + 1000 });
}

export function asyncBolt(tasks: number): string {
  const bolts = `class Later extends BaseBasicBolt { async execute() { counted++; } }
builder.setBolt('sink', () => new Later(), ${tasks}).shuffleGrouping('source');`;
  return program({ values: differentStrings(10), bolts });
}

/** A window of this many tuples, which slides by half its length. */
export function windowed(length: number): string {
  const bolts = `class Sum extends BaseWindowedBolt { execute(window) { counted += window.getNew().length; } }
builder.setBolt('sink', () => new Sum().withWindow(Count.of(${length}), Count.of(${length / 2}))).shuffleGrouping('source');`;
  return program({ values: differentStrings(10), bolts });
}

/** The source of a spout that emits the numbers below `keys`, over and over, with message ids. */
function keysSpout(keys: number): string {
  return `class Source extends BaseRichSpout {
  next = 0;
  declareOutputFields(declarer) { declarer.declare(['value']); }
  nextTuple() { this.collector.emit([this.next % ${keys}], ++this.next); }
}`;
}

/** Counts this many keys in a state, with a checkpoint every 100 ms. `window` makes it a stateful window of that shape. */
export function stateful(keys: number, { onStore = false, window = '' } = {}): string {
  const bolts = `import { BaseStatefulBolt, BaseStatefulWindowedBolt } from 'storm';
import { store, StoreStateProvider } from 'teacup';
const provider = new StoreStateProvider(store('saved'));
class Counter extends BaseStatefulBolt {
  initState(state) { this.state = state; }
  execute(tuple) {
    const key = tuple.getValue(0);
    this.state.put(key, this.state.get(key, 0) + 1);
    this.collector.ack(tuple);
  }
}
class Windowed extends BaseStatefulWindowedBolt { execute(window) { counted += window.get().length; } }
builder.setBolt('sink', () => ${window ? `new Windowed().${window}` : 'new Counter()'}).shuffleGrouping('source');`;
  const settings = `conf.put(Config.TOPOLOGY_STATE_CHECKPOINT_INTERVAL, 100);
${onStore ? 'conf.put(Config.TOPOLOGY_STATE_PROVIDER, () => provider);' : ''}`;
  return program({ values: '[]', bolts, spout: keysSpout(keys), pending: 200_000, settings });
}

/** Two spouts of the same keys, joined in tumbling windows of this many tuples. */
export function joined(length: number): string {
  const bolts = `import { JoinBolt } from 'storm';
builder.setSpout('other', () => new Source());
builder
  .setBolt('sink', () => new JoinBolt('source', 'value').join('other', 'value', 'source').select('value').withTumblingWindow(Count.of(${length})))
  .globalGrouping('source')
  .globalGrouping('other');`;
  return program({ values: '[]', bolts, spout: keysSpout(length / 2) });
}

/** A lambda spout, with `Values`, and two lambda bolts of this many tasks. */
export function lambdas(tasks: number): string {
  return `import { Config, LocalCluster, TopologyBuilder, Values } from 'storm';
const builder = new TopologyBuilder();
let next = 0;
builder.setSpout('source', () => ++next);
builder.setBolt('double', (tuple, collector) => collector.emit(new Values(2 * tuple.getValue(0))), ${tasks}, 'value').noneGrouping('source');
builder.setBolt('sink', (tuple) => {}, ${tasks}).noneGrouping('double');
const conf = new Config();
conf.setNumAckers(0);
new LocalCluster().submitTopology('benchmark', conf, builder.createTopology());
`;
}

/** Each tuple goes to a counter and to one of this many timers. */
export function measured(timers: number): string {
  const bolts = `import { TimeUnit } from 'storm';
class Measured extends BaseBasicBolt {
  prepare(conf, context) {
    this.counter = context.registerCounter('tuples');
    this.timers = Array.from({ length: ${timers} }, (_, n) => context.registerTimer('timer-' + n));
  }
  execute() {
    this.counter.inc();
    this.timers[++counted % ${timers}].update(counted % 97, TimeUnit.MILLISECONDS);
  }
}
builder.setBolt('sink', () => new Measured()).shuffleGrouping('source');`;
  return program({ values: differentStrings(10), bolts });
}

/** The spout deals its tuples out to the sink's tasks itself. */
export function direct(tasks: number): string {
  const bolts = `builder.setBolt('sink', () => new Sink(), ${tasks}).directGrouping('source');`;
  const spout = `class Source extends BaseRichSpout {
  next = 0;
  declareOutputFields(declarer) { declarer.declare(true, ['value']); }
  open() { this.tasks = this.context.getComponentTasks('sink'); }
  nextTuple() {
    if (++this.next === VALUES.length) this.next = 0;
    this.collector.emitDirect(this.tasks[this.next % this.tasks.length], [VALUES[this.next]]);
  }
}`;
  return program({ values: differentStrings(10), bolts, spout });
}

/** Logs this many lines as fast as it can, and then waits for good. */
export function logging(lines: number): string {
  const spout = `class Source extends BaseRichSpout {
  next = 0;
  declareOutputFields(declarer) { declarer.declare(['value']); }
  nextTuple() {
    if (this.next === ${lines}) return new Promise(() => {});
    console.log('line', this.next++, VALUES[this.next % VALUES.length]);
    // A spout that emits nothing is made to wait.
    this.collector.emit([this.next]);
  }
}`;
  return program({ values: JSON.stringify(SENTENCES), bolts: ONE_SINK, spout });
}

interface Batch {
  records: number;
  keys: number;
  partitions: number;
  /** Source of an expression that makes a key from the number `n`. */
  key: string;
  /** Source of the operations that follow the count by key. They must leave one record for each key. */
  then?: string;
}

/** One Spark batch that crosses two shuffles, on enough modelled cores that real time is what binds. */
export function shuffle({ records, keys, partitions, key, then = '' }: Batch): string {
  return `import { Milliseconds, SparkConf, StateSpec, StreamingContext } from 'spark';
import { cluster, topic } from 'teacup';
cluster({ cores: 64 });
const clicks = topic('clicks', { rate: 0, backlog: ${records}, partitions: ${partitions}, record: (i) => (i * 7919) % ${keys} });
const conf = new SparkConf().setAppName('shuffle').set('spark.executor.instances', '3').set('spark.executor.cores', '64');
const ssc = new StreamingContext(conf, Milliseconds(100));
ssc.checkpoint('state');
let done = false;
const counts = ssc.directStream(clicks).map((n) => [${key}, 1]).repartition(${partitions}).reduceByKey((a, b) => a + b, ${partitions});
counts${then}.foreachRDD(async (rdd) => {
  if (done) return;
  done = true;
  console.log('shuffled', await rdd.count(), 'keys');
});
ssc.start();
`;
}

/** A program that does little, after about this many kB of functions that it never calls. */
export function padded(kilobytes: number): string {
  let source = '';
  for (let n = 0; source.length < 1000 * kilobytes; n++) {
    const name = `price${(Math.imul(n, 2654435761) >>> 0).toString(36)}`;
    source += `function ${name}(order: { items: number[] }): number {
  return order.items.reduce((sum, item) => sum + item * ${n}, 0);
}
`;
  }
  return IDLE + source;
}

/** A Flux file with a spout and then bolts in a row, this many components in all. */
export function fluxChain(components: number): string {
  const ids = Array.from({ length: components }, (_, n) => `step-${n}`);
  const [spout, ...bolts] = ids.map((id) => ({ id, className: 'org.example.Step', parallelism: 2 }));
  const grouping = { type: 'FIELDS', args: ['key'] };
  const streams = bolts.map(({ id }, n) => ({ from: ids[n], to: id, grouping }));
  return stringify({ name: 'chain', spouts: [spout], bolts, streams }, { aliasDuplicateObjects: false });
}

/** A thousand tracked tuples a second. It logs the mean time from emit to `ack`, and when the first tuple arrived. */
export const PACED = `import { BaseBasicBolt, BaseRichSpout, Config, StormSubmitter, TopologyBuilder } from 'storm';
class Source extends BaseRichSpout {
  dueMs = 0;
  latencies = [];
  declareOutputFields(declarer) { declarer.declare(['value']); }
  nextTuple() {
    const now = performance.now();
    if (now < (this.dueMs ||= now)) return;
    this.dueMs += 1;
    this.collector.emit(['a constant string'], now);
  }
  ack(emittedMs) {
    if (this.latencies.push(performance.now() - emittedMs) < 1000) return;
    console.log('latency', this.latencies.splice(0).reduce((a, b) => a + b) / 1000);
  }
}
class Sink extends BaseBasicBolt {
  seen = false;
  execute() {
    if (!this.seen) console.log('first tuple', Date.now());
    this.seen = true;
  }
}
const builder = new TopologyBuilder();
builder.setSpout('source', () => new Source());
builder.setBolt('sink', () => new Sink()).shuffleGrouping('source');
StormSubmitter.submitTopology('paced', new Config(), builder.createTopology());
`;

export const IDLE = `import { BaseBasicBolt, BaseRichSpout, Config, StormSubmitter, TopologyBuilder } from 'storm';
class Source extends BaseRichSpout {
  declareOutputFields(declarer) { declarer.declare(['value']); }
  open() { console.log('opened'); }
  nextTuple() {}
}
class Sink extends BaseBasicBolt { execute() {} }
const builder = new TopologyBuilder();
builder.setSpout('source', () => new Source());
builder.setBolt('sink', () => new Sink(), 2).shuffleGrouping('source');
const conf = new Config();
conf.setNumWorkers(2);
StormSubmitter.submitTopology('idle', conf, builder.createTopology());
`;

/** Batches of 10,000 tuples, as fast as they commit. The bolt 'b-1' gets every tuple, and 'b-0' has the state. */
export function tridentCount(keys: number): string {
  return `import { StormSubmitter } from 'storm';
import { Count, FilterNull, MemoryMapState, TridentTopology } from 'storm/trident';
const KEYS = ${differentStrings(10)}.slice(0, ${keys});
const topology = new TridentTopology();
topology
  .newStream('keys', {
    getOutputFields: () => ['key'],
    emitBatch(txid, collector) { for (let i = 0; i < 10_000; i++) collector.emit([KEYS[i % KEYS.length]]); },
  })
  .filter(new FilterNull())
  .groupBy(['key'])
  .persistentAggregate(new MemoryMapState.Factory(), new Count(), ['count']);
const conf = { 'topology.max.spout.pending': 3, 'topology.trident.batch.emit.interval.millis': 1 };
StormSubmitter.submitTopology('bench', conf, topology.build());`;
}
