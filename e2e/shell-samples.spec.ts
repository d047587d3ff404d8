/** Gives each `teacup` line in the manual to a shell, among the files that it names. No browser is opened. */
import { expect, test } from '@playwright/test';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recording } from '../src/real-storm/testing/recording';
import { PATHS, samplesOf } from '../src/ui/help/testing/docs';
import { BUILT_COMMAND, execute } from './support/command';

/** A machine need not have jq, so its input is checked instead. */
const SHELL = `set -e; teacup() { "${process.execPath}" "${BUILT_COMMAND}" "$@"; }; jq() { cat; };`;

const saving = (spout: string, call: string) => `
  import { Config, StormSubmitter, TopologyBuilder } from 'storm';
  import { store, topic, TopicSpout } from 'teacup';
  const input = topic('input', { rate: 5, limit: 40, record: (id) => ({ id }) });
  const db = store('db', { latencyMs: 20 });
  const builder = new TopologyBuilder();
  builder.setSpout('${spout}', () => new TopicSpout(input, ['id']));
  builder.setBolt('save', (tuple) => db.${call}(tuple.getValue(0), 1)).shuffleGrouping('${spout}');
  StormSubmitter.submitTopology('saving', new Config(), builder.createTopology());`;

function fill(folder: string) {
  const reply = recording('word-count');
  const files = {
    'main.ts': saving('orders', 'put'),
    'orders.ts': saving('orders', 'increment'),
    'ingest.ts': saving('events', 'put'),
    'shout.ts': samplesOf('drpc.md', 'ts')[0],
    'topology.json': JSON.stringify(reply()),
    'visualization.json': JSON.stringify(reply('/visualization')),
    'topology.yaml': 'name: shop\nspouts:\n  - id: orders\n    parallelism: ${spouts}',
    'prod.properties': 'spouts=3',
    'my-answer.ts': readFileSync('lessons/01-a-spout/solution/main.ts', 'utf8'),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  for (const course of ['week-3', 'my-lessons'])
    cpSync('lessons/01-a-spout', join(folder, course, '01-retries'), {
      recursive: true,
      filter: (path) => !path.endsWith('.po'),
    });
}

type Outcome = { prints: RegExp; status?: number; then?: string };

/** For each of a page's samples, in order. `then` shows what the sample has written. */
const PAGES: Record<string, Outcome[]> = {
  'command.md': [
    { prints: /saving │ ACTIVE │ +2m 0s/ },
    { prints: /"bolts":\[\{(?=[^}]*"boltId":"save")(?=[^}]*"executed":40)(?=[^}]*"capacity":)/ },
    { prints: /To see it: teacup run orders.ts/, status: 3 },
    { prints: /The smallest that keeps up: executors:save=32 maxPending:events=50/ },
    { prints: /Passed/ },
  ],
  'classroom.md': [{ prints: /Passed\nProved 1 lesson, and wrote week-3.teacup-pack.json/ }],
  'drpc.md': [{ prints: /gave "ONE MORE CUP"/ }],
  'how-to/test-from-a-script.md': [{ prints: /"lost":0/ }, { prints: /No failure was found in 20 runs/ }],
  'maintainers/translating.md': [{ prints: /msgid/, then: 'cat my-lessons/*/ru.po' }],
  'real-storm.md': [
    { prints: /executors:split[^]*│ 2 [^]*│ 4 [^]*│ 8 / },
    { prints: /StandInSpout\(ordersSpout\), 1\)/, then: 'cat main.ts' },
    { prints: /StandInSpout\(ordersSpout\), 3\)/, then: 'cat main.ts' },
    { prints: /name: "saving"/, then: 'cat my-topology/topology.yaml' },
  ],
};

for (const path of PATHS) {
  const samples = samplesOf(path, 'sh').filter((sample) => /^teacup /m.test(sample));
  if (samples.length === 0) continue;

  test(`the commands in ${path} do what it says`, async () => {
    expect(PAGES[path]?.length, 'the samples that this test knows of').toBe(samples.length);
    for (const [place, { prints, status = 0, then = '' }] of PAGES[path].entries()) {
      const folder = test.info().outputPath(String(place));
      fill(folder);
      const result = await execute('sh', ['-c', [SHELL, samples[place], then].join('\n')], folder);
      expect(result, samples[place]).toMatchObject({ status, stdout: expect.stringMatching(prints) });
    }
  });
}
