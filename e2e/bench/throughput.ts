/** Rates. The targets are ratios to a yardstick, since absolute rates move from machine to machine. */
import { readFileSync } from 'node:fs';
import { atLeast, atMost, detailed, figure, millions } from './case';
import type { Bench, Case } from './case';
import { liveRate, simulatedRate } from './measure';
import { timeCommand } from './wide/timers';
import { chain, differentStrings, grouped, holding, hop, nullTopology, wordCount } from './workloads';
import { bareLoop, bareMessages } from './yardsticks';

const YARDSTICKS = {
  L: ({ once, page }: Bench) => once('L', () => bareLoop(page)),
  P10: ({ once, page }: Bench) => once('P10', () => bareMessages(page, 10)),
  P100: ({ once, page }: Bench) => once('P100', () => bareMessages(page, 100)),
};

function rateOf({ once, page }: Bench, program: string): Promise<number> {
  return once(program, () => liveRate(page, program));
}

/** `storms` is what Storm 2.8.8 reached in local mode, in the same yardstick. */
function ratio(
  name: string,
  program: string,
  yardstick: keyof typeof YARDSTICKS,
  target: number,
  storms?: number,
): Case {
  return {
    name,
    async run(bench) {
      const base = await YARDSTICKS[yardstick](bench);
      const rate = await rateOf(bench, program);
      const unit = yardstick[0];
      const againstStorm = storms ? `, ${figure(rate / base / storms)}× Storm as recorded separately` : '';
      return detailed(atLeast(rate / base, target, unit), millions(rate) + againstStorm);
    },
  };
}

function scaling(name: string, small: string, large: string): Case {
  return {
    name,
    async run(bench) {
      const [before, after] = [await rateOf(bench, small), await rateOf(bench, large)];
      return detailed(
        atMost(before / after, 2, '× the cost'),
        `${millions(before)}, then ${millions(after)}`,
      );
    },
  };
}

function simulatedHop(name: string, values: string): Case {
  const rateOn = ({ once, page }: Bench, workers: number): Promise<number> =>
    once(`${name} ${workers}`, () => simulatedRate(page, hop(values, workers), 'Bolts', 'Executed'));
  return {
    name,
    async run(bench) {
      const [within, across] = [await rateOn(bench, 1), await rateOn(bench, 2)];
      return detailed(atLeast(across / within, 0.333, 'of one worker'), millions(across));
    },
  };
}

const INGEST_RECORDS = 30 * 5000;
/** Three times the 33,500 records a second of version 0.1.0, which were recorded beside an L of 4.37 M/s. */
const INGEST_TARGET = 0.023;

const INGEST: Case = {
  name: 'simulated ingest, by teacup run',
  async run(bench) {
    const base = await YARDSTICKS.L(bench);
    const program = readFileSync('e2e/bench/programs/ingest.ts', 'utf8');
    const ms = await bench.once(
      'ingest',
      async () => (await timeCommand('run', program, '--seconds', '30')).ms,
    );
    const rate = (1000 * INGEST_RECORDS) / ms;
    return detailed(atLeast(rate / base, INGEST_TARGET, 'L'), `${figure(rate)} records a second`);
  },
};

const OBJECTS = `Array.from({ length: 4096 }, (_, id) => ({ id, name: 'user' + id, tags: ['a', 'b'] }))`;
const SHUFFLE = "shuffleGrouping('source')";

export const THROUGHPUT: Case[] = [
  ...Object.entries(YARDSTICKS).map(([name, measure]) => ({
    name: `yardstick ${name}`,
    run: async (bench: Bench) => ({ measured: millions(await measure(bench)) }),
  })),
  ratio('null', nullTopology(), 'L', 3.2, 1.59),
  ratio('null, acked', nullTopology(5000), 'L', 0.85, 0.169),
  ratio('word count', wordCount(), 'L', 0.18, 0.071),
  ratio('word count, acked', wordCount(1000), 'L', 0.1, 0.024),
  ratio('hop, 10 bytes', hop(differentStrings(10)), 'P10', 2.5),
  ratio('hop, 100 bytes', hop(differentStrings(100)), 'P100', 1.5),
  {
    name: 'simulated word count, acked',
    async run(bench) {
      const program = wordCount(1000);
      const live = await rateOf(bench, program);
      const rate = await bench.once('simulated', () => simulatedRate(bench.page, program, 'Spouts', 'Acked'));
      return detailed(atLeast(rate / live, 0.5, 'of Live'), millions(rate));
    },
  },
  INGEST,
  simulatedHop('simulated hop, strings', differentStrings(10)),
  simulatedHop('simulated hop, objects', OBJECTS),
  scaling('20 components, then 200', chain(18), chain(198)),
  scaling('the same components, on two workers', chain(18, 2), chain(198, 2)),
  scaling('100 tasks, then 1,000', grouped(SHUFFLE, 100), grouped(SHUFFLE, 1000)),
  scaling('10,000 trees pending, then 100,000', holding(10_000), holding(100_000)),
  scaling('the same, acked in any order', holding(10_000, 'any'), holding(100_000, 'any')),
];
