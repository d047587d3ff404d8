/** Tuples that a bolt keeps and does not answer, and what that does to their spout. */
import { msg, sentences, timeSpan } from '../../../kernel/message';
import type { Text } from '../../../kernel/message';
import { greatest, sum, sumOf } from '../../../kernel/totals';
import { Config } from '../../../storm/api/config';
import { roundUp } from '../../headroom';
import { holdingOf } from '../accounts/holding';
import type { Holding } from '../accounts/holding';
import type { Component, Evidence } from '../evidence';
import { checkpointsIn, gain, total } from '../executor-history';
import type { ExecutorHistory } from '../executor-history';
import type { Rule } from './rule';

const STILL_SECS = 2;

function isForgotten(evidence: Evidence, executor: ExecutorHistory, holding: Holding | null): boolean {
  const { nowMs, timeoutMs, recoveredMs, state } = evidence;
  const { oldestSinceMs, lastResetMs } = executor.now.held!;
  if (holding === 'dropped') return true;
  const timesOut = state.config[Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS];
  if (holding !== 'passed-over' && !(holding === 'kept' && timesOut)) return false;
  // A batch or a join may wait in vain for tuples that were lost with a worker, or held up by a pause.
  return nowMs - Math.max(oldestSinceMs!, lastResetMs ?? 0) >= timeoutMs && oldestSinceMs! > recoveredMs;
}

function cureFor({ timeoutMs }: Evidence, { tickSecs }: Component, { now }: ExecutorHistory): Text {
  const { fate } = now.held!;
  if (fate !== 'dropped' && tickSecs !== null && 1000 * tickSecs >= timeoutMs)
    return msg(
      'Its ticks come only every {time}, which is too late for a flush. Tick more often, or raise the timeout.',
      { time: timeSpan(1000 * tickSecs) },
    );
  return fate === 'kept'
    ? msg('Ack or fail whatever you have kept for too long, on a tick for instance, or raise the timeout.')
    : msg(
        'Ack or fail on every path through execute, an early return too. Or extend BaseBasicBolt, which acks for you.',
      );
}

export const neverAcked: Rule = function* (evidence) {
  const { nowMs, timeoutMs } = evidence;
  for (const bolt of evidence.bolts) {
    const executor = bolt.executors.find((one) =>
      isForgotten(evidence, one, holdingOf(one, nowMs, timeoutMs)),
    );
    if (!executor) continue;
    const { example, oldestSinceMs } = executor.now.held!;
    const [count, all] = [
      total(bolt.executors, 'held'),
      sumOf(bolt.executors, ({ now }) => sum(now.tuplesByTask) - checkpointsIn(now)),
    ];
    const message = sentences(
      msg(
        "''{bolt}'' has neither acked nor failed {count, number} of its {all, plural, one {# tuple} other {# tuples}}, and one of them came {age} ago.",
        { bolt: bolt.id, count, all, age: timeSpan(Math.round((nowMs - oldestSinceMs!) / 1000) * 1000) },
      ),
      example !== null && msg('{example} is an example.', { example }),
      msg(
        'A tree stays open until all its tuples are acked. So these trees time out after {least} to {most}, with no word of where.',
        { least: timeSpan(timeoutMs), most: timeSpan(2 * timeoutMs) },
      ),
      evidence.spouts.some(({ executors }) => executors.some(({ now }) => now.spout?.maxPending != null)) &&
        msg('Until then they count towards max spout pending.'),
      cureFor(evidence, bolt, executor),
    );
    yield { kind: 'never-acked', component: bolt.id, message, location: bolt.location, lingerMs: 5000 };
  }
};

/** Whether a tick, a timer, a store's answer or another spout could still make it ack. */
function mayWake(evidence: Evidence, holder: Component): boolean {
  const feeders = evidence.bolts.filter(({ id }) => evidence.shape.upstreamOf(holder.id).has(id));
  const hasClock = ({ tickSecs, executors }: Component): boolean =>
    tickSecs !== null || executors.some(({ now }) => now.openWaits > 0 || now.inboxDepth > 0);
  // A spout with more tasks than its topic has partitions has some that never emit.
  const mayEmit = ({ executors }: Component): boolean =>
    total(executors, 'executed') === 0 ||
    executors.some(
      (one) => one.at('executed') > 0 && one.at('atMaxPending') + one.at('atMaxPending', 1) === 0,
    );
  return [holder, ...feeders].some(hasClock) || evidence.spoutsFeeding(holder).some(mayEmit);
}

