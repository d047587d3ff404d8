import { describe, expect, test } from 'vitest';
import { isClean, raises, start } from './testing/cases';
import {
  basic,
  EVEN_SHUFFLE,
  HERE,
  NEXT_ID,
  paced,
  reader,
  relay,
  renaming,
  REPLAYS,
  rich,
  spout,
  ticks,
  topology,
} from './testing/programs';

const SHORT = { seconds: 12 };

describe('no-message-id', () => {
  const emitting = (emit: string, members = '', setup = '') =>
    topology({ s: spout(`${NEXT_ID} ${emit}\nawait sleep(100);`, { members }), sink: basic() }, setup);
  const bare = `this.collector.emit([n]); ${HERE}`;
  raises('a spout with callbacks emits without an id', 'no-message-id s', emitting(bare, 'ack() {}'), {
    by: 5,
    says: /ack and fail are never called/,
  });
  raises(
    'max pending is set, and no id is given',
    'no-message-id s',
    emitting(bare, '', 'conf.setMaxSpoutPending(5);'),
    { by: 5, says: /max spout pending/ },
  );
  raises(
    'only the replays lack an id, and it clears when they stop',
    'no-message-id s',
    topology({
      s: paced(10, { members: `\nfail(n) { this.collector.emit([-n]); } ${HERE}` }),
      sink: basic('if (t.getValue(0) === 5) throw new FailedException();'),
    }),
    { by: 5, seconds: 25, clears: true },
  );
  isClean('an id mends it', emitting('this.collector.emit([n], n);', REPLAYS), SHORT);
  isClean('a spout may choose not to be tracked', emitting(bare), SHORT);
  isClean(
    'an untracked side stream is a choice',
    emitting("this.collector.emit('side', [n]); if (n > 20) this.collector.emit([n], n);", REPLAYS),
    SHORT,
  );
});

