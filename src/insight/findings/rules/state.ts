/** The limits of stateful bolts: state that is lost, state that counts twice, and checkpoints that stop. */
import { msg, sentences, timeSpan } from '../../../kernel/message';
import type { Text } from '../../../kernel/message';
import { sumOf } from '../../../kernel/totals';
import type { CheckpointStatus, StateStatus } from '../../../storm/api/status';
import type { ExecutorReport } from '../../../storm/feed';
import type { GraphEdge } from '../../../storm/graph';
import { statusesOf } from '../../statuses';
import { checkpointStatus, isStateful, statesOf } from '../accounts/checkpoints';
import type { Component, Evidence } from '../evidence';
import type { Diagnosis } from '../finding-list';
import type { Rule } from './rule';

const FAILURES_IN_A_ROW = 3;
const PATIENCE_MS = 3000;

const USE_A_STORE = msg(
  'Keep the state in a store: set topology.state.provider to () => new StoreStateProvider(saved), where saved is a store.',
);

export function stateLost(): Rule {
  const latest = new Map<number, { launch: number; state: StateStatus }>();
  // What was lost stays lost, so the finding stays too.
  const losses = new Map<string, Diagnosis>();
  return function* ({ bolts }) {
    for (const { id: bolt, executors, location } of bolts) {
      for (const { launch, now } of executors) {
        for (const state of statusesOf(now, 'state')) {
          const before = latest.get(state.task);
          latest.set(state.task, { launch, state });
          const { committed, inMemory } = before?.state ?? {};
          if (before?.launch === launch || !committed || !inMemory?.committedKeys) continue;
          const cause = msg(
            "Task {task} of ''{bolt}'' has restarted with an empty state, although it had committed checkpoint {txid}. The default provider keeps commits in the worker's memory, so they ended with that worker. Their tuples had been acked, so no spout will replay them.",
            { task: state.task, bolt, txid: committed.txid },
          );
          losses.set(bolt, {
            kind: 'state-lost',
            component: bolt,
            location,
            message: sentences(cause, USE_A_STORE),
          });
        }
      }
    }
    yield* losses.values();
  };
}

/** The stateful bolt that has, or will have, applied whatever travels along this subscription. */
function appliedBy(evidence: Evidence, { from, stream, grouping }: GraphEdge): Component | undefined {
  const { bolts, shape } = evidence;
  const isBeside = ({ id }: Component): boolean =>
    grouping !== 'direct' && shape.inputsOf(id).some((edge) => edge.from === from && edge.stream === stream);
  const found = bolts.find((bolt) => isStateful(bolt) && (bolt.id === from || isBeside(bolt)));
  const [only, another] = shape.inputsOf(from);
  return found ?? (only && !another && !shape.liesOnCycle(from) ? appliedBy(evidence, only) : undefined);
}

export const countedTwice: Rule = function* (evidence) {
  if (!checkpointStatus(evidence)) return;
  const kind = 'counted-twice';
  const missed = (report: ExecutorReport): number =>
    sumOf(statusesOf(report, 'state'), (one) => one.inMemory?.missedRollbacks ?? 0);
  for (const bolt of evidence.bolts) {
    // A stateful bolt's own fails cannot be told from those of a rollback, which counts nothing twice.
    for (const edge of isStateful(bolt) ? [] : evidence.shape.inputsOf(bolt.id)) {
      const failed = ({ inputs }: ExecutorReport): number =>
        sumOf(inputs, (one) =>
          one.component === edge.from && one.stream === edge.stream ? one.failed - one.failedUntracked : 0,
        );
      const stateful = bolt.executors.some((one) => one.gainOf(failed) > 0) && appliedBy(evidence, edge);
      if (!stateful) continue;
      const message = msg(
        "''{bolt}'' has failed {count, plural, one {# tuple} other {# tuples}} whose trees also pass through the stateful bolt ''{stateful}''. Failing a tuple rolls no state back, so each one that the spout replays is applied to the state a second time. Stateful bolts promise at least once, and not exactly once. Make the update safe to repeat, for instance by keeping ids in the state, or use Trident.",
        { bolt: bolt.id, count: sumOf(bolt.executors, ({ now }) => failed(now)), stateful: stateful.id },
      );
      yield { kind, component: stateful.id, location: stateful.location, message };
    }
    if (!bolt.executors.some((one) => one.gainOf(missed) > 0)) continue;
    const cause = msg(
      "''{bolt}'' was rolled back twice with no commit between, and the second rollback undid nothing. After a rollback, Storm's default provider carries on in the committed copy itself, so it has nothing to go back to. The tuples were failed all the same, so their replays count twice.",
      { bolt: bolt.id },
    );
    yield { kind, component: bolt.id, location: bolt.location, message: sentences(cause, USE_A_STORE) };
  }
};

type Stall = Pick<Diagnosis, 'location'> & { cause: Text };

