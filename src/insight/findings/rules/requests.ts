/** DRPC requests that get no answer. Storm says nothing of them until a timeout, which by default takes ten minutes. */
import { msg, quotedNames, sentences, timeSpan } from '../../../kernel/message';
import type { Message } from '../../../kernel/message';
import { preview } from '../../../kernel/text';
import { groupBy, sumOf } from '../../../kernel/totals';
import type { ExecutorReport } from '../../../storm/feed';
import { hasTask } from '../../../storm/graph';
import type { DrpcRequest } from '../../../world/drpc-requests';
import { statusesOf } from '../../statuses';
import type { Component, Evidence } from '../evidence';
import type { ExecutorHistory } from '../executor-history';
import type { Rule } from './rule';

/** A result that is not anchored, or that comes from a worker which lived, may still be on its way for this long. */
const PATIENCE_MS = 3000;
const MOST_LOOKED_AT = 2000;

export function takesRequests({ state }: Evidence, { executors }: Component): boolean {
  return executors.some(({ now }) => [...state.drpc.spoutTasks].some((task) => hasTask(now.tasks, task)));
}

function clientsWait({ state }: Evidence): Message {
  const { timeoutMs } = state.drpc;
  return msg(
    'With no result, the client hears nothing until the DRPC server gives up, {least} to {most} after the request.',
    {
      least: timeSpan(timeoutMs),
      most: timeSpan(1.5 * timeoutMs),
    },
  );
}

function troubleOf(evidence: Evidence, request: DrpcRequest): 'unserved' | 'acked' | 'lost' | null {
  const { nowMs, state } = evidence;
  const { fetched, ackedMs } = request;
  if (!fetched) return state.drpc.functions.has(request.function) ? null : 'unserved';
  // With no ackers, every request is acked as it is emitted.
  if (ackedMs !== null) return nowMs - ackedMs >= PATIENCE_MS && evidence.ackers.length > 0 ? 'acked' : null;
  const taker = state.workers.find(
    ({ alive, report }) => alive && report.executors.some(({ tasks }) => hasTask(tasks, fetched.task)),
  );
  return taker && taker.startedMs > fetched.atMs && nowMs - taker.startedMs >= PATIENCE_MS ? 'lost' : null;
}

/** Those that the server still waits for, and that nothing will answer or fail. */
export const openRequests: Rule = function* (evidence) {
  const troubled: { trouble: string; request: DrpcRequest }[] = [];
  let looked = 0;
  for (const request of evidence.state.drpc.open.values()) {
    const trouble = troubleOf(evidence, request);
    if (trouble) troubled.push({ trouble, request });
    if (++looked === MOST_LOOKED_AT) break;
  }
  for (const [{ trouble, request }] of groupBy(
    troubled,
    (one) => `${one.trouble} ${one.request.function}`,
  ).values()) {
    const call = `${request.function}(${preview(request.args)})`;
    const spout = request.fetched && evidence.componentOfTask(request.fetched.task);
    if (!spout) {
      const seen = msg(
        "The request {call} waits at the DRPC server, but no spout serves ''{name}''. The functions are: {known}.",
        { call, name: request.function, known: quotedNames(evidence.state.drpc.functions) },
      );
      const message = sentences(seen, clientsWait(evidence));
      yield { kind: 'no-such-function', component: null, location: null, message };
      continue;
    }
    const [kind, seen, cure] =
      trouble === 'acked'
        ? ([
            'request-unanswered',
            msg(
              "''{spout}'' has heard an ack for the request {call}, but no result has come. An ack does not answer a request.",
              {
                spout: spout.id,
                call,
              },
            ),
            msg(
              'On every path, emit a result with the return-info to a ReturnResults bolt, or else fail the tuple.',
            ),
          ] as const)
        : ([
            'request-lost',
            msg(
              "''{spout}'' took the request {call}, and then its worker stopped. The new worker knows nothing of that tree, so it cannot fail the request, and the DRPC server never sends one twice.",
              { spout: spout.id, call },
            ),
            msg(
              "Have the client give up sooner and ask again, or lower drpc.request.timeout.secs in the cluster's config.",
            ),
          ] as const);
    yield {
      kind,
      component: spout.id,
      location: spout.location,
      message: sentences(seen, clientsWait(evidence), cure),
    };
  }
};

function spareResults(report: ExecutorReport): number {
  return sumOf(statusesOf(report, 'batch'), (status) => status.spareResults ?? 0);
}

/** A result may come just before its return-info, so it must have stayed for a second. */
function hasNewSpare(executor: ExecutorHistory): boolean {
  const lately = executor.gainOf(spareResults);
  return lately >= 0 && executor.gainOf(spareResults, 2) > lately;
}

/** The bolt that joins results to their requests must get exactly one for each. */
export const results: Rule = function* (evidence, { trees }) {
  const { nowMs, timeoutMs, shape } = evidence;
  const joinsResults = ({ executors }: Component): boolean =>
    executors.some(({ now }) => statusesOf(now, 'batch').some((status) => status.spareResults !== undefined));
  for (const join of evidence.bolts.filter(joinsResults)) {
    const feeders = shape.inputsOf(join.id).map(({ from }) => evidence.component(from));
    const last = feeders.find(({ id }) =>
      feeders.every((other) => other.id === id || shape.upstreamOf(id).has(other.id)),
    );
    if (!last) continue;
    const spare = sumOf(join.executors, ({ now }) => spareResults(now));
    const blame = { component: last.id, location: last.location, lingerMs: 2 * timeoutMs };
    if (nowMs > evidence.recoveredMs && join.executors.some(hasNewSpare)) {
      const message = msg(
        "''{last}'' emits more than one result for a request. The client gets only the first. ''{join}'' keeps the others, {spare, number} so far, for good. To gather a request's tuples into one result, end with a batch bolt that emits in finishBatch.",
        { last: last.id, join: join.id, spare },
      );
      yield { kind: 'extra-results', ...blame, message };
    }
    const isStarved = trees.some(
      ({ outcome, place, spoutTask, emittedMs }) =>
        outcome === 'timed-out' &&
        place === 'batch' &&
        emittedMs > evidence.disturbedMs &&
        shape.upstreamOf(join.id).has(evidence.componentOfTask(spoutTask)?.id ?? ''),
    );
    if (!isStarved || spare > 0) continue;
    const failer = evidence.bolts.find(
      ({ id, executors }) =>
        shape.upstreamOf(join.id).has(id) &&
        executors.some(({ now }) => now.inputs.some((input) => input.failedUntracked > 0)),
    );
    const message = sentences(
      msg(
        "A request failed by the message timeout, although no bolt was still working on it. ''{join}'' was waiting for a result from ''{last}'', which must emit one for every request, even if there is nothing to say.",
        { join: join.id, last: last.id },
      ),
      failer &&
        msg(
          "''{failer}'' has failed a tuple from a batch bolt. Such a tuple is in no tree, so that too can leave a request to time out.",
          { failer: failer.id },
        ),
    );
    yield { kind: 'request-unanswered', ...blame, message };
  }
};