describe('never-acked', () => {
  raises(
    'a flush on a tick that comes after the timeout is told so',
    'never-acked b',
    topology(
      {
        s: paced(5),
        b: rich(
          'if (TupleUtils.isTick(t)) this.held.splice(0).forEach((h) => c.ack(h)); else this.held.push(t);',
          { declarer: ticks(8) },
        ),
      },
      'conf.setMessageTimeoutSecs(3);',
    ),
    { by: 4, seconds: 7, says: /ticks come only every 8 s/ },
  );
  test('acks that all come, but too late, turn out to be a replay storm', async () => {
    const simulation = start(
      topology(
        { s: paced(5), b: rich('setTimeout(() => c.ack(t), 5000);') },
        'conf.setMessageTimeoutSecs(2);',
      ),
    );
    await simulation.advance({ timeMs: 15_000 });
    expect(simulation.coordinator.engine.findings().map(({ kind }) => kind)).toEqual(['replay-storm']);
  });
  raises(
    'replays that are dropped in their turn are not taken for a batch',
    'never-acked b',
    topology({ s: paced(10), b: rich('') }, 'conf.setMaxSpoutPending(5);'),
    { by: 12, seconds: 80 },
  );
  raises(
    'one dropped tuple is no replay storm, however short the timeout',
    'never-acked b',
    topology(
      {
        s: paced(10),
        b: rich('await sleep(90); if (this.next++ === 3) return; c.emit(t, [1]); c.ack(t);'),
        sink: basic('await sleep(90);'),
      },
      'conf.setMessageTimeoutSecs(2);',
    ),
    { by: 4, seconds: 15, clears: true },
  );
  const filtering = (body: string, setup = '', part = {}) =>
    topology({ s: paced(10), before: relay(), filter: rich(body, part), sink: basic() }, setup);
  const filter = 'if (t.getValue(0) % 3 === 1) return; c.emit(t, [1]); c.ack(t);';
  raises('a filter returns early', 'never-acked filter', filtering(filter), {
    by: 6,
    seconds: 70,
    says: /early return/,
  });
  raises(
    'a filter stalls its spout',
    'never-acked filter',
    filtering(filter, 'conf.setMaxSpoutPending(5);'),
    { by: 6, seconds: 70 },
  );
  raises(
    'a bolt acks nothing at all',
    'never-acked filter',
    filtering('c.emit(t, [1]);', 'conf.setMaxSpoutPending(5);'),
    { by: 12 },
  );
  raises(
    'timeouts are short, on several workers',
    'never-acked filter',
    filtering(
      `await sleep(5); ${filter}`,
      `conf.setNumWorkers(3); conf.setMessageTimeoutSecs(2); ${EVEN_SHUFFLE}`,
      { executors: 3 },
    ),
    { by: 4 },
  );
  raises(
    'one tuple in thousands is dropped, and it clears when that is over',
    'never-acked filter',
    topology(
      {
        s: reader('rate: 300'),
        filter: rich('if (t.getValue(0) === 700 && this.next++ === 0) return; c.ack(t);'),
      },
      'conf.setMessageTimeoutSecs(5);',
    ),
    { by: 8, seconds: 22, clears: true, says: /\[700\]/ },
  );
  raises(
    'one branch of a promise forgets',
    'never-acked filter',
    filtering("db.get('a').then(() => { if (t.getValue(0) % 7) c.ack(t); });"),
    { by: 32 },
  );
  raises(
    'a batch is flushed and not acked',
    'never-acked filter',
    filtering('if (TupleUtils.isTick(t)) this.held = []; else this.held.push(t);', '', {
      declarer: ticks(2),
    }),
    { by: 12 },
  );
  raises(
    'a batch acks only its last tuple',
    'never-acked filter',
    filtering('if (this.held.push(t) === 5) { c.ack(t); this.held = []; }'),
    { by: 6 },
  );
  raises('a bolt keeps all for ever', 'never-acked filter', filtering('this.held.push(t);'), {
    by: 32,
    says: /kept for too long/,
  });
  raises(
    'a busy bolt swallows an error',
    'never-acked filter',
    filtering('try { await sleep(90); if (t.getValue(0) % 10 === 5) throw 1; c.ack(t); } catch {}'),
    { by: 6 },
  );
  isClean(
    'a batch that only a closure has is not taken for lost',
    filtering(
      'if (all().push(t) === 150) all().splice(0).forEach((h) => c.ack(h));',
      'const all = ((kept) => () => kept)([]);',
    ),
  );
  isClean(
    'an ack on each path mends it',
    filtering('if (t.getValue(0) % 3 !== 1) c.emit(t, [1]); c.ack(t);'),
  );
  isClean('with no ackers nothing need be acked', filtering(filter, 'conf.setNumAckers(0);'), {
    seconds: 35,
  });
  isClean(
    'a bolt that resets the timeout may hold on',
    filtering(
      'if (!TupleUtils.isTick(t)) { if (t.getValue(0) === 0) this.held.push(t); else c.ack(t); } else this.held.forEach((h) => c.resetTimeout(h));',
      'conf.setMessageTimeoutSecs(5);',
      { declarer: ticks(2) },
    ),
    { seconds: 20 },
  );
});

describe('acked-twice', () => {
  const acking = (body: string, setup = '', part = {}) =>
    topology({ s: paced(10), b: rich(body, part), sink: basic('await sleep(5);') }, setup);
  const twice = `c.emit(t, [1]); if (t.getValue(0) % 4 === 0) c.ack(t);\nc.ack(t); ${HERE}`;
  raises(
    'a branch acks and falls through',
    'acked-twice b',
    acking(twice, 'conf.setMessageTimeoutSecs(2);'),
    { by: 1, says: /XORs/ },
  );
  raises(
    'it stays while the spoilt trees stall the spout',
    'acked-twice b',
    acking(twice, 'conf.setMaxSpoutPending(3);'),
    { by: 1, seconds: 40 },
  );
  raises(
    'the second ack comes later, once',
    'acked-twice b',
    acking(`c.ack(t); if (t.getValue(0) === 9)\nsetTimeout(() => c.ack(t), 50); ${HERE}`),
    { by: 2, seconds: 20, clears: true },
  );
  raises(
    'a fail follows the ack',
    'acked-twice b',
    acking(`c.ack(t); if (t.getValue(0) % 9 === 0)\nc.fail(t); ${HERE}`),
    { by: 1, says: /already acked/ },
  );
  isClean(
    'a return mends it',
    acking('c.emit(t, [1]); if (t.getValue(0) % 4 === 0) return c.ack(t); c.ack(t);'),
    SHORT,
  );
  isClean(
    'a tick is in no tree',
    acking('if (TupleUtils.isTick(t)) c.ack(t); c.ack(t);', '', { declarer: ticks(1) }),
    SHORT,
  );
});

