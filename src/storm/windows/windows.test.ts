import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run, topology } from '../../runtime/testing/runs';
import { ByEventTime } from './eviction';
import { EverySoLong } from './watermarks';
import { Entry, WindowContents } from './window-contents';

const program = (name) => readFileSync(new URL(`./testing/fixtures/${name}.ts`, import.meta.url), 'utf8');

const windowed = (window, execute = '') =>
  topology(`builder.setSpout('s', () => new (class extends BaseRichSpout {
      n = 0; declareOutputFields(d) { d.declare(['n']); } nextTuple() { if (this.n < 6) this.collector.emit([this.n++]); } })());
    builder.setBolt('w', () => new (class extends BaseWindowedBolt { execute(w) { ${execute} } })().${window}).shuffleGrouping('s');`);

test('a duration takes a unit', async () => {
  const { lines } = await run(program('duration-unit'), { seconds: 11 });
  expect(lines).toEqual(Array(2).fill('window of 10 spanning 5000 ms'));
});

test.each([
  ["withWindow(new Duration(5, 'seconds'))", /TimeUnit.SECONDS, not 'seconds'/],
  ["withWindow(Duration.of(5, 'SECONDS'))", /Duration.of takes one argument/],
  ["withWindow(new Duration('5'))", /must be a number/],
  ['withWindow(new Count(2.5))', /must be a whole number/],
  ['withTumblingWindow(Count.of(4), Count.of(2))', /takes one argument/],
  ["withWindow(Count.of(4)).withTimestampExtractor('n')", /takes a function/],
])('%s is refused', (window, message) => expect(run(windowed(window))).rejects.toThrow(message));

test('timestamps before 0 are ordinary', async () => {
  const { lines, findings } = await run(program('stamps-before-zero'), { seconds: 22 });
  // The spout's own calls take a little time, which moves one tuple on to the next window.
  expect(lines).toEqual([1, 50, 49, 50, 50].map((size) => `window of ${size}`));
  expect(findings).toEqual([]);
});

test('a window that is read long after its execute still has its own tuples', async () => {
  const execute = 'setTimeout(() => console.log(w.get().map((t) => t.getValue(0)).join()), 50);';
  const { lines } = await run(windowed('withWindow(Count.of(2))', execute), { seconds: 1 });
  expect(lines).toEqual(['0', '0,1', '1,2', '2,3', '3,4', '4,5']);
});

test('in event time, each window has just the tuples of its stretch, in order of arrival', () => {
  const times = fc.array(fc.integer({ min: -200, max: 200 }), { minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(
      times,
      fc.integer({ min: 1, max: 50 }),
      fc.integer({ min: 1, max: 20 }),
      (stamps, length, slide) => {
        const lengthMs = length + slide;
        const contents = new WindowContents(() => {});
        const [eviction, trigger] = [new ByEventTime(contents, lengthMs, 1000), new EverySoLong(slide)];
        stamps.forEach((timeMs, order) =>
          [eviction, trigger].forEach((one) => one.add(new Entry(order as any, timeMs, order))),
        );
        const windows = [
          ...trigger.closedBy(500, (endMs) => (eviction.slideTo(endMs), contents.evaluate(endMs))),
        ];
        const within = (endMs) =>
          [...stamps.keys()].filter((order) => endMs - lengthMs < stamps[order] && stamps[order] <= endMs);
        const ends = Array.from({ length: 600 }, (_, n) => (n - 250) * slide).filter(
          (endMs) => within(endMs).length > 0,
        );
        expect(windows.map(({ endMs, all }) => [endMs, all()])).toEqual(
          ends.map((endMs) => [endMs, within(endMs)]),
        );
        expect(windows.flatMap(({ fresh }) => fresh).sort()).toEqual([...stamps.keys()].sort());
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

// These took minutes while a slide cost as much as the whole queue. The benchmark times them.
test.each(['event-time-lag', 'window-default-slide'])('%s executes every record', async (name) => {
  const { row } = await run(program(name), { seconds: 10 });
  expect(row('k').executed).toBeGreaterThanOrEqual(99_999);
});
