/** Trees that timed out because they were slow, and not because a tuple was lost or forgotten. */
import { msg, sentences, timeSpan } from '../../../kernel/message';
import type { Text } from '../../../kernel/message';
import { greatest, ratio, sumOf } from '../../../kernel/totals';
import { Config } from '../../../storm/api/config';
import type { Change } from '../../../world/change';
import { roundUp } from '../../headroom';
import { statusesOf } from '../../statuses';
import { holdingOf, isOutOfOrder } from '../accounts/holding';
import type { Answer } from '../accounts/trees';
import type { Component, Evidence } from '../evidence';
import { callMs, gain, perSecond, shareOfTime, SHORT_SECS, total } from '../executor-history';
import type { ExecutorHistory } from '../executor-history';
import { slowLine } from './advice';
import { takesRequests } from './requests';
import type { Rule } from './rule';

interface Explanation {
  seen: Text;
  cure: Text;
  advice: Change[];
}

interface Cause extends Explanation {
  bolt: Component;
  worst: ExecutorHistory;
  askedMs: number;
}

function timeoutOf(to: number): Change[] {
  return [{ what: 'setting', of: Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS, to }];
}

/** Tuples wait at a bolt that is blocked only because of a slower one further on. */
function firstNotBlocked(evidence: Evidence, start: Component): Component {
  const passed = new Set([start]);
  for (const { id, executors } of passed) {
    if (!executors.some((one) => shareOfTime([one], 'blockedMs', SHORT_SECS) > 0.3)) break;
    const next = evidence.bolts.filter((bolt) =>
      evidence.shape.inputsOf(bolt.id).some(({ from }) => from === id),
    );
    passed.add(greatest(next, (bolt) => Math.max(...bolt.executors.map((one) => one.at('queued')))) ?? start);
  }
  return [...passed].at(-1) as Component;
}

function lateCommit(evidence: Evidence, { id: bolt }: Component, waitedMs: number): Explanation {
  const intervalMs = evidence.state.config[Config.TOPOLOGY_STATE_CHECKPOINT_INTERVAL] as number;
  const seen = msg(
    "They were waiting at ''{bolt}'', which is stateful, and so acks a tuple only when a checkpoint commits.",
    { bolt },
  );
  if (intervalMs > evidence.timeoutMs / 2) {
    const [of, to] = [Config.TOPOLOGY_STATE_CHECKPOINT_INTERVAL, evidence.timeoutMs / 5];
    const cure = msg('Checkpoints come only every {interval}. Set {of} to about {to, number}.', {
      interval: timeSpan(intervalMs),
      of,
      to,
    });
    return { seen, cure, advice: [{ what: 'setting', of, to }] };
  }
  const to = roundUp((2 * waitedMs) / 1000);
  const cure = msg(
    'A checkpoint waits in the same queues as the data, and for the state to be saved. Shorten those waits, or raise the message timeout to about {to, number} s.',
    { to },
  );
  return { seen, cure, advice: timeoutOf(to) };
}

/** Tuples at an idle executor have only just come. Their time went in the bolt that takes longest to ack. */
function lastHolder(evidence: Evidence, spout: Component): ExecutorHistory | undefined {
  const ackMs = ({ now }: ExecutorHistory): number =>
    ratio(
      sumOf(now.inputs, ({ processMs }) => processMs),
      sumOf(now.inputs, ({ acked }) => acked),
    );
  const holders = evidence
    .boltsFedBy(spout)
    .flatMap(({ executors }) => executors)
    .filter((one) => one.at('answered') > 0);
  return greatest(holders, ackMs);
}

function isIdle(executor: ExecutorHistory): boolean {
  return (
    shareOfTime([executor], 'busyMs', SHORT_SECS) + shareOfTime([executor], 'blockedMs', SHORT_SECS) < 0.1
  );
}