describe('emit-after-ack', () => {
  const through = (b: ReturnType<typeof rich>) => topology({ s: paced(10), b, sink: basic() });
  raises('the ack comes first', 'emit-after-ack b', through(rich(`c.ack(t);\nc.emit(t, [1]); ${HERE}`)), {
    by: 1,
  });
  raises(
    'a batch is anchored to acked inputs',
    'emit-after-ack b',
    through(rich(`c.ack(t); if (this.held.push(t) === 5)\nc.emit(this.held.splice(0), [1]); ${HERE}`)),
    { by: 1 },
  );
  raises(
    'a basic bolt emits from a promise',
    'emit-after-ack b',
    through(basic(`if (t.getValue(0) < 20)\nsleep(5).then(() => c.emit([1])); ${HERE}`)),
    { by: 1, seconds: 20, clears: true },
  );
  isClean('emitting first mends it', through(rich('c.emit(t, [1]); c.ack(t);')), SHORT);
  isClean('an unanchored emit may follow the ack', through(rich('c.ack(t); c.emit([1]);')), SHORT);
});

describe('lost-unanchored', () => {
  const picky = basic('if (Date.now() < 4000 && Math.random() < 0.2) throw new FailedException();');
  const loose = rich(`c.emit('side', [0]);\nc.emit([t.getValue(0)]); ${HERE}\nc.ack(t);`);
  raises('the next bolt fails it', 'lost-unanchored a', topology({ s: paced(10), a: loose, picky }), {
    by: 3,
    seconds: 22,
    clears: true,
    says: /'picky' has failed/,
  });
  raises(
    'it fails two bolts on, in another worker',
    'lost-unanchored a',
    topology({ s: reader('rate: 50'), a: loose, b: relay(), picky }, 'conf.setNumWorkers(3);'),
    { by: 2 },
  );
  isClean('an anchor mends it', topology({ s: paced(10), a: relay(), picky }), SHORT);
  isClean('nothing is lost while nothing fails', topology({ s: paced(10), a: loose, sink: basic() }), SHORT);
  isClean(
    'an untracked spout has no tree to lose',
    topology({ s: spout('this.collector.emit([1]); await sleep(50);'), a: loose, picky }),
    SHORT,
  );
});

