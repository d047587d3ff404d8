const IMPORTS = `import { BaseBasicBolt, BaseBatchBolt, BaseRichBolt, Config, DRPCSpout, FailedException, LinearDRPCTopologyBuilder, LocalDRPC, ReturnResults, StormSubmitter, TopologyBuilder } from 'storm'; import { cluster, sleep } from 'teacup'; const conf = new Config(); const drpc = new LocalDRPC();`;

/** Serves the function `f`, which fails 'fail', keeps 'hold' and only acks 'drop'. `before` is line 2, and `after` line 4. */
export function manual({
  before = '',
  after = '',
  spouts = 1,
  result = "args + '!'",
  values = `[${result}, info]`,
}: any = {}) {
  const bolt = `class Answer extends BaseRichBolt { declareOutputFields(d) { d.declare(['result', 'return-info']); } execute(t) { const [args, info] = t.getValues(); if (args === 'hold') return; if (args === 'fail') return this.collector.fail(t); if (args !== 'drop') this.collector.emit(t, ${values}); this.collector.ack(t); } }`;
  return `${IMPORTS} ${bolt}
${before}
const builder = new TopologyBuilder(); builder.setSpout('drpc', () => new DRPCSpout('f', drpc), ${spouts}); builder.setBolt('answer', () => new Answer()).shuffleGrouping('drpc'); builder.setBolt('return', () => new ReturnResults()).shuffleGrouping('answer'); StormSubmitter.submitTopology('test', conf, builder.createTopology());
${after}`;
}

/** `basic(body)`, `rich(body)` and `batch(execute, finish)` make factories of bolts whose fields are `id` and `value`. */
const PIECES =
  `const declares = (Base) => class extends Base { declareOutputFields(d) { d.declare(['id', 'value']); } };
const basic = (body) => () => new (class extends declares(BaseBasicBolt) { execute(t, c) { return body(...t.getValues(), (...values) => c.emit(values)); } })();
const rich = (body) => () => new (class extends declares(BaseRichBolt) { execute(t) { return body(t, this.collector); } })();
const batch = (finish, each = () => {}) => () => new (class extends declares(BaseBatchBolt) { all = []; prepare(conf, context, c, id) { this.id = id; } execute(t) { const [, value] = t.getValues(); this.all.push(value); return each(value); } finishBatch() { return finish(this.id, this.all, (...values) => this.collector.emit(values)); } })();
const words = basic((id, args, emit) => args.split(' ').forEach((word) => word && emit(id, word)));
const count = batch((id, all, emit) => emit(id, all.length));
const sum = batch((id, all, emit) => emit(id, all.reduce((a, b) => a + b, 0)));
const fail = () => { throw new FailedException(); };`.replaceAll('\n', ' ');

/** Serves the function `f` with the bolts that `body`, from line 2 on, adds to `b`. */
export function linear(body, after = '') {
  return `${IMPORTS} ${PIECES} const b = new LinearDRPCTopologyBuilder('f');
${body}
StormSubmitter.submitTopology('test', conf, b.createLocalTopology(drpc)); ${after}`;
}

export const outcomes = ({ drpc }: any) => drpc.requests.map(({ result, error }) => result ?? error);
