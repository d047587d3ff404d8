import { expect, test } from 'vitest';
import { inEnglish } from '../../../kernel/language';
import { begin, run } from '../../../runtime/testing/runs';
import { importFiles } from '../import-files';

const CLEAN = `name: shop
config:
  topology.workers: 14
  topology.max.spout.pending: 200
  topology.debug: false
spouts:
  - id: orders
    className: com.example.OrderSpout
    parallelism: 2
bolts:
  - id: price
    className: com.example.PriceBolt
    parallelism: 3
    numTasks: 6
  - id: audit
    className: com.example.PriceBolt
    parallelism: 3
streams:
  - from: orders
    to: price
    grouping: { type: FIELDS, args: [customer, on] }
  - from: price
    to: audit
    grouping: { type: DIRECT, streamId: checked }
  - from: audit
    to: price
    grouping: { type: ALL, streamId: again }
`;

function imported(text, others = {}) {
  const files = Object.entries<string>({ ...others, 'shop.yaml': text }).map(([name, text]) => ({
    name,
    text,
  }));
  const [{ source, notes }, ...more] = importFiles(files);
  expect(more).toEqual([]);
  return { source, notes: notes.map(inEnglish) };
}

const graphOf = (text): any => begin(imported(text).source).simulation.coordinator.engine.graph;

test('an import has the same graph, parallelism and configuration, on a cluster that fits, and runs clean', async () => {
  const { source, notes } = imported(CLEAN);
  const { topology, row, warnings, findings } = await run(source, { seconds: 20 });
  expect([notes, warnings, findings]).toEqual([[], [], []]);
  expect(topology).toMatchObject({
    name: 'shop',
    workersTotal: 14,
    configuration: { 'topology.max.spout.pending': 200 },
  });
  expect([row('orders'), row('price'), row('audit')]).toMatchObject([
    { tasks: 2, failed: 0 },
    { executors: 3, tasks: 6 },
    { tasks: 3 },
  ]);
  expect(row('orders').acked).toBeGreaterThan(390);
  expect(row('audit').executed).toBeGreaterThan(0);
  expect(graphOf(CLEAN).edges).toContainEqual({
    from: 'orders',
    to: 'price',
    stream: 'default',
    grouping: 'fields',
    fields: ['customer', 'on'],
  });
});