/** What holds a spout at max pending: a bolt that waits for more tuples, or trees that died with a worker. */
export const stalls: Rule = function* (evidence, { trees }) {
  const { nowMs, timeoutMs } = evidence;
  for (const { spoutTask, outcome, place, task, trees: count, outOf, emittedMs, diedMs } of trees) {
    const spout = evidence.spouts.find((one) => one === evidence.componentOfTask(spoutTask));
    const executor = evidence.executorOfTask(spoutTask);
    if (!spout || !executor || outcome !== 'open' || 2 * count < outOf) continue;
    const { maxPending: limit, oldest } = executor.now.spout!;
    if (place === 'lost' && oldest && oldest.emittedMs <= emittedMs) {
      const message = sentences(
        msg(
          "''{spout}'' is at its max spout pending of {limit, number}, and {count, number} of those trees were lost with a worker that stopped {when} into the run. Nothing tells a spout that a tree is lost, so they keep their places until they time out.",
          { spout: spout.id, limit: limit!, count, when: timeSpan(diedMs!) },
        ),
        oldest.timesOutMs !== null &&
          msg('They do so {time} after their emit.', {
            time: timeSpan(Math.round((oldest.timesOutMs - oldest.emittedMs) / 1000) * 1000),
          }),
        msg(
          'A shorter message timeout would end the wait sooner, and a higher max spout pending would leave room for new tuples meanwhile.',
        ),
      );
      const meanMs = sumOf(executor.now.outputs, ({ completeMs }) => completeMs) / executor.at('acked');
      const to = Math.max(roundUp(meanMs / 100), 5);
      const advice =
        to * 1000 < timeoutMs
          ? [{ what: 'setting', of: Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS, to } as const]
          : undefined;
      const figure =
        advice &&
        msg('Its trees take about {time}, so a timeout of {to, number} s would do.', {
          time: timeSpan(meanMs),
          to,
        });
      yield {
        kind: 'waiting-on-lost-trees',
        component: spout.id,
        location: spout.location,
        message: sentences(message, figure),
        advice,
        lingerMs: 2000,
      };
    }
    const holder = place === 'held' ? evidence.componentOfTask(task!) : undefined;
    if (
      !holder?.executors.length ||
      gain(spout.executors, 'acked', STILL_SECS) > 0 ||
      nowMs <= evidence.recoveredMs
    )
      continue;
    const holdings = holder.executors.map((one) => holdingOf(one, nowMs, timeoutMs));
    if (holdings.some((one) => one === 'dropped' || one === 'passed-over' || one === 'checkpoint')) continue;
    if (holder.executors.some(({ now }) => now.held!.fate === 'unseen')) continue;
    const stillMs =
      nowMs - Math.max(emittedMs, greatest(holder.executors, (one) => one.answeredMs)!.answeredMs);
    const hasCallsOut = holder.executors.some(
      ({ now }) => now.openWaits > 1 && now.openWaits >= now.held!.count,
    );
    if (hasCallsOut || (mayWake(evidence, holder) && stillMs < timeoutMs)) continue;
    yield {
      kind: 'pending-stall',
      component: holder.id,
      location: holder.location,
      lingerMs: 10_000,
      message: msg(
        "''{bolt}'' holds {count, plural, one {# tuple} other {# tuples}} of ''{spout}'' unacked and waits for more, while that spout is at its max spout pending of {limit, number} and waits for an ack. Only a timeout will end that. Raise max spout pending above what all the bolt's tasks gather for a batch, or flush on a tick as well as on a count.",
        { bolt: holder.id, count, spout: spout.id, limit: limit! },
      ),
    };
  }
};
