/** Tuples that a bolt fails: where nobody hears of it, and where the spout hears of it again and again. */
import { msg, sentences, timeSpan } from '../../../kernel/message';
import type { SourceLocation } from '../../../kernel/source';
import { sumOf } from '../../../kernel/totals';
import { Config } from '../../../storm/api/config';
import { ACK_INIT_STREAM } from '../../../storm/api/stream';
import { steersRequests } from '../../../storm/drpc/streams';
import type { ExecutorReport, InputCounts, RepeatedFailure } from '../../../storm/feed';
import type { GraphEdge } from '../../../storm/graph';
import { CHECKPOINT_STREAM } from '../../../storm/state/checkpoint';
import { statusesOf } from '../../statuses';
import { countsBatches } from '../accounts/batches';
import type { Component, Evidence } from '../evidence';
import type { ExecutorHistory } from '../executor-history';
import type { Rule } from './rule';

/** More than a spout that means to give up would try, or about as many over much longer. */
const ENDLESS = [
  { failures: 12, overMs: 4000 },
  { failures: 8, overMs: 30_000 },
];
/** When everything fails at once, it is more likely an outage than bad records. */
const OUTAGE_MS = 20_000;
/** Longer than an outage is given, so that a spout that replays for ever is seen first. */
const UNBROKEN = { failures: 10, overMs: 30_000, longestGapMs: 5000 };
const RETRIES_THAT_END = 100;
const REPORT_DELAY_MS = 1250;

export const failIgnored: Rule = function* (evidence) {
  if (evidence.state.graph.components.some(({ kind }) => kind === 'acker')) return;
  for (const { component, total: count, example, location } of evidence.symptoms.fresh('failed')) {
    yield {
      kind: 'fail-ignored',
      component,
      location: location ?? evidence.locationOf(component),
      advice: [{ what: 'setting', of: Config.TOPOLOGY_ACKER_EXECUTORS, to: 1 }],
      message: msg(
        "''{bolt}'' has failed {count, plural, one {# tuple} other {# tuples}}, such as {example}, but the topology has no ackers. Without them, fail does nothing. A spout is told ack as soon as it emits, so it replays nothing, and those tuples are gone. Run at least 1 acker, with conf.setNumAckers(1), and emit with message ids.",
        { bolt: component as string, count, example },
      ),
    };
  }
};

function tracksTrees({ executors }: Component): boolean {
  return executors.some(({ now }) => now.outputs.some(({ stream }) => stream === ACK_INIT_STREAM));
}

/** The nearest bolt up from this subscription that emits unanchored, though trees reach it. */
function emitterBehind(
  evidence: Evidence,
  edge: GraphEdge,
): { id: string; at: SourceLocation | null } | null {
  const edges = new Set([edge]);
  for (const { from, stream } of edges) {
    const sender = evidence.component(from);
    const loose = sender.executors
      .flatMap(({ now }) => now.outputs)
      .find((one) => one.stream === stream && one.untracked > 0);
    if (loose && sender.kind === 'bolt' && evidence.spoutsFeeding(sender).some(tracksTrees))
      return { id: from, at: loose.untrackedAt };
    for (const input of evidence.shape.inputsOf(from)) edges.add(input);
  }
  return null;
}

export const lostUnanchored: Rule = function* (evidence) {
  for (const bolt of evidence.bolts.filter(({ id }) => evidence.symptoms.of('failed', id)?.fresh)) {
    if (countsBatches(bolt)) continue;
    for (const edge of evidence.shape.inputsOf(bolt.id)) {
      const failed = ({ inputs }: ExecutorReport): number =>
        inputs.find(({ component, stream }) => component === edge.from && stream === edge.stream)
          ?.failedUntracked ?? 0;
      const emitter = bolt.executors.some((one) => one.gainOf(failed) > 0) && emitterBehind(evidence, edge);
      if (!emitter) continue;
      yield {
        kind: 'lost-unanchored',
        component: emitter.id,
        location: emitter.at ?? evidence.locationOf(emitter.id),
        message: msg(
          "''{emitter}'' emits without an anchor, and ''{bolt}'' has failed {count, plural, one {# tuple} other {# tuples}} that came of it. They belong to no tree, so the spout hears an ack, replays nothing, and the data is gone. Anchor each emit to the input that it comes from: emit(input, [values]).",
          { emitter: emitter.id, bolt: bolt.id, count: sumOf(bolt.executors, ({ now }) => failed(now)) },
        ),
      };
    }
  }
};

function isEndless(failure: RepeatedFailure, lastAckMs: number): boolean {
  const { failures, mendedAfter, firstMs, lastMs, messages } = failure;
  // Where others have gone through after nearly as many failures, this one may only be unlucky.
  if (failures <= 2 * mendedAfter) return false;
  const overMs = lastMs - firstMs;
  const outage = messages > 1 && lastAckMs < firstMs + 2000 && overMs < OUTAGE_MS;
  return !outage && ENDLESS.some((least) => failures >= least.failures && overMs >= least.overMs);
}