describe('always-fails', () => {
  const forgetful = paced(5, { members: 'fail() {}' });
  const failsWhile = (condition: string) => rich(`if (${condition})\nc.fail(t); ${HERE}\nelse c.ack(t);`);
  raises(
    'the spout does not replay',
    'always-fails parse',
    topology({ s: forgetful, a: relay(), parse: failsWhile('true') }),
    {
      by: 32,
      seconds: 40,
      says: /In the last 40 s, 'parse' has failed 200 tuples from 'a' and acked none from there/,
    },
  );
  raises(
    'a topic gives up on each record',
    'always-fails parse',
    topology({ s: reader('rate: 20', '{ maxRetries: 2 }'), parse: failsWhile('true') }),
    { by: 32 },
  );
  raises(
    'it acks only its ticks',
    'always-fails parse',
    topology({ s: forgetful, parse: { ...failsWhile('!TupleUtils.isTick(t)'), declarer: ticks(1) } }),
    { by: 32 },
  );
  raises(
    'it acks what another spout sends',
    'always-fails parse',
    topology({
      good: forgetful,
      bad: forgetful,
      parse: {
        ...failsWhile("t.getSourceComponent() === 'bad'"),
        inputs: ".shuffleGrouping('good').shuffleGrouping('bad')",
      },
    }),
    { by: 32, seconds: 40, says: /failed 200 tuples from 'bad' and/ },
  );
  raises(
    'it acks another stream of the same bolt',
    'always-fails parse',
    topology({
      s: forgetful,
      a: basic("c.emit([1]); c.emit('side', [2]);"),
      parse: {
        ...failsWhile('t.getValue(0) === 2'),
        inputs: ".shuffleGrouping('a').shuffleGrouping('a', 'side')",
      },
    }),
    { by: 32, says: /from the stream 'side' of 'a' and/ },
  );
  raises(
    'it clears once tuples go through',
    'always-fails parse',
    topology({ s: forgetful, parse: failsWhile('Date.now() < 35000') }),
    { by: 32, seconds: 55, clears: true },
  );
  raises(
    'endless replays are a poison tuple alone',
    'poison-tuple parse',
    topology({ s: paced(5), parse: failsWhile('true') }),
    { by: 25, seconds: 45 },
  );
  raises(
    'a tuple that is failed twice counts once',
    'always-fails parse',
    topology({ s: forgetful, parse: rich(`c.fail(t); c.fail(t); ${HERE}`) }),
    { by: 32, seconds: 40, says: /failed 200 tuples/ },
  );
  isClean(
    'it fails some, and acks the rest in rare batches',
    topology(
      {
        s: forgetful,
        parse: rich(`if (t.getValue(0) % 10 === 0) c.fail(t);
    else if (this.held.push(t) === 200) for (const one of this.held.splice(0)) c.ack(one);`),
      },
      'conf.setMessageTimeoutSecs(120);',
    ),
  );
  isClean(
    'a pause does not lengthen an outage',
    topology({ s: forgetful, parse: failsWhile('Date.now() < 55000') }),
    { actions: ['10 deactivate', '51 activate'] },
  );
  isClean('a short outage is clean', topology({ s: forgetful, parse: failsWhile('Date.now() < 15000') }));
});

describe('poison-tuple', () => {
  const parse = basic(`if (t.getValue(0) === 7)\nthrow new FailedException(); ${HERE}`);
  raises(
    'a record is replayed for ever',
    'poison-tuple parse',
    topology({ s: paced(10), a: relay(), parse }),
    { by: 6, says: /Its id is 7\. Its values are \[7\]/ },
  );
  raises(
    'a topic backs off between tries',
    'poison-tuple parse',
    topology({ s: reader('rate: 100'), parse }, 'conf.setNumWorkers(2);'),
    { by: 6, seconds: 60 },
  );
  raises(
    'another bolt fails now and then, and is not blamed',
    'poison-tuple parse',
    topology({
      s: reader('rate: 50'),
      flaky: rich('if (Math.random() < 0.05) return c.fail(t); c.emit(t, t.getValues()); c.ack(t);'),
      parse,
    }),
    { by: 10, seconds: 60 },
  );
  raises(
    'fail emits it again under a new id',
    'poison-tuple parse',
    topology({
      s: spout('this.send(this.next++); await sleep(100);', {
        members:
          'send(n) { this.collector.emit([n], { n, id: Math.random() }); } fail({ n }) { this.send(n); }',
      }),
      parse,
    }),
    { by: 6 },
  );
  raises(
    'it clears once the record goes through',
    'poison-tuple parse',
    topology({
      s: paced(10),
      parse: rich(`if (t.getValue(0) === 7 && Date.now() < 10000)\nc.fail(t); ${HERE}\nelse c.ack(t);`),
    }),
    { by: 6, seconds: 16, clears: true },
  );
  raises('a queue replays it under new ids', 'poison-tuple parse', topology({ s: renaming(10), parse }), {
    by: 6,
  });
  isClean(
    'a bad value that recurs is no replay',
    topology({
      s: spout('this.collector.emit([this.next % 10], this.next++); await sleep(50);', {
        members: 'fail() {}',
      }),
      parse,
    }),
    SHORT,
  );
  isClean('a topic that gives up is clean', topology({ s: reader('rate: 20', '{ maxRetries: 15 }'), parse }));
  isClean(
    'so is a spout that gives up after ten tries',
    topology({
      s: paced(2, { members: 'tries = 0; fail(n) { if (this.tries++ < 10) this.failed.push(n); }' }),
      parse,
    }),
  );
  isClean(
    'so is a short outage',
    topology({
      s: reader('rate: 20'),
      sink: basic('if (Date.now() > 5000 && Date.now() < 15000) throw new FailedException();'),
    }),
    { seconds: 40 },
  );
});

