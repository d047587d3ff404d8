/** What the view of batches and the graph of operations are sent. */
import { msg, sentences, timeSpan } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import type { SourceLocation } from '../../kernel/source';
import { groupBy, sumOf } from '../../kernel/totals';
import type { StormState } from '../../storm/feed';
import { ownerOfTask } from '../../storm/graph';
import type { StormGraph } from '../../storm/graph';
import type { Write } from '../../storm/trident/events';
import { statusesOf } from '../statuses';
import type { Outages } from '../traces/outages';
import { differ } from './batch-log';
import type { Attempt, Batch, BatchLog, Update } from './batch-log';

const SAMPLED_KEYS = 4;

/** What one attempt did to one state, over all of that state's tasks. */
export interface WriteView {
  operation: number;
  /** `wrong`: the state is now miscounted. `saved`: it was a replay, and the state saw that. */
  verdict: 'first' | 'saved' | 'wrong' | 'unknown';
  summary: Text;
  reason: Text | null;
  sample: Write['sample'];
}

export interface AttemptView extends Pick<Attempt, 'attempt' | 'phase' | 'times' | 'tuples'> {
  /** Why it did not commit. */
  cause: Text | null;
  location: SourceLocation | null;
  writes: WriteView[];
}

export interface BatchView extends Pick<Batch, 'group' | 'txid' | 'tries'> {
  attempts: AttemptView[];
}

export interface TridentFrame {
  /** Newest first. */
  batches: BatchView[];
  committed: number;
  replays: number;
  /** The tuples that each operation has passed on, by its id. Those of a bolt count from the launch of its worker. */
  passed: Record<number, number>;
}

/** When a worker stopped, if one did while this attempt was under way. */
export function deathDuring({ times }: Attempt, outages: Outages, nowMs: number): number | null {
  return outages.endOfWorker(null, times.processing ?? 0, times.failed ?? nowMs);
}

export function causeOf(attempt: Attempt, graph: StormGraph, outages: Outages): Text | null {
  const { phase, refusal, times } = attempt;
  if (phase === 'abandoned') return msg('An earlier batch failed, so this one starts over too.');
  if (phase === 'lost')
    return msg("The coordinator's worker stopped. The next coordinator found this txid in ZooKeeper.");
  if (phase !== 'failed') return null;
  if (refusal) {
    const bolt = ownerOfTask(graph, refusal.task)?.id ?? '';
    return refusal.problem
      ? msg("''{bolt}'' threw {error}", { bolt, error: refusal.problem.message })
      : msg("''{bolt}'' failed it, because part of it had been lost on the way or with a worker.", { bolt });
  }
  const time = timeSpan(times.failed! - (times.committing ?? times.processing!));
  return sentences(
    msg('It timed out after {time}.', { time }),
    deathDuring(attempt, outages, 0) !== null && msg('A worker had stopped meanwhile.'),
  );
}

function writeView(updates: Update[], attempt: Attempt, { txid, attempts }: Batch): WriteView {
  const [{ operation }] = updates;
  const writes = updates.flatMap(({ write }) => write ?? []);
  const [keys, replayed] = [
    sumOf(writes, (write) => write.keys),
    sumOf(writes, (write) => write.replayedKeys),
  ];
  const sample = writes.flatMap((write) => write.sample).slice(0, SAMPLED_KEYS);
  const view = (verdict: WriteView['verdict'], summary: Text, reason: Text | null = null): WriteView => ({
    operation,
    verdict,
    summary,
    reason,
    sample,
  });
  const isRepeat = updates.some((update) => update.isRepeat);
  if (writes.length === 0) {
    const tuples = sumOf(updates, (update) => update.tuples);
    const summary = msg('Given {tuples, plural, one {# tuple} other {# tuples}}', { tuples });
    if (!isRepeat || attempt.phase !== 'committed') return view('first', summary);
    return view(
      'unknown',
      summary,
      msg('The state has been given txid {txid} before. It is up to its own code to notice that.', { txid }),
    );
  }
  if (updates.some(({ twice }) => twice)) {
    const reason = msg(
      'This state stores no txid, so it cannot tell that an earlier attempt has already added this batch.',
    );
    return view('wrong', msg('Added to {keys, plural, one {# key} other {# keys}} again', { keys }), reason);
  }
  if (updates.some(({ lostPrev }) => lostPrev)) {
    const reason = msg(
      'The state started again from prev, but an earlier attempt had changed that object in place, so it already held this batch.',
    );
    return view('wrong', msg('Added to {keys, plural, one {# key} other {# keys}} again', { keys }), reason);
  }
  if (replayed === 0) {
    const summary = updates.every(({ isWritten }) => isWritten)
      ? msg('Wrote {keys, plural, one {# key} other {# keys}}', { keys })
      : msg('Began to write {keys, plural, one {# key} other {# keys}}', { keys });
    return view('first', summary);
  }
  if (writes[0].map === 'opaque') {
    return view(
      'saved',
      msg('Redid {replayed, plural, one {# key} other {# keys}}', { replayed }),
      msg(
        'Their stored txid was already {txid}, so the state started again from prev, the value from before this batch.',
        { txid },
      ),
    );
  }
  const writers = attempts.filter(
    (one) => one.attempt < attempt.attempt && one.updates.some(({ write }) => write),
  );
  const isOther = writers.length > 0 && writers.every((one) => differ(one, attempt));
  return view(
    isOther ? 'wrong' : 'saved',
    msg('Skipped {replayed, plural, one {# key} other {# keys}}', { replayed }),
    sentences(
      msg('Their stored txid was already {txid}, so the state left them as they were.', { txid }),
      isOther &&
        msg(
          'But this replay has other tuples than the attempt that wrote them, and the difference is not counted.',
        ),
    ),
  );
}

export function tridentFrame(log: BatchLog, { graph, workers }: StormState, outages: Outages): TridentFrame {
  const passed = Object.fromEntries(log.emitted);
  for (const report of workers.flatMap((worker) => worker.report.executors))
    for (const [id, tuples] of statusesOf(report, 'operations').flatMap((status) => status.passed))
      passed[id] = (passed[id] ?? 0) + tuples;
  const batches = log.batches.toReversed().map((batch): BatchView => {
    const { group, txid, tries } = batch;
    const attempts = batch.attempts.map((one): AttemptView => {
      const { attempt, phase, times, tuples, refusal, updates } = one;
      const byState = [...groupBy(updates, ({ operation }) => String(operation)).values()];
      return {
        attempt,
        phase,
        times: { ...times },
        tuples,
        cause: causeOf(one, graph, outages),
        location: refusal?.problem?.location ?? null,
        writes: byState.map((own) => writeView(own, one, batch)),
      };
    });
    return { group, txid, tries, attempts };
  });
  return { batches, ...log.totals, passed };
}