export function poisonTuple(): Rule {
  /** By spout task and message id. */
  let reported = new Set<string>();
  const lastAckMs = new WeakMap<ExecutorHistory, number>();
  return function* (evidence) {
    const known = reported;
    reported = new Set();
    for (const executor of evidence.spouts.flatMap(({ executors }) => executors)) {
      const ackedMs = lastAckMs.get(executor) ?? 0;
      if (executor.gain('acked') > 0) lastAckMs.set(executor, evidence.nowMs);
      if (statusesOf(executor.now, 'source').some(({ maxRetries }) => maxRetries <= RETRIES_THAT_END))
        continue;
      for (const failure of executor.now.spout!.repeatedFailures) {
        const { messageId: id, values, failures, firstMs, lastMs, messages, byTask } = failure;
        const bolt = evidence.componentOfTask(byTask);
        const key = `${executor.now.tasks[0]} ${id}`;
        // One that is waiting out a backoff may go through at its next try, so it is first reported as it fails.
        if (
          !bolt ||
          !isEndless(failure, ackedMs) ||
          (!known.has(key) && evidence.nowMs - lastMs > REPORT_DELAY_MS)
        )
          continue;
        reported.add(key);
        const time = timeSpan(lastMs - firstMs);
        yield {
          kind: 'poison-tuple',
          component: bolt.id,
          location: evidence.symptoms.of('failed', bolt.id)?.location ?? bolt.location,
          lingerMs: 3000,
          message: sentences(
            msg(
              "''{bolt}'' has failed one message {failures, number} times running in {time}. Its id is {id}.",
              { bolt: bolt.id, id, failures, time },
            ),
            values !== null && msg('Its values are {values}.', { values }),
            messages > 1 &&
              msg('It keeps failing at least {others, plural, one {# other} other {# others}} too.', {
                others: messages - 1,
              }),
            msg(
              "''{spout}'' replays it each time, so it uses up capacity for good, and a topic cannot commit past it. Fail only what a retry could mend. Ack a bad record and send it to a dead-letter stream, or have the spout give up after a few tries.",
              { spout: executor.now.component },
            ),
          ),
        };
      }
    }
  };
}

type Input = Pick<InputCounts, 'component' | 'stream'>;

/** What a bolt has done with one input since its first fail after an ack. */
interface Streak {
  firstMs: number;
  lastMs: number;
  /** The time between the two, less what was silence. */
  failingMs: number;
  executed: number;
  failures: number;
}

/** How much one of a bolt's counts for an input has risen in the last second. */
function inputGain({ executors }: Component, input: Input, count: (counts: InputCounts) => number): number {
  const isIt = ({ component, stream }: Input): boolean =>
    component === input.component && stream === input.stream;
  return sumOf(executors, (one) => one.gainOf(({ inputs }) => sumOf(inputs.filter(isIt), count)));
}

function dataInputs({ shape }: Evidence, bolt: Component): Input[] {
  return shape
    .inputsOf(bolt.id)
    .filter(({ from, stream }) => stream !== CHECKPOINT_STREAM && !steersRequests(from, stream))
    .map(({ from, stream }) => ({ component: from, stream }));
}

export function alwaysFails(): Rule {
  const streaks = new Map<string, Streak>();

  /** Adds the last second to an input's streak. Gives that if it has just grown. */
  function extend(nowMs: number, bolt: Component, input: Input): Streak | undefined {
    const key = JSON.stringify([bolt.id, input]);
    const fresh = inputGain(bolt, input, ({ failed, failedUntracked }) => failed - failedUntracked);
    const firstMs = nowMs - 1000;
    if (fresh > 0 && !streaks.has(key))
      streaks.set(key, { firstMs, lastMs: firstMs, failingMs: 0, executed: 0, failures: 0 });
    if (inputGain(bolt, input, ({ acked }) => acked) > 0) streaks.delete(key);
    const streak = streaks.get(key);
    if (!streak) return;
    streak.executed += inputGain(bolt, input, ({ executed }) => executed);
    if (fresh === 0) return;
    streak.failures += fresh;
    streak.failingMs += Math.min(nowMs - streak.lastMs, UNBROKEN.longestGapMs);
    streak.lastMs = nowMs;
    return streak;
  }

  return function* (evidence) {
    const { nowMs } = evidence;
    for (const bolt of evidence.bolts) {
      for (const input of dataInputs(evidence, bolt)) {
        const streak = extend(nowMs, bolt, input);
        if (!streak) continue;
        // One tuple can be failed twice. One that is neither acked nor failed may yet be acked.
        const count = Math.min(streak.failures, streak.executed);
        const holdsSome = streak.executed - count > bolt.executors.length;
        if (holdsSome || count < UNBROKEN.failures || streak.failingMs < UNBROKEN.overMs) continue;
        yield {
          kind: 'always-fails',
          component: bolt.id,
          location: evidence.symptoms.of('failed', bolt.id)?.location ?? bolt.location,
          message: msg(
            "In the last {time}, ''{bolt}'' has failed {count, plural, one {# tuple} other {# tuples}} from {stream, select, default {''{component}''} other {the stream ''{stream}'' of ''{component}''}} and acked none from there. Each fail ends a whole tree, and its message is lost unless the spout sends it again. Find out why the bolt fails them: a store may be down, or the tuples may not be what it expects. If you only mean to leave a tuple out, ack it and emit nothing.",
            {
              bolt: bolt.id,
              count,
              time: timeSpan(nowMs - streak.firstMs),
              component: input.component,
              stream: input.stream,
            },
          ),
        };
      }
    }
  };
}
