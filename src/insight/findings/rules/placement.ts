/** Trouble that comes of where tasks run, and of how they are wired. */
import { msg, quotedNames, sentences } from '../../../kernel/message';
import type { Text } from '../../../kernel/message';
import { sumOf } from '../../../kernel/totals';
import { Config } from '../../../storm/api/config';
import type { ExecutorReport } from '../../../storm/feed';
import { countTasks, hasTask } from '../../../storm/graph';
import type { GraphEdge } from '../../../storm/graph';
import { readsTopic } from '../accounts/demand';
import type { Component, Evidence } from '../evidence';
import { SHORT_SECS, taskCount, total } from '../executor-history';
import type { ExecutorHistory } from '../executor-history';
import type { Diagnosis } from '../finding-list';
import type { Rule } from './rule';

/** Tuples for each task of the bolt that must pass a worker by: few if no sender is near it, and else many. */
const MISSED_PER_TASK = { noSenderNear: 3, otherwise: 25 };
const LEAST_MISSED = 10;
const STILL_SECS = 2;

function idleTasksOf(
  evidence: Evidence,
  bolt: Component,
  edge: GraphEdge,
  idle: ExecutorHistory[],
): Diagnosis {
  const sender = evidence.component(edge.from);
  const { id } = sender;
  const key = Config.TOPOLOGY_DISABLE_LOADAWARE_MESSAGING;
  const isBeside = sender.executors.some(({ launch }) => idle.some((one) => one.launch === launch));
  const spread: Text = !isBeside
    ? msg("Run ''{id}'' in every worker.", { id })
    : readsTopic(sender)
      ? msg("Give the topic of ''{id}'' a partition for each of its tasks.", { id })
      : msg("Give the tasks of ''{id}'' in every worker something to send.", { id });
  const waiting = total(bolt.executors, 'queued');
  const message = sentences(
    msg("{idle, number} of the {all, number} tasks of ''{bolt}'' are getting next to nothing.", {
      idle: taskCount(idle),
      all: taskCount(bolt.executors),
      bolt: bolt.id,
    }),
    edge.grouping === 'localOrShuffle'
      ? msg(
          "Local-or-shuffle sends only to the tasks in the sender's own worker, if it has any, however busy they are.",
        )
      : msg(
          "Storm's shuffle is load-aware: it keeps to the tasks nearest the sender until their inboxes are 80% full.",
        ),
    waiting > bolt.executors.length &&
      msg('Meanwhile the others have {waiting, plural, one {# tuple} other {# tuples}} waiting.', {
        waiting,
      }),
    spread,
    msg('Or use shuffleGrouping with {key} set to true, which deals tuples to every task in turn.', { key }),
  );
  const advice = isBeside
    ? undefined
    : [{ what: 'executors', of: id, to: evidence.state.cluster.workers.length } as const];
  return { kind: 'idle-tasks', component: bolt.id, message, advice, location: bolt.location, lingerMs: 5000 };
}

/** The default shuffle means to leave far tasks idle while the near ones cope. Local-or-shuffle leaves them so for good. */
export function idleTasks(): Rule {
  /** How many tuples the bolt has had by local-or-shuffle since this executor's worker last had any. */
  const missedBy = new WeakMap<ExecutorHistory, number>();
  return function* (evidence, { backlogs }) {
    for (const { component, limit, worst } of backlogs) {
      const isStarved = (one: ExecutorHistory): boolean =>
        one.gain('arrived', SHORT_SECS) <= worst.gain('arrived', SHORT_SECS) / 10;
      if (limit.kind === 'locality')
        yield idleTasksOf(
          evidence,
          component,
          limit.edge,
          component.executors.filter((one) => one !== worst && isStarved(one)),
        );
    }
    for (const bolt of evidence.bolts) {
      const { executors } = bolt;
      const inputs = evidence.shape.inputsOf(bolt.id);
      const edge = inputs.find(({ grouping }) => grouping === 'localOrShuffle');
      if (!edge) continue;
      const received = (edges: GraphEdge[]) => (report: ExecutorReport) =>
        sumOf(report.inputs, ({ component, stream, executed }) =>
          edges.some((one) => one.from === component && one.stream === stream) ? executed : 0,
        );
      const passed = sumOf(executors, (one) => one.gainOf(received([edge])));
      const fromAny = received(inputs.filter(({ grouping }) => grouping !== 'all'));
      const fed = new Set(executors.filter((one) => one.gainOf(fromAny) > 0).map(({ launch }) => launch));
      for (const one of executors)
        missedBy.set(
          one,
          evidence.nowMs - evidence.disturbedMs <= 1000 || fed.has(one.launch)
            ? 0
            : (missedBy.get(one) ?? 0) + passed,
        );
      const sender = evidence.component(edge.from);
      const allStayHome = sender.executors.every(({ launch }) =>
        executors.some((one) => one.launch === launch),
      );
      const idle = executors.filter((one) => {
        const senderNear = sender.executors.some(({ launch }) => launch === one.launch);
        // A bolt beside it that is sent nothing itself is not the cause.
        if (senderNear && sender.kind === 'bolt') return false;
        const perTask = allStayHome && !senderNear ? MISSED_PER_TASK.noSenderNear : MISSED_PER_TASK.otherwise;
        return missedBy.get(one)! >= Math.max(perTask * taskCount(executors), LEAST_MISSED);
      });
      if (idle.length > 0) yield idleTasksOf(evidence, bolt, edge, idle);
    }
  };
}

