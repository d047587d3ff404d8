/** Ready checks that an answer did the work, and did not merely make the symptom go away. */
import { dequal } from 'dequal';
import { FINDING_TITLES } from '../../insight/finding';
import { msg, timeSpan } from '../../kernel/message';
import { preview } from '../../kernel/text';
import { sumOf } from '../../kernel/totals';
import { SYSTEM } from '../../storm/graph';
import type { StoreKey } from '../../world/port';
import { recordedValue } from './recorded-value';
import { refuse } from './refusal';
import type { Run, SeenTuple } from './run';

/** How often each item occurs. */
export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Against dropping work or making results up: the store holds these entries, and no others. */
export function wantStore(run: Run, store: string, wanted: Iterable<readonly [StoreKey, unknown]>): void {
  const held = run.store(store);
  const expected = new Map(wanted);
  const wrong = [...expected.keys(), ...held.keys()].find(
    (one) => !dequal(held.get(one), recordedValue(expected.get(one))),
  );
  if (wrong === undefined) return;
  const [key, value, due] = [wrong, held.get(wrong), expected.get(wrong)].map(preview);
  const sentence = !held.has(wrong)
    ? msg("The store ''{store}'' has nothing under {key}. It should hold {due} there.", { store, key, due })
    : !expected.has(wrong)
      ? msg("The store ''{store}'' holds {value} under {key}, where it should hold nothing.", {
          store,
          key,
          value,
        })
      : msg("The store ''{store}'' holds {value} under {key}. It should hold {due} there.", {
          store,
          key,
          value,
          due,
        });
  refuse(sentence, { show: held.has(wrong) ? `store:${store}` : 'tab:world' });
}

/** Against doing a bolt's work somewhere else: a store is written by that bolt, or by bolts that come after it. */
export function wantWrittenBy(run: Run, store: string, bolt: string): void {
  const allowed = new Set([bolt]);
  for (const id of allowed) for (const { from, to } of run.graph.edges) if (from === id) allowed.add(to);
  const writers = run.writers(store);
  const other = writers.find((id) => !allowed.has(id));
  if (other !== undefined)
    refuse(
      msg("''{other}'' writes to the store ''{store}''. That is the job of ''{bolt}''.", {
        other,
        store,
        bolt,
      }),
      {
        show: `node:${other}`,
      },
    );
  if (writers.length === 0)
    refuse(msg("''{bolt}'' never wrote to the store ''{store}''.", { bolt, store }), { show: 'tab:world' });
}

/** The same for equal values, whatever the order of their keys or members. */
function textOf(value: unknown): string {
  const sorted = (items: Iterable<unknown>): string => Array.from(items, textOf).sort().join();
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value ?? null);
  if (Array.isArray(value)) return `[${value.map(textOf).join()}]`;
  if (value instanceof Date) return `@${value.getTime()}`;
  return value instanceof Map || value instanceof Set
    ? `<${sorted(value)}>`
    : `{${sorted(Object.entries(value))}}`;
}

/** The first list of values that the tuples hold more or less often than they should. */
export function firstDifference(
  tuples: SeenTuple[],
  wanted: unknown[][],
): { tuple: string; count: number; due: number; atMs?: number } | null {
  const keyOf = (values: unknown[]): string => textOf(recordedValue(values));
  const expected = tally(wanted.map(keyOf));
  const seen = tally(tuples.map(({ values }) => keyOf(values)));
  const candidates: { values: unknown[]; timeMs?: number }[] = [
    ...tuples,
    ...wanted.map((values) => ({ values })),
  ];
  for (const { values, timeMs } of candidates) {
    const [count, due] = [seen, expected].map((counts) => counts.get(keyOf(values)) ?? 0);
    if (count !== due) return { tuple: preview(values), count, due, atMs: due === 0 ? timeMs : undefined };
  }
  return null;
}

/** A component emitted these lists of values, each as often, in any order. */
export function wantEmitted(run: Run, component: string, wanted: unknown[][], stream?: string): void {
  const difference = firstDifference(run.emitted(component, stream), wanted);
  if (!difference) return;
  const { atMs, tuple, count, due } = difference;
  refuse(
    msg(
      "''{component}'' {count, plural, =0 {never emitted {tuple}} one {emitted {tuple} once} other {emitted {tuple} # times}}. {due, plural, =0 {It should not have.} one {It should have done so once.} other {It should have done so # times.}}",
      { component, tuple, count, due },
    ),
    { show: 'tab:tuples', atMs },
  );
}

/** The same, for what a bolt was given. */
export function wantReceived(run: Run, bolt: string, wanted: unknown[][], stream?: string): void {
  const difference = firstDifference(run.received(bolt, stream), wanted);
  if (!difference) return;
  const { atMs, tuple, count, due } = difference;
  refuse(
    msg(
      "{count, plural, =0 {{tuple} never reached ''{bolt}''} one {{tuple} reached ''{bolt}'' once} other {{tuple} reached ''{bolt}'' # times}}. {due, plural, =0 {It should not have.} one {It should have done so once.} other {It should have done so # times.}}",
      { bolt, tuple, count, due },
    ),
    { show: 'tab:tuples', atMs },
  );
}

/** Against slowing or stopping the source: at the end, at most `most` of a topic's records are uncommitted. */
export function wantKeptUp(run: Run, topic: string, most = 0): void {
  const { lag } = run.topic(topic);
  if (lag <= most) return;
  refuse(
    msg(
      "At the end of the run, {lag, plural, one {# record of ''{topic}'' was} other {# records of ''{topic}'' were}} still not done. {most, plural, =0 {All of them should be.} other {At most # may be left.}}",
      { lag, topic, most },
    ),
    { show: 'tab:world' },
  );
}