/** The rate at a bolt's executor over the last timeout. Replays are left out, since a longer timeout ends them. */
function freshPerSecond(evidence: Evidence, executor: ExecutorHistory, bolt: Component): number {
  const seconds = Math.ceil(evidence.timeoutMs / 1000);
  const senders = evidence.spoutsFeeding(bolt).flatMap(({ executors }) => executors);
  const freshShare = 1 - ratio(gain(senders, 'replayed', seconds), gain(senders, 'executed', seconds));
  return freshShare * executor.perSecond('executed', seconds);
}

/** `neededMs` is how long a tuple has been seen to take, apart from any wait for the window to fill. */
function longWindow(
  evidence: Evidence,
  executor: ExecutorHistory,
  bolt: Component,
  neededMs: number,
): Explanation {
  const seen = msg("They were still in the window of ''{bolt}'', which acks a tuple only when it leaves.", {
    bolt: bolt.id,
  });
  const tuples = sumOf(statusesOf(executor.now, 'window'), ({ staysFor = 0 }) => staysFor);
  const rate = freshPerSecond(evidence, executor, bolt);
  if (tuples > 0 && rate === 0 && isIdle(executor)) {
    const cure = msg(
      'No new tuples have come lately, and a window that goes by count waits for more, however long that takes. If the input can pause or end, give both the window’s length and its slide as times.',
    );
    return { seen, cure, advice: [] };
  }
  const to = roundUp(Math.max((2 * neededMs) / 1000, 1.2 * ratio(tuples, rate)));
  const cure = msg(
    'Raise the message timeout to about {to, number} s, or make the window or its lag shorter.',
    { to },
  );
  return { seen, cure, advice: timeoutOf(to) };
}

function slowAck({ id: bolt }: Component, neededMs: number): Explanation {
  const to = roundUp((2 * neededMs) / 1000);
  return {
    seen: msg("''{bolt}'' had not finished with them, since it takes that long to ack a tuple.", { bolt }),
    cure: msg(
      'Raise the message timeout to about {to, number} s, ack sooner, or call resetTimeout while the work goes on.',
      { to },
    ),
    advice: timeoutOf(to),
  };
}