test.each([
  ['comments', (text) => `# costs \${nothing}\n---\n${text.replaceAll('\n', ' # so\n')}`],
  ['an empty last document', (text) => `${text}---\n`],
  [
    'brackets that close at the margin',
    (text) => text.replace('[customer, on] }', '[\ncustomer,\n  "on"\n]\n}'),
  ],
  [
    'a quotation that goes on at the margin',
    (text) => text.replace('  - from: audit', "  - name: 'it''s {\n\n# [ \n'\n    from: audit"),
  ],
  ['Markdown fences', (text) => `\`\`\`yaml\n${text}\`\`\`\n`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['quoted numbers and flags', (text) => text.replace(/: (\d+|false)\n/g, ': "$1"\n')],
  ['YAML 1.1 flags', (text) => text.replace('false', 'off')],
  [
    'anchors',
    (text) =>
      text
        .replace('- id: price', '- &priced\n    id: price')
        .replace(
          '- id: audit\n    className: com.example.PriceBolt\n    parallelism: 3',
          '- <<: *priced\n    id: audit\n    numTasks: -1',
        ),
  ],
])('%s change nothing', (_, change) => {
  expect(imported(change(CLEAN))).toEqual(imported(CLEAN));
});

test.each([
  ['name: shop', 'name: ${topology.name}', "named 'imported'"],
  ['topology.workers: 14', 'topology.workers: ${workers}', "only a placeholder for 'topology.workers'"],
  ['topology.workers: 14', 'topology.workers: 64', 'has 64 workers. Here it has 32'],
  ['topology.workers: 14', 'topology.workers: 010', 'line 3 of shop.yaml, 010 is read as 8'],
  ['topology.debug: false', 'topology.kryo.register: [${a.class}]', "left out: 'topology.kryo.register'"],
  ['topology.debug: false', 'worker.childopts: -Xmx1m', "left out: 'worker.childopts'"],
  [
    'topology.debug: false',
    'topology.message.timeout.secs: soon',
    "given for 'topology.message.timeout.secs'",
  ],
  [
    'topology.debug: false',
    'topology.workers: 2',
    'Line 5 of shop.yaml defines something for the second time',
  ],
  ['id: audit', 'id: audit\n  - id: audit', 'Line 16 of shop.yaml defines something for the second time'],
  ['parallelism: 2', 'parallelism: ${ENV-N}', "only a placeholder for 'orders.parallelism'"],
  ['parallelism: 2', 'paralellism: 2', "no key 'paralellism', so line 9 of shop.yaml is ignored"],
  [
    'type: ALL',
    'type: CUSTOM, customClass: { className: com.example.Near }',
    "stands in for 'com.example.Near'",
  ],
  ['streamId: again', 'streamId: __metrics', "a subscription of 'price' is left out"],
  ['parallelism: 2', 'cpuLoad: 50', "loads of 'orders' are left out"],
  [
    'name: shop',
    'name: shop\nincludes: [{ file: /home/me/more.yaml }]',
    "included 'more.yaml' would define is missing",
  ],
  ['name: shop', 'name: shop\nworkerHooks: [{ id: hook, className: com.example.Hook }]', 'com.example.Hook'],
])('%s as %s is named in a note, and the program still runs', async (before, after, note) => {
  const { source, notes } = imported(CLEAN.replace(before, after));
  expect(notes.join('\n')).toContain(note);
  expect(source.replaceAll('\n//   ', ' ')).toContain(note);
  const { row, warnings } = await run(source, { seconds: 1 });
  expect([row('orders').acked > 0, warnings]).toEqual([true, []]);
});

const small = (bolt, more = '') => `name: small
spouts: [{ id: s, className: a.S }]
bolts: [{ id: b, className: a.B, ${bolt} }, { id: c, className: a.C }]
streams:
  - { from: s, to: b, grouping: { type: SHUFFLE } }
${more}`;

// The values are those that SnakeYAML gives.
test.each([
  ['010', 8],
  ['"010"', 8],
  ['0x10', 16],
  ['0b11', 3],
  ['1:30', 90],
  ['1_000', 1000],
  ['+3', 3],
])('a parallelism of %s is %i', (written, count) => {
  expect(imported(small(`parallelism: ${written}`)).source).toContain(`new StandInBolt(bBolt), ${count})`);
});

test('names keep their spelling, though they look like numbers or flags', () => {
  const names = ['1.1', '1.10', '01', '1e3', 'no', '2001-01-01'];
  const text = `spouts: [{ id: s }]\nbolts: [${names.map((id) => `{ id: ${id} }`)}]
streams: [${names.map((id) => `{ from: s, to: ${id}, grouping: { type: FIELDS, streamId: ${id}, args: [${id}] } }`)}]`;
  expect(
    graphOf(text)
      .edges.map(({ to, stream, fields }) => [to, stream, ...fields])
      .sort(),
  ).toEqual(names.map((name) => [name, name, name]).sort());
});

test('nothing private reaches the program, wherever it is in the file', () => {
  const { source } = imported(`name: shop # hunter2
config:
  db.password: hunter2
  hunter2: true
  topology.environment: { KEY: hunter2 }
  topology.worker.childopts: [-Xmx2g, -Dpassword=hunter2]
  topology.max.spout.pending: hunter2
  topology.acker.executors: \${ackers:hunter2}
includes: [{ file: "https://me:hunter2@example.com/more.yaml" }]
components: [{ id: pool, className: a.Pool, constructorArgs: [hunter2] }]
workerHooks: [{ id: hook, className: a.Hook, constructorArgs: [hunter2] }]
spouts:
  - id: s
    className: org.apache.storm.flux.wrappers.spouts.FluxShellSpout
    constructorArgs: [[python, /home/hunter2/words.py, --password, hunter2], [word]]
    configMethods: [{ name: addComponentConfig, args: [token, hunter2] }, { name: setEnv, args: [{ A: hunter2 }] }]
bolts:
  - id: b
    className: a.B
    constructorArgs: [hunter2, [hunter2], { ref: pool }]
    factoryArgs: [hunter2]
    properties: [{ name: password, value: hunter2 }]
    configMethods: [{ name: setNamedStream, args: [hunter2, [hunter2]] }]
    config: { token: hunter2, topology.debug: hunter2 }
    password: hunter2
    password hunter2:
streams:
  - { name: hunter2, from: s, to: b, grouping: { type: CUSTOM, customClass: { className: a.G, constructorArgs: [hunter2] } } }`);
  expect(source).not.toContain('hunter2');
  expect(source).toMatch(/\/\/ words.py\n[^]*conf.put\('topology.worker.childopts', '-Xmx2g'\);/);
});

test('a spout that nothing subscribes to still emits', async () => {
  const { row, warnings } = await run(imported('spouts: [{ id: s, className: a.S }]').source, { seconds: 2 });
  expect([row('s').emitted > 15, warnings]).toEqual([true, []]);
});

test('a bolt can subscribe to ticks', async () => {
  const text = small(
    '',
    '  - { from: __system, to: c, grouping: { type: SHUFFLE, streamId: __tick } }\nconfig: { topology.tick.tuple.freq.secs: 1 }',
  );
  const { row, warnings } = await run(imported(text).source, { seconds: 5.5 });
  expect([row('c').executed, warnings]).toEqual([5, []]);
});

test('each stream has a fan-out of its own, and one for errors gets few tuples', async () => {
  const { source } = imported(
    small('', '  - { from: b, to: c, grouping: { type: SHUFFLE, streamId: parseErrors } }'),
  );
  const { row } = await run(source, { seconds: 60, params: { 's.rate': 50 } });
  expect(row('c').executed / row('b').executed).toBeCloseTo(0.01, 2);
});

test('a file is read with those that it includes, and the including file wins unless the include overrides', () => {
  const other =
    'config: { topology.workers: 2, topology.acker.executors: 1 }\nbolts: [{ id: extra, className: X }]\nstreams: [{ from: orders, to: extra, grouping: { type: NONE } }]';
  const sourceWith = (override) =>
    imported(`${CLEAN}includes: [{ file: /conf/other.yaml, override: ${override} }]`, { 'other.yaml': other })
      .source;
  expect(sourceWith(false)).toMatch(/setBolt\('extra'.*noneGrouping.*'topology.workers', 14/s);
  expect(sourceWith(false)).toContain("'topology.acker.executors', 1");
  expect(sourceWith('yes')).toContain("'topology.workers', 2");
});

test('Flux files that do not include each other make a program each, under any names', () => {
  const files = [
    { name: 'crawler.flux', text: CLEAN },
    { name: 'notes.txt', text: small('') },
  ];
  expect(importFiles(files).map(({ name }) => name)).toEqual(['shop', 'small']);
});

test('a properties file fills placeholders in, in included files too, and nothing else of it is kept', () => {
  const flux = CLEAN.replace('14', '${workers}')
    .replace('200', '${pending}')
    .replace('parallelism: 2', 'parallelism: ${a.b}');
  const properties = [
    '\uFEFF# workers=1 \\',
    'workers = 1\\',
    '    2 ',
    '! pending=5',
    'a.b:\\u0037',
    'ackers 3',
    'password=hunter2',
  ].join('\r\n');
  const files = [
    { name: 'prod.properties', text: properties },
    { name: 'shop.yaml', text: `${flux}includes: [{ file: more.yaml }]` },
  ];
  const more = { name: 'more.yaml', text: 'config: { topology.acker.executors: ${ackers} }' };
  const [{ source, notes }] = importFiles(files, inEnglish, () => more);
  for (const code of [
    "'topology.workers', 12",
    "'topology.acker.executors', 3",
    'StandInSpout(ordersSpout), 7',
  ])
    expect(source).toContain(code);
  expect(notes.map(inEnglish).join()).toContain("placeholder for 'topology.max.spout.pending', so");
  expect(source).not.toContain('hunter2');
  expect(() => importFiles([files[0]])).toThrow('Import the two together');
});

const windowed = (size, more = '', methods = '') =>
  small(
    `configMethods: [{ name: withTumblingWindow, args: [ref: size] }, ${methods}]`,
    `${more}\ncomponents: [{ id: size, className: org.apache.storm.topology.base.BaseWindowedBolt$${size} }]`,
  );

test.each([
  ['constructorArgs: [2000000, MICROSECONDS]', 'Duration.seconds(2)'],
  ['constructorArgs: [3000000, NANOSECONDS]', 'Duration.of(3)'],
  ['factory: of, factoryArgs: [1500]', 'Duration.of(1500)'],
  ['factory: minutes, factoryArgs: [2]', 'Duration.seconds(120)'],
  ['constructorArgs: [5, "${unit}"]', 'does not give a plain size'],
  ['constructorArgs: [5, FORTNIGHTS]', 'does not give a plain size'],
])('a Duration with %s gives %s', (made, code) => {
  expect(imported(windowed(`Duration, ${made}`)).source).toContain(code);
});

test.each([
  [
    'a long one, beside a placeholder for the timeout',
    windowed(
      'Duration, constructorArgs: [60, SECONDS]',
      'config: { topology.message.timeout.secs: ${timeout} }',
    ),
  ],
  ['one of many tuples', windowed('Count, constructorArgs: [600]')],
])('the guesses leave room for a window: %s', async (_, text) => {
  const { row, warnings } = await run(imported(text).source, { seconds: 130 });
  expect([warnings, row('s').failed, row('s').acked > 0]).toEqual([[], 0, true]);
});

test('a late stream gets no tuples, since none is late', async () => {
  const stream = '  - { from: b, to: c, grouping: { type: SHUFFLE, streamId: stragglers } }';
  const text = windowed(
    'Count, constructorArgs: [3]',
    stream,
    '{ name: withLateTupleStream, args: [stragglers] }',
  );
  const { row } = await run(imported(text).source, { seconds: 5 });
  expect([row('b').acked > 0, row('c').executed]).toEqual([true, 0]);
});

test('aliases are never written out', () => {
  const long = `config:\n  a: &long ${'x'.repeat(200_000)}\n  b: [${'*long,'.repeat(1500)}]`;
  const nested = Array.from(
    { length: 40 },
    (_, at) => `  k${at + 1}: &k${at + 1} { <<: [*k${at}, *k${at}], v: [*k${at}, *k${at}] }`,
  );
  expect(imported(small('', long)).source.length).toBeLessThan(10_000);
  expect(imported(small('', `config:\n  k0: &k0 { a: 1 }\n${nested.join('\n')}`)).source.length).toBeLessThan(
    10_000,
  );
});

test("a windowed bolt's stand-in has its window", async () => {
  const windowed = `${CLEAN.replace('numTasks: 6', 'configMethods: [{ name: withWindow, args: [{ ref: length }, { ref: slide }] }]')}components:
  - { id: length, className: org.apache.storm.topology.base.BaseWindowedBolt$Duration, constructorArgs: [5, SECONDS] }
  - { id: slide, className: org.apache.storm.topology.base.BaseWindowedBolt$Count, constructorArgs: [3] }`;
  const { source } = imported(windowed);
  expect(source).toContain('.withWindow(Duration.seconds(5), Count.of(3))');
  expect((await run(source, { seconds: 10 })).row('orders').acked).toBeGreaterThan(0);
});

test('text from the file stays data', async () => {
  const hostile = `x'); console.log("ran"); ('\\\n\u2028console.log('ran') */ \`\${console.log('ran')}\``;
  const flux = {
    name: 'odd',
    config: { [hostile]: hostile },
    spouts: [{ id: hostile, className: hostile }],
    bolts: [{ id: 'b', className: hostile, [hostile]: 1 }],
    streams: [
      {
        from: hostile,
        to: 'b',
        grouping: { type: 'FIELDS', streamId: hostile, args: [hostile, '__proto__'] },
      },
    ],
  };
  // YAML's escape for the dollar keeps it from being taken for a placeholder.
  const text = JSON.stringify(flux).replaceAll('$', '\\x24');
  const { lines, row } = await run(imported(text).source, { seconds: 1 });
  expect([lines, row(hostile).acked > 0]).toEqual([[], true]);
  expect(graphOf(text).edges[0]).toMatchObject({ stream: hostile, fields: [hostile, '__proto__'] });
});

test.each([
  [CLEAN.replace('    parallelism: 2', '   parallelism: 2'), 9, /not valid YAML/],
  [CLEAN.replace('parallelism: 2', 'parallelism: *none'), 9, /not valid YAML.*none/],
  [
    CLEAN.replace('parallelism: 2', 'parallelism: many'),
    9,
    /parallelism must be a whole number of 1 or more/,
  ],
  [
    CLEAN.replace('to: audit', 'to: audt'),
    23,
    /no component 'audt'. The components are 'orders', 'price' and 'audit'/,
  ],
  [CLEAN.replace('ALL', 'EVERY'), 27, /type must be one of SHUFFLE/],
  [CLEAN.replace('parallelism: 2', 'parallelism: 3000'), 1, /at most 2,000 tasks/],
  [
    'name: x\ntopologySource:\n  className: com.example.Builder',
    3,
    /topologySource only points at a Java class/,
  ],
  ['name: x\nbolts: []', 1, /defines no spouts/],
  [`${CLEAN}---\n${CLEAN}`, 28, /second YAML document/],
  [CLEAN.replace('  topology.debug', '\ttopology.debug'), 5, /indented with a tab/],
  [CLEAN.replace('name: shop', 'name: "shop'), 1, /closing quote/],
  [CLEAN.replace(', args: [customer, on]', ''), 21, /needs its fields/],
  [
    `${CLEAN.replace('to: audit', 'to: extra')}includes: [{ file: more.yaml }]`,
    23,
    /no component 'extra'.*'more.yaml'/,
  ],
  ['spouts: [&loop { id: s, <<: *loop }]', 1, /merged into itself/],
  [`spouts: [{ id: ${'s'.repeat(501)} }]`, 1, /at most 500 characters/],
  [
    small(
      '',
      `  - &one { from: s, to: c, grouping: { type: FIELDS, args: [${'a,'.repeat(1000)}] } }\n${'  - *one\n'.repeat(1000)}`,
    ),
    6,
    /too large to import/,
  ],
  [CLEAN.replace('name: shop', 'name:\u00a0shop'), 1, /no-break space/],
  ['just words', 1, /not a Flux file/],
  ['', 1, /not a Flux file/],
])('a file that cannot be imported is refused with its line: %#', (text, line, cause) => {
  expect(() => imported(text)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(cause), file: 'shop.yaml', line }),
  );
});