/** The same, for a spout of the lesson's own: it emitted at least so many tuples a second, over the whole run. */
export function wantEmitRate(run: Run, spout: string, least: number): void {
  const rate = (run.emitted(spout).length * 1000) / run.timeMs;
  if (rate >= least) return;
  refuse(
    msg(
      "''{spout}'' emitted {rate, number, ::.#} tuples a second. It should emit at least {least, number}.",
      {
        spout,
        rate: Math.floor(rate * 10) / 10,
        least,
      },
    ),
    { show: 'column:spouts/emitted' },
  );
}

/** Against acking without writing: no record of a topic was committed unwritten. Its records need an `id`. */
export function wantNoneLost(run: Run, topic: string): void {
  const { unwritten } = run.topic(topic);
  if (unwritten === 0) return;
  refuse(
    msg(
      "{unwritten, plural, one {# record of ''{topic}'' was} other {# records of ''{topic}'' were}} counted as done, but never written to a store.",
      { unwritten, topic },
    ),
    { show: 'tab:world' },
  );
}

/** Against putting off every ack until a crash is over, so that a full replay rebuilds what was only in memory. */
export function wantAckedBeforeCrash(run: Run, topic: string, seconds: number): void {
  if (run.at(seconds).topic(topic).committed > 0) return;
  refuse(
    msg(
      "Shortly before the crash, no record of ''{topic}'' had been acked yet. The spout could simply read them all again, so this run proves nothing. Ack each tuple as soon as its work is safe.",
      { topic },
    ),
    { show: 'tab:world', atMs: seconds * 1000 },
  );
}

/** Against ending a tree early: each record of a topic was in a store, under its `id`, when its spout heard the ack. */
export function wantWrittenBeforeAcked(run: Run, spout: string, topic: string, store: string): void {
  wantTracked(run, spout);
  const records = run.records<{ id: StoreKey }>(topic);
  const firstMs = new Map(
    run
      .writes(store)
      .reverse()
      .map(({ key, timeMs }) => [key, timeMs]),
  );
  for (const { messageId, acked, timeMs } of run.outcomes(spout)) {
    const id = records[messageId]?.id ?? messageId;
    if (!acked || (firstMs.get(id) ?? Infinity) <= timeMs) continue;
    refuse(
      msg(
        "The record {id} was acked before it was in the store ''{store}''. A crash at that moment would lose it.",
        {
          id: preview(id),
          store,
        },
      ),
      { show: 'tab:world', atMs: timeMs + 1 },
    );
  }
}

function dataExecuted(run: Run, bolt: string): number {
  const inputs = run.executors(bolt).flatMap((executor) => executor.inputs);
  return sumOf(inputs, (input) => (input.component === SYSTEM ? 0 : input.executed));
}

/** Against starving a bolt or leaving it behind: by the end, it has executed at least so many data tuples. */
export function wantExecuted(run: Run, bolt: string, due: number): void {
  const executed = dataExecuted(run, bolt);
  if (executed >= due) return;
  refuse(
    msg(
      "By the end of the run, ''{bolt}'' had executed {executed, plural, one {# tuple} other {# tuples}}. It should have executed {due, number}.",
      { bolt, executed, due },
    ),
    { show: 'column:bolts/executed' },
  );
}

/** Against deleting a `sleep` or a `work`: a bolt still spends about `ms` on each data tuple, on average. */
export function wantWorkKept(run: Run, bolt: string, ms: number): void {
  const inputs = run.executors(bolt).flatMap((executor) => executor.inputs);
  const executed = dataExecuted(run, bolt);
  const eachMs = executed === 0 ? 0 : sumOf(inputs, (input) => input.executeMs) / executed;
  if (eachMs >= 0.95 * ms) return;
  refuse(
    msg("''{bolt}'' spends only {spent} on a tuple. Its work takes {due}, and has to be done.", {
      bolt,
      spent: timeSpan(eachMs),
      due: timeSpan(ms),
    }),
    { show: 'column:bolts/execute-latency' },
  );
}

/** Against switching tracking off: a spout's tuples were acked, and by an acker. */
export function wantTracked(run: Run, spout: string): void {
  if (run.outcomes(spout).some(({ acked, latencyMs }) => acked && latencyMs > 0)) return;
  refuse(
    msg(
      "Storm followed no tuple of ''{spout}'' to its end. For that, its tuples need message ids, and the topology needs an acker.",
      {
        spout,
      },
    ),
    { show: 'column:spouts/acked' },
  );
}

/** No exception ended a worker. A `stop` among the actions is not one. */
export function wantNoCrash(run: Run): void {
  const crash = run.moments.flatMap(({ state }) => state.errors).find(({ fatal }) => fatal);
  if (!crash) return;
  refuse(msg('An exception ended a worker: {exception}', { exception: crash.message }), {
    show: 'column:last-error',
    atMs: crash.timeMs + 1,
  });
}

/** No finding of these kinds, or of any kind if none is given, is active at the end. */
export function wantNoFindings(run: Run, ...kinds: string[]): void {
  const found = run.findings.find(
    ({ kind, active }) => active && (kinds.length === 0 || kinds.includes(kind)),
  );
  if (!found) return;
  refuse(msg('At the end of the run, Findings still says: {title}', { title: FINDING_TITLES[found.kind] }), {
    show: 'tab:findings',
  });
}

/** The cluster took every action that the learner chose. */
export function wantNoneRefused(run: Run): void {
  const [refusal] = run.refusals;
  if (refusal) refuse(refusal.text, { show: 'tab:cluster', atMs: refusal.atMs });
}
