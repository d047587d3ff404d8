// Leans on all that could make two runs differ: promises and their rejections, timers, clocks, randomness, hashing
// and several workers.
import {
  BaseBasicBolt,
  BaseRichBolt,
  BaseRichSpout,
  Config,
  FailedException,
  StormSubmitter,
  TopologyBuilder,
} from 'storm';
import { sleep, store, work } from 'teacup';

const totals = store('totals', { latencyMs: 7, connections: 2 });
const salt = Math.random();
console.log('top level', salt, Date.now(), new Date(2020, 0, 2, 3).toString(), (1234.5).toLocaleString());
console.log((1234.5).toLocaleString([]), new Intl.NumberFormat('default').format(1234.5));

async function deep(levels: number): Promise<number> {
  return levels === 0 ? Math.random() : await deep(levels - 1);
}

class Source extends BaseRichSpout {
  declareOutputFields(declarer) {
    declarer.declare(['key', 'made']);
  }

  open() {
    setInterval(() => console.log('interval', performance.now(), salt), 777);
  }

  async nextTuple() {
    this.collector.emit([`風${Math.floor(Math.random() * 9)}`, new Date()], crypto.randomUUID());
    await new Promise((resolve) => setTimeout(resolve, Math.random() * 90));
  }

  async fail(id) {
    console.log('failed', id, await deep(150));
  }
}

class Middle extends BaseBasicBolt {
  declareOutputFields(declarer) {
    declarer.declare(['key', 'detail']);
  }

  async execute(tuple, collector) {
    await Promise.race([work(Math.random() * 30), sleep(20)]);
    if ((await deep(5)) < 0.1) throw new FailedException();
    collector.emit([tuple.getString(0), { hour: tuple.getValue(1).getHours(), seen: new Set([Date.now()]) }]);
  }
}

class Sink extends BaseRichBolt {
  execute(tuple) {
    totals.increment(tuple.getString(0)).then((total) => {
      console.log(tuple.getValues(), total);
      if (Date.now() > 12_000 && total % 10 === 0) throw new Error('unhandled');
      this.collector.ack(tuple);
    });
  }
}

const builder = new TopologyBuilder();
builder.setSpout('source', () => new Source(), 2);
builder.setBolt('middle', () => new Middle(), 5).shuffleGrouping('source');
builder.setBolt('sink', () => new Sink(), 3).partialKeyGrouping('middle', ['key']);
const conf = new Config();
conf.setNumWorkers(3);
conf.setMessageTimeoutSecs(3);
StormSubmitter.submitTopology('restless', conf, builder.createTopology());