describe('pending-stall', () => {
  raises(
    'the batch is in a module variable',
    'pending-stall b',
    topology(
      { s: paced(10), b: rich('if (all.push(t) >= 10) all.splice(0).forEach((h) => c.ack(h));') },
      'const all = []; conf.setMaxSpoutPending(5);',
    ),
    { by: 4, seconds: 14 },
  );
  const flush = 'this.held.splice(0).forEach((h) => c.ack(h));';
  const batching = (setup: string, part = {}, tick = '') =>
    topology(
      {
        s: paced(20),
        a: relay(),
        batch: rich(`if (TupleUtils.isTick(t)) { ${tick} } else if (this.held.push(t) >= 10) ${flush}`, part),
      },
      setup,
    );
  raises(
    'the batch is larger than max pending',
    'pending-stall batch',
    batching('conf.setMaxSpoutPending(5);'),
    { by: 3, seconds: 130, says: /holds 5 tuples.*pending of 5/ },
  );
  raises(
    'timeouts keep it limping on',
    'pending-stall batch',
    batching('conf.setMaxSpoutPending(5); conf.setMessageTimeoutSecs(2);'),
    { by: 4, seconds: 30 },
  );
  raises(
    'several tasks share the limit',
    'pending-stall batch',
    batching(`conf.setMaxSpoutPending(20); conf.setNumWorkers(2); ${EVEN_SHUFFLE}`, { executors: 4 }),
    { by: 5 },
  );
  raises(
    'its ticks flush nothing',
    'pending-stall batch',
    batching('conf.setMaxSpoutPending(5);', { declarer: ticks(1) }),
    { by: 32, seconds: 50 },
  );
  isClean('a higher limit mends it', batching('conf.setMaxSpoutPending(20);'));
  isClean(
    'so does a flush on a tick',
    batching('conf.setMaxSpoutPending(5);', { declarer: ticks(10) }, flush),
  );
});

describe('pending-overshoot', () => {
  const limited = (s: ReturnType<typeof spout>, max = 10) =>
    topology({ s, sink: basic() }, `conf.setMaxSpoutPending(${max});`);
  const burst = (size: number) =>
    `for (let i = 0; i < ${size}; i++)\nthis.collector.emit([i], this.next++); ${HERE}\n`;
  raises(
    'one call emits a thousand',
    'pending-overshoot s',
    limited(spout(`${burst(1000)} await sleep(900);`)),
    { by: 1, says: /1,000 trees.*allows 10/ },
  );
  raises(
    'a timer emits, once',
    'pending-overshoot s',
    limited(spout('await sleep(50);', { members: `open() { setTimeout(() => { ${burst(50)} }, 1500); }` })),
    { by: 2, seconds: 20, clears: true, says: /timer/ },
  );
  isClean('a few a call is no overshoot', limited(spout(`${burst(5)} await sleep(20);`)), SHORT);
  isClean('nor are two with a limit of one', limited(spout(`${burst(2)} await sleep(20);`), 1), SHORT);
});
