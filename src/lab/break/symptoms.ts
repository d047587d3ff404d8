/** Reads what went wrong from the record of a run. */
import { cut } from '../../kernel/strings';
import { sumOf } from '../../kernel/totals';
import { differences } from './differences';
import type { Difference } from './differences';
import type { Outcome } from './outcome';
import { LONGEST_WORDS } from './result';
import type { Symptom } from './result';

const SHOWN_KEYS = 5;
const LONGEST_VALUE = 120;
/** How much is shown of what comes before a difference. */
const LEAD = 30;

/** A loss says most, and a key that should not be there least. */
const ORDER: Difference['kind'][] = ['missing', 'value', 'extra', 'rows'];

function shorten<Value extends string | number | null>(value: Value, most = LONGEST_VALUE): Value {
  return (typeof value === 'string' ? cut(value, most) : value) as Value;
}

/** Cuts two long values to the stretch in which they first differ, or they might look the same. */
export function whereTheyDiffer(expected: string | null, got: string | null): (string | null)[] {
  let from = 0;
  if (expected !== null && got !== null) while (from < got.length && expected[from] === got[from]) from++;
  const isFar = from > LONGEST_VALUE - LEAD;
  return [expected, got].map((value) => shorten(isFar ? `…${value?.slice(from - LEAD)}` : value));
}

export function storeSymptom(found: Difference[]): Extract<Symptom, { store: string }> {
  const [first] = ORDER.flatMap((kind) => found.find((one) => one.kind === kind) ?? []);
  const { kind, store, writer, changedMs = 0 } = first;
  const alike = new Map(
    found.filter((one) => one.kind === kind && one.store === store).map((one) => [one.key, one]),
  );
  const keys = [...alike.values()].slice(0, SHOWN_KEYS).map((one) => {
    const [expected, got] = whereTheyDiffer(one.expected, one.got);
    return { key: shorten(one.key, LONGEST_WORDS), expected, got };
  });
  return { kind, store, keys, count: alike.size, changedMs, location: writer?.location ?? null };
}

/** Records that a run has committed and not written. They are known by id, or counted if each makes one key. */
export function lostSymptom(
  clean: Outcome,
  other: Outcome,
  { store, location }: Extract<Symptom, { store: string }>,
): Symptom | null {
  const keysIn = ({ stores }: Outcome): number | undefined =>
    stores.find(({ name }) => name === store)?.entries?.length;
  for (const [place, { name: topic, lost, committed }] of other.topics.entries()) {
    const usual = clean.topics[place];
    const short = keysIn(clean) === usual.committed ? committed - (keysIn(other) ?? committed) : 0;
    const count = (usual.lost === 0 && lost) || short;
    if (count > 0) return { kind: 'lost', topic, count, location };
  }
  return lostKeys(clean, other, store);
}

/** A key that is written before a record arrives owes nothing to that record. So if all earlier ones are committed, it is due. */
function lostKeys(clean: Outcome, other: Outcome, store: string): Symptom | null {
  const read = other.topics.filter(({ due }) => due > 0);
  const untilMs = read.length > 0 ? Math.min(...read.map(({ committedUntilMs }) => committedUntilMs)) : 0;
  const entries = clean.stores.find(({ name }) => name === store)?.entries ?? [];
  const due = new Set(entries.filter(({ firstMs }) => firstMs < untilMs).map(({ key }) => key));
  const lost = differences(clean, other).filter(
    (one) => one.kind === 'missing' && one.store === store && due.has(one.key),
  );
  return lost.length > 0 ? { ...storeSymptom(lost), isCommitted: true } : null;
}

/** An `eventually` counts only once the run has been given all the time that it could use. */
export function checkSymptom({ checks, isStalled, recovered }: Outcome): Symptom | null {
  const failed = checks.filter(({ holds }) => !holds);
  const check =
    failed.find(({ kind }) => kind === 'always') ?? (isStalled && recovered ? failed[0] : undefined);
  if (!check) return null;
  const { kind, name, failedMs, cause, location } = check;
  return { kind, name, failedMs: failedMs ?? 0, cause, location };
}

/** `spouts` are those that should still be at work. */
export function stallSymptom(outcome: Outcome, spouts: string[], healedMs: number): Symptom {
  const { topics, findings, crash } = outcome;
  if (crash) return { kind: 'crashes', cause: crash.message, location: crash.location };
  const behind = topics.find(({ due, committed }) => committed < due);
  const idle = outcome.spouts.find(
    ({ id, finishedMs }) => spouts.includes(id) && (finishedMs ?? 0) <= healedMs + 1000,
  );
  return {
    kind: 'stalled',
    topic: behind ? { name: behind.name, due: behind.due, committed: behind.committed } : null,
    spout: idle?.id ?? null,
    cause: findings[0]?.message ?? null,
    location: findings[0]?.location ?? null,
  };
}

/** A write under a record's id failed, nobody tried it again, and the record was committed all the same. */
function droppedWrites({ topics, stores, writers }: Outcome): Symptom | null {
  const held = new Set(stores.flatMap(({ entries }) => entries?.map(({ key }) => String(key)) ?? []));
  for (const { name: topic, lost, committed } of topics) {
    const byId = stores.filter(
      ({ entries }) => lost !== null && (entries?.length ?? 0) >= (committed - lost) / 2,
    );
    const count = sumOf(byId, ({ unwritten }) => unwritten.filter((key) => !held.has(String(key))).length);
    const writer = byId.find(({ unwritten }) => unwritten.length > 0)?.entries?.[0]?.writer ?? -1;
    if (count > 0 && count <= (lost ?? 0))
      return { kind: 'lost', topic, count, location: writers[writer]?.location ?? null };
  }
  return null;
}

/**
 * What is wrong with a run that had no faults. A sound program may leave the end of its input unfinished: the last
 * window never closes, or the last batch never fills. So a stall counts only if there is more against it.
 */
export function cleanSymptom(clean: Outcome, heedsChecks: boolean, hasEnded: boolean): Symptom | null {
  const { recovered, isStalled, crash, findings, topics, spouts, hasOpenTrees, hasWindows } = clean;
  const check = heedsChecks ? checkSymptom({ ...clean, recovered: true }) : null;
  if (check?.kind === 'always') return check;
  const readsTopics = topics.some(({ due }) => due > 0);
  if (crash && (!readsTopics ? !recovered || !hasEnded : isStalled || clean.shape.engine === 'spark'))
    return stallSymptom(clean, [], 0);
  if (recovered || !isStalled) return check ?? (recovered && hasEnded ? droppedWrites(clean) : null);
  const poison = findings.filter(({ kind }) => kind === 'poison-tuple');
  if (poison.length > 0) return stallSymptom({ ...clean, findings: poison }, [], 0);
  const isStuck = readsTopics
    ? topics.some(({ due, committed }) => committed < due / 2)
    : spouts.every(({ finishedMs }) => finishedMs === null);
  return isStuck && hasOpenTrees && !hasWindows ? stallSymptom(clean, [], 0) : check;
}