function repeatedFailure(
  { id: bolt, location }: Component,
  { task, failure, inMemory, isInitialized }: StateStatus,
): Stall | null {
  if (!failure || failure.times < FAILURES_IN_A_ROW) return null;
  const { action, txid, times, message: error } = failure;
  if ((inMemory?.refusedCommits ?? 0) < FAILURES_IN_A_ROW) {
    const cause = msg(
      "Checkpoints have failed {times, number} times running in task {task} of ''{bolt}'', last in the {action} of checkpoint {txid}, with “{error}”. Storm keeps trying, and they will go on once that works.",
      { times, task, bolt, action, txid, error },
    );
    const early =
      !isInitialized &&
      action !== 'INITSTATE' &&
      msg(
        'This task has restarted. In a recovery, preCommit and preRollback come before initState, so they must work with no state.',
      );
    return { cause: sentences(cause, early), location: failure.location ?? location };
  }
  const cause = msg(
    "Task {task} of ''{bolt}'' has refused the COMMIT of checkpoint {txid} {times, number} times, and will go on refusing it. A COMMIT that fails anywhere is sent to every task again. But Storm's default provider has nothing prepared once it has committed, or once its worker has restarted.",
    { task, bolt, txid, times },
  );
  return { cause: sentences(cause, USE_A_STORE), location };
}

/** A task passes a checkpoint on only when every task before it has. */
function blockedPath({ shape, bolts }: Evidence, { id: bolt }: Component): Text | null {
  const path = bolts.map(({ id }) => id).filter((id) => id === bolt || shape.upstreamOf(bolt).has(id));
  const onCycle = path.find((id) => shape.liesOnCycle(id));
  if (onCycle !== undefined) {
    return msg(
      "No checkpoint can reach ''{bolt}'', so its initState is never called. A bolt waits for a checkpoint from every bolt that feeds it, and ''{onCycle}'' lies on a cycle, so it waits for itself. Break the cycle, or keep the state in a store yourself.",
      { bolt, onCycle },
    );
  }
  const unfed = path.find((id) => shape.inputsOf(id).length === 0);
  if (unfed === undefined) return null;
  return msg(
    "No checkpoint can reach ''{bolt}'', so its initState is never called. Checkpoints follow the data, and ''{unfed}'' subscribes to no spout or bolt. Subscribe it to one.",
    { bolt, unfed },
  );
}

/** What is wrong at the spout that leads the checkpoints. `highestTxid` is as far as it has ever got. */
function leaderTrouble(
  evidence: Evidence,
  { sent, txid, intervalMs }: CheckpointStatus,
  highestTxid: number,
): Text | null {
  const { nowMs, disturbedMs, timeoutMs, bolts, state } = evidence;
  if (!state.graph.components.some(({ kind }) => kind === 'acker'))
    return msg(
      'The topology has no ackers, and only they can tell the checkpoint spout that a step is done. Run at least 1 acker, with conf.setNumAckers(1).',
    );
  if (nowMs - disturbedMs < PATIENCE_MS) return null;
  const isQuiet = bolts.every(({ executors }) =>
    executors.every((one) => one.at('queued') < 10 && nowMs - (one.now.call?.sinceMs ?? nowMs) < 1000),
  );
  if (sent && sent.atMs <= disturbedMs && isQuiet) {
    return msg(
      'The {action} of checkpoint {txid} was sent {ago} ago, and was lost with a worker. The checkpoint spout learns of that only when its tree times out, after {least} to {most}, and then it starts the recovery. A shorter message timeout would end the wait sooner.',
      {
        action: sent.action,
        txid,
        ago: timeSpan(Math.round((nowMs - sent.atMs) / 1000) * 1000),
        least: timeSpan(timeoutMs),
        most: timeSpan(2 * timeoutMs),
      },
    );
  }
  const isStill = ({ committed }: StateStatus): boolean => (committed?.atMs ?? 0) <= disturbedMs;
  if (txid >= highestTxid - 1 || !bolts.flatMap(statesOf).some(isStill)) return null;
  const cause = msg(
    "The checkpoint spout kept its position in its worker's memory, and has started again from 0. Tasks that lived on have seen checkpoint {highestTxid}, and ignore all that are older. It is at {txid}, so it needs about {time} more to catch up.",
    { highestTxid, txid: Math.max(txid, 0), time: timeSpan((highestTxid - txid) * intervalMs) },
  );
  return sentences(cause, USE_A_STORE);
}

export function checkpointsStalled(): Rule {
  let highestTxid = -1;
  return function* (evidence) {
    const leader = checkpointStatus(evidence);
    if (!leader) return;
    highestTxid = Math.max(highestTxid, leader.txid);
    const stateful = evidence.bolts.filter(isStateful);
    const holder = stateful.find((bolt) => statesOf(bolt).some(({ waiting }) => waiting > 0));
    for (const bolt of stateful) {
      const cause =
        blockedPath(evidence, bolt) ??
        (bolt === holder ? leaderTrouble(evidence, leader, highestTxid) : null);
      const [failing] = statesOf(bolt).flatMap((state) => repeatedFailure(bolt, state) ?? []);
      const stall = failing ?? (cause && { cause, location: bolt.location });
      if (!stall) continue;
      const effect = msg(
        "''{bolt}'' acks a tuple only when a checkpoint commits, and {count, plural, =0 {none is} one {# is} other {# are}} waiting now.",
        {
          bolt: bolt.id,
          count: sumOf(statesOf(bolt), ({ waiting }) => waiting),
        },
      );
      yield {
        kind: 'checkpoints-stalled',
        component: bolt.id,
        location: stall.location,
        message: sentences(effect, stall.cause),
        lingerMs: 2000,
      };
    }
  };
}