function causeOf(
  evidence: Evidence,
  spout: Component,
  { place, task, emittedMs, askedMs, trees }: Answer,
): Cause | null {
  const { nowMs, timeoutMs } = evidence;
  const sighted = task === null ? undefined : evidence.executorOfTask(task);
  if (!sighted || emittedMs <= evidence.disturbedMs) return null;
  const hasJustCome = place !== 'held' && place !== 'unsent' && isIdle(sighted);
  const there = hasJustCome ? lastHolder(evidence, spout) : sighted;
  if (!there) return null;
  const at = evidence.component(there.now.component);
  const isHeld = hasJustCome || place === 'held';
  const holding = isHeld ? holdingOf(there, nowMs, timeoutMs) : null;
  if (holding === 'checkpoint')
    return { bolt: at, worst: there, askedMs, ...lateCommit(evidence, at, askedMs - emittedMs) };
  if (holding !== null && holding !== 'in-turn' && holding !== 'window') return null;
  const bolt = isHeld ? at : firstNotBlocked(evidence, at);
  if (bolt.kind === 'spout') return null;
  const worst = greatest(bolt.executors, (one) => one.at('queued') + one.at('held')) as ExecutorHistory;
  const hasOwnQueue =
    holding === 'in-turn' &&
    !isOutOfOrder(there.now.held!, nowMs) &&
    worst.at('leastHeld') > 0 &&
    worst.gain('answered', SHORT_SECS) > 0 &&
    worst.gain('held', SHORT_SECS) > 0;
  const eachMs = hasOwnQueue
    ? 1000 / worst.perSecond('answered', SHORT_SECS)
    : callMs([worst], 4 * SHORT_SECS);
  const common = { bolt, worst, askedMs };
  if ((isHeld && !hasOwnQueue) || eachMs >= timeoutMs / 2) {
    const neededMs = Math.max(askedMs - emittedMs, eachMs);
    const why = holding === 'window' ? longWindow(evidence, there, bolt, neededMs) : slowAck(bolt, neededMs);
    return { ...common, ...why };
  }
  // The queue is filled by every spout that feeds it, whichever of them has seen the timeouts.
  const spouts = evidence.spoutsFeeding(bolt);
  const senders = spouts.flatMap(({ executors }) => executors);
  const spoutTasks = sumOf(senders, ({ now }) =>
    now.spout!.pending > 0 || now.tuplesByTask.some(Boolean) ? now.tuplesByTask.length : 0,
  );
  const tuplesPerTree = worst.at('arrived') / (total(senders, 'executed') || 1);
  const to = Math.max(Math.round(timeoutMs / 2 / eachMs / tuplesPerTree / (spoutTasks || 1)), 1);
  const waiting = Math.max(
    worst.at('queued', 1) + worst.at('held', 1),
    Math.min(trees, worst.at('queued', 2)),
  );
  return {
    ...common,
    seen: msg(
      "They were still waiting for ''{bolt}'', which takes {time} a tuple and had {waiting, number} in line.",
      { bolt: bolt.id, time: timeSpan(eachMs), waiting },
    ),
    cure: takesRequests(evidence, spout)
      ? msg(
          'Set max spout pending to {to, number} or less, so that the backlog waits at the DRPC server, where the message timeout does not count.',
          { to },
        )
      : msg(
          'Set max spout pending to {to, number} or less, so that the backlog waits at the source, where it cannot time out.',
          { to },
        ),
    advice: spouts
      .filter((one) => one === spout || (one.executors[0].now.spout!.maxPending ?? Infinity) > to)
      .map(({ id }) => ({ what: 'maxPending', of: id, to })),
  };
}

export function slowTrees(): Rule {
  /** By spout: why its latest trees timed out. */
  const causes = new Map<string, Cause | null>();
  return function* (evidence, { trees }) {
    const { nowMs, timeoutMs } = evidence;
    for (const answer of trees.filter(({ outcome }) => outcome === 'timed-out')) {
      const spout = evidence.componentOfTask(answer.spoutTask);
      if (spout) causes.set(spout.id, causeOf(evidence, spout, answer));
    }
    for (const { id: spout, executors } of evidence.spouts) {
      const cause = causes.get(spout);
      if (!cause) continue;
      const sinceSecs = Math.ceil((nowMs - cause.askedMs) / 1000) + 1;
      const replays = gain(executors, 'replayed', sinceSecs) > 0;
      // A spout that is blocked has had no chance to replay yet.
      if (
        !replays &&
        executors.some(({ now }) => now.pendingEmits > 0) &&
        perSecond(executors, 'executed', sinceSecs - 1) === 0
      )
        continue;
      causes.delete(spout);
      const count = sumOf(executors, ({ now }) => sumOf(now.outputs, ({ timedOut }) => timedOut));
      const message = sentences(
        msg(
          "{count, plural, one {# tree} other {# trees}} of ''{spout}'' timed out, with a timeout of {time}.",
          { count, spout, time: timeSpan(timeoutMs) },
        ),
        cause.seen,
        replays
          ? msg(
              'The spout replays them. A timeout does not take the first copy back, so the work is done twice, and each replay adds to the wait that caused it.',
            )
          : msg(
              'A timeout does not take a tuple back, so the work may still be done, although the spout was told that it failed.',
            ),
        cause.cure,
      );
      const { bolt, worst, advice } = cause;
      const location = slowLine(worst) ?? bolt.location;
      yield {
        kind: replays ? 'replay-storm' : 'queue-timeout',
        component: bolt.id,
        message,
        advice,
        location,
        lingerMs: 2 * timeoutMs + 2000,
      };
    }
  };
}
