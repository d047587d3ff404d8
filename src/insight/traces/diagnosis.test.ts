import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../kernel/language';
import { parseTimedAction } from '../../world/action-text';
import { paced, topology, windowed } from '../findings/testing/programs';
import { isZero, ledgerStory } from './ledger-story';
import { pipeline } from './testing/programs';
import { diagnose, watch } from './testing/watch';

const ACK = 'this.collector.ack(tuple);';
const EMIT = "this.collector.emit(tuple, [n, 'left']);";
const MISTAKES = {
  held: { sink: `if (side === 'left') ${ACK}` },
  executing: { fork: `if (n === 0) await sleep(60_000); ${ACK}` },
  queued: { fork: `await sleep(60_000); ${ACK}` },
  'acked-twice': { fork: `${EMIT} ${ACK} ${ACK}` },
  'emitted-after-ack': {
    fork: `${EMIT} ${ACK} ${EMIT}`,
    sink: `if (this.first?.getValue(0) !== n) return void (this.first = tuple); ${ACK} this.collector.ack(this.first);`,
  },
};

describe('the diagnosis', () => {
  it.each([
    ['held', '3', /^\[3, 'right'\] sat at sink task \d for .* without acking/],
    ['executing', '0', /inside execute at fork task \d/],
    ['queued', '3', /in the queue to fork task \d/],
    ['acked-twice', '3', /acked twice by fork/],
    ['emitted-after-ack', '3', /already acked/],
  ] as const)('of a timeout blames the one tuple that was %s', async (reason, messageId, text) => {
    const { trees, names } = await watch(pipeline(MISTAKES[reason]), 5);
    const tree = trees('timed-out').find((candidate) => candidate.messageId === messageId)!;
    const { blames } = diagnose(tree, 5000, names);
    expect(blames).toEqual([{ span: expect.any(Number), reason, text: expect.stringMatching(text) }]);
  });

  it('says that a window keeps its tuples on purpose', async () => {
    const program = topology(
      { s: paced(5), w: windowed('withTumblingWindow(Count.of(1000))') },
      'conf.setMessageTimeoutSecs(2);',
    );
    const { blames } = (await watch(program, 5)).diagnosis('timed-out');
    expect(blames[0].text).toMatch(/had been in the window of w task \d/);
  });

  it('says how late an ack came', async () => {
    const { trees, names } = await watch(pipeline({ fork: `if (n === 0) await sleep(4500); ${ACK}` }), 5);
    const tree = trees('timed-out').find(({ messageId }) => messageId === '0')!;
    expect(diagnose(tree, 5000, names).blames[0].text).toMatch(/acked [\d.]+ m?s too late/);
  });

  it('of a failure names the task that failed the tuple', async () => {
    const sink = `if (side === 'left') this.collector.fail(tuple); else ${ACK}`;
    const { blames } = (await watch(pipeline({ sink }), 1)).diagnosis('failed');
    expect(blames.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^\[3, 'left'\] was failed by sink task \d\.$/),
    ]);
  });

  it.each([
    ['held', { sink: 'setTimeout(() => this.collector.ack(tuple), 900);' }],
    ['executing or queued', { sink: `await sleep(900); ${ACK}` }],
  ])('says that a tuple was lost with its worker, when it was %s there', async (_, parts) => {
    const program = pipeline({ ...parts, setup: 'conf.setNumWorkers(7); conf.setNumAckers(1);' }).replace(
      'nextTuple() {',
      'nextTuple() { if (this.n > 1) return;',
    );
    const actions = [5, 6, 7].map((worker) => parseTimedAction(`0.5 stop worker:${worker}`));
    const { trees, names } = await watch(program, 5, { actions });
    const blames = trees('timed-out').flatMap((tree) => diagnose(tree, 5000, names).blames);
    expect(blames.map(({ text }) => text)).toEqual(
      Array(4).fill(
        expect.stringMatching(/was lost with the worker of sink task \d, which stopped [35]00 ms/),
      ),
    );
  });

  it('says that execute threw', async () => {
    const program = pipeline({
      fork: `if (n === 1) throw new Error('no'); ${ACK}`,
      setup: 'conf.setNumWorkers(8);',
    });
    const { trees, names } = await watch(program, 5);
    const tree = trees('timed-out').find(({ messageId }) => messageId === '1')!;
    expect(diagnose(tree, 5000, names).blames).toMatchObject([
      { reason: 'threw', text: /^\[1\] made execute throw at fork/ },
    ]);
  });

  it.each([
    ['timed-out', 'return;', /^\[\d+500\] sat at fork task \d for .* without acking/],
    ['failed', 'return this.collector.fail(tuple);', /^\[\d+500\] was failed by fork task \d/],
  ] as const)('has every rare tree that %s at a high rate', async (outcome, slip, text) => {
    const program = pipeline({
      nextTuple: 'await sleep(1);',
      fork: `if (n % 1000 === 500 && n > 1000) ${slip} ${ACK}`,
    });
    const { trees, names } = await watch(program, 8.5);
    const texts = trees(outcome).map((tree) => diagnose(tree, 8500, names).blames[0].text);
    expect(texts).toEqual(Array(outcome === 'failed' ? 7 : 5).fill(expect.stringMatching(text)));
  });

  it('does not blame an unanchored tuple', async () => {
    const fork = "this.collector.emit([n, 'left']);";
    const { diagnosis, trees } = await watch(pipeline({ fork, sink: '' }), 5);
    expect(diagnosis('timed-out').blames.map(({ span }) => span)).toEqual([
      trees('timed-out')[0].tuples[0].span,
    ]);
  });
});

describe("the ledger's story", () => {
  it('XORs down to zero, with no ids left just then', async () => {
    const { trees } = await watch(pipeline(), 3.1, { everyMs: 100 });
    expect(trees('acked')).toHaveLength(15);
    for (const lines of trees('acked').map(ledgerStory)) {
      let ledger = 0n;
      for (const line of lines)
        expect(BigInt(`0x${line.ledger}`)).toBe((ledger ^= BigInt(`0x${line.value}`)));
      expect(lines.map(({ idsLeft }) => idsLeft === 0)).toEqual([false, false, false, true]);
      expect(lines.map(({ meaning }) => inEnglish(meaning)).sort()).toEqual([
        'puts 1 id in',
        'takes its id out',
        'takes its id out',
        'takes its id out, and puts 2 new ids in',
      ]);
    }
  });

  it.each(Object.entries(MISTAKES))(
    'counts ids left exactly while the ledger is not zero: %s',
    async (_, parts) => {
      const lines = (await watch(pipeline(parts), 5)).trees('timed-out').flatMap(ledgerStory);
      expect(lines.length).toBeGreaterThan(0);
      expect(lines.map(({ idsLeft }) => idsLeft === 0)).toEqual(lines.map(({ ledger }) => isZero(ledger)));
    },
  );
});