function isStuck(executor: ExecutorHistory): boolean {
  const { blockedOnTask, call } = executor.now;
  const isStill =
    executor.seconds > STILL_SECS &&
    executor.gain('executed', STILL_SECS) === 0 &&
    executor.gain('timeMs') > 0;
  return (
    blockedOnTask !== null &&
    call === null &&
    isStill &&
    executor.gainOf(({ pendingEmits }) => pendingEmits, STILL_SECS) >= 0
  );
}

/** Each executor waits for at most one other, so following the waits either ends or comes round. */
function cyclesAmong(stuck: ExecutorHistory[]): ExecutorHistory[][] {
  const visited = new Set<ExecutorHistory>();
  return stuck.flatMap((start) => {
    const path: ExecutorHistory[] = [];
    let at: ExecutorHistory | undefined = start;
    while (at && !visited.has(at)) {
      visited.add(at);
      path.push(at);
      const task: number = at.now.blockedOnTask as number;
      at = stuck.find(({ now }) => hasTask(now.tasks, task));
    }
    return at && path.includes(at) ? [path.slice(path.indexOf(at))] : [];
  });
}

export const deadlock: Rule = function* (evidence) {
  for (const cycle of cyclesAmong(evidence.bolts.flatMap(({ executors }) => executors.filter(isStuck)))) {
    const ids = [...new Set(cycle.map(({ now }) => now.component))].sort();
    const stuck = sumOf(cycle, ({ now }) => now.inboxDepth + now.pendingEmits);
    yield {
      kind: 'deadlock',
      component: ids[0],
      location: evidence.locationOf(ids[0]),
      lingerMs: STILL_SECS * 1000,
      message: sentences(
        ids.length === 1
          ? msg("''{bolt}'' waits for room in its own inbox, with {stuck, number} messages stuck.", {
              bolt: ids[0],
              stuck,
            })
          : msg("{bolts} wait for room in one another's inboxes, with {stuck, number} messages stuck.", {
              bolts: quotedNames(ids),
              stuck,
            }),
        msg(
          'A bolt takes no input until all that it emitted has been delivered. So none of these will ever move, and Storm reports nothing. Set max spout pending low enough that the tuples in the cycle always fit in one inbox, or break the cycle by sending them round through a topic.',
        ),
      ),
    };
  }
};

export const rebalanceCapped: Rule = function* ({ state }) {
  if (state.cluster.status === 'REMOVED') return;
  for (const { id, executors, location } of state.graph.components) {
    const wanted = state.wantedExecutors.get(id) ?? 0;
    const tasks = countTasks(executors);
    if (wanted <= tasks) continue;
    const message = msg(
      "The rebalance asked for {wanted, number} executors of ''{id}'', but it has only {tasks, plural, one {# task} other {# tasks}}, so that is all the executors it gets. An executor needs a task of its own, and tasks are fixed when a topology is submitted. Storm accepts the command and says nothing. Submit with setNumTasks({wanted}) or more, to leave room to grow.",
      { wanted, id, tasks },
    );
    yield { kind: 'rebalance-capped', component: id, message, location, lingerMs: 0 };
  }
};
