/** What goes wrong in a Trident topology: states that become wrong, and batches that do not commit. */
import { msg, sentences, timeSpan } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { Config } from '../../storm/api/config';
import { masterOf } from '../../storm/trident/batches/streams';
import type { Evidence } from '../findings/evidence';
import type { Diagnosis } from '../findings/finding-list';
import { slowLine } from '../findings/rules/advice';
import type { Rule } from '../findings/rules/rule';
import { roundUp } from '../headroom';
import type { Outages } from '../traces/outages';
import { isOpen, latestOf } from './batch-log';
import type { Attempt, Batch, BatchLog, Miscount } from './batch-log';
import { deathDuring } from './frame';
import { boltsOf, busiestOf, fallingBehind } from './load';

const ENDLESS = { failures: 8, overMs: 3000 };
const STILL_MS = 2000;

function describe(miscount: Miscount, bolt: string, times: number): Pick<Diagnosis, 'kind' | 'message'> {
  const { task, txid } = miscount;
  const often = times > 1 && msg('That has happened with {times, number} batches.', { times });
  if (miscount.kind === 'lost') {
    const message = msg(
      "Task {task} of ''{bolt}'' has restarted with an empty state, although it had committed batches up to {txid}. A MemoryMapState is in the worker's memory, so it ended with that worker. ZooKeeper says that those batches are done, so Trident will not replay them. Keep the state in a store, with StoreMapState.opaque(store).",
      { task, bolt, txid },
    );
    return { kind: 'state-lost', message };
  }
  if (miscount.kind === 'twice') {
    const { key, first, second, third } = miscount.example;
    const message = sentences(
      msg(
        "Batch {txid} failed after ''{bolt}'' had written it, and its replay was added on top. The key {key} went from {first} to {second} in one attempt, and on to {third} in the next.",
        { txid, bolt, key, first, second, third },
      ),
      often,
      msg(
        'A non-transactional state stores no txid, so it cannot tell a replay from a new batch. Use an opaque or a transactional one.',
      ),
    );
    return { kind: 'counted-twice', message };
  }
  if (miscount.kind === 'in-place') {
    const message = sentences(
      msg(
        "Batch {txid} failed after ''{bolt}'' had written it, and the key {key} got its tuples twice. An opaque state starts a replay from prev, the value from before the batch. But the aggregator changes that object in place, so prev already held the batch.",
        { txid, bolt, key: miscount.key },
      ),
      often,
      msg(
        'Return a new value from reduce or combine, such as [...list, item], and leave the old one as it is.',
      ),
    );
    return { kind: 'counted-twice', message };
  }
  const { keys } = miscount;
  const [seen, cure] =
    miscount.kind === 'skipped'
      ? [
          msg(
            "The replay of batch {txid} had other tuples than the attempt that ''{bolt}'' had written. Its transactional state skipped {keys, plural, one {# key} other {# keys}} all the same, so the difference was never counted.",
            { txid, bolt, keys },
          ),
          msg(
            'A transactional state needs a spout that replays exactly the same tuples. Use such a spout, or an opaque state.',
          ),
        ]
      : [
          msg(
            "A failed attempt at batch {txid} wrote {keys, plural, one {# key} other {# keys}} in ''{bolt}'' that the replay did not have. Nothing undoes that write, so those tuples count twice if they come in a later batch.",
            { txid, bolt, keys },
          ),
          msg(
            'Use a spout whose replay has at least the tuples of the attempt before it, as a transactional one has.',
          ),
        ];
  return { kind: 'replay-differs', message: sentences(seen, often, cure) };
}

/** What is miscounted stays so, and its finding stays too. */
function* miscounts(log: BatchLog, evidence: Evidence): Iterable<Diagnosis> {
  const { outline = [] } = evidence.state.graph;
  for (const miscount of log.miscounts.values()) {
    const { location, components: ids } = outline[miscount.operation];
    const bolt = ids[ids.length - 1];
    yield { ...describe(miscount, bolt, miscount.times), component: bolt, location };
  }
}

function keepsFailing(evidence: Evidence, { txid, tries, attempts }: Batch): Diagnosis | null {
  const thrown = attempts.filter(({ refusal }) => refusal?.problem);
  const last = thrown.at(-1);
  const overMs = (last?.times.processing ?? 0) - attempts[0].times.processing!;
  if (
    !last ||
    thrown.length < ENDLESS.failures ||
    overMs < ENDLESS.overMs ||
    !attempts.slice(-2).includes(last)
  )
    return null;
  const { task, problem } = last.refusal!;
  const bolt = evidence.componentOfTask(task)!;
  const isInCommit = last.times.committing !== undefined;
  return {
    kind: isInCommit ? 'batch-failed' : 'poison-tuple',
    component: bolt.id,
    location: problem!.location ?? bolt.location,
    lingerMs: 3000,
    message: sentences(
      msg(
        "Batch {txid} has been tried {tries, number} times in {time}, and ''{bolt}'' has failed it again: “{error}”.",
        {
          txid,
          tries,
          time: timeSpan(overMs),
          bolt: bolt.id,
          error: problem!.message,
        },
      ),
      msg(
        'Trident replays a batch without limit, and commits batches in order, so nothing after it can commit.',
      ),
      isInCommit
        ? msg(
            'If a store is down, the batch will go through once it is back. Otherwise, mend what fails the write.',
          )
        : msg('Throw a FailedException only for what a retry could mend, and filter out a bad record.'),
    ),
  };
}

function tooSlow(evidence: Evidence, { group, txid }: Batch, { times, tuples }: Attempt): Diagnosis | null {
  const busiest = busiestOf(evidence, group);
  if (!busiest || busiest.share < 0.3) return null;
  const { bolt, executor } = busiest;
  return {
    kind: 'replay-storm',
    component: bolt.id,
    location: slowLine(executor) ?? bolt.location,
    lingerMs: 2 * evidence.timeoutMs + 2000,
    message: sentences(
      msg("Batch {txid} timed out after {time}, while ''{bolt}'' was still at work.", {
        txid,
        time: timeSpan(times.failed! - (times.committing ?? times.processing!)),
        bolt: bolt.id,
      }),
      Boolean(tuples) && msg('It had {tuples, plural, one {# tuple} other {# tuples}}.', { tuples: tuples! }),
      msg(
        'The message timeout is for a whole batch. Its replay has to wait for the old attempt, and then takes as long again. Make the batches smaller, give the bolt more tasks, or raise the timeout.',
      ),
    ),
  };
}

function stuck(evidence: Evidence, log: BatchLog, { group, txid }: Batch, diedMs: number | null): Diagnosis {
  const { timeoutMs, state } = evidence;
  const component = masterOf(group);
  const common = { component, location: evidence.locationOf(component), lingerMs: 2000 };
  if (diedMs === null) {
    const message = msg(
      'Batch {txid} has not finished, although no task has anything left to do. Each waits for word from another. That happens when a query feeds its own state, or when what follows a state is merged or joined with what does not.',
      { txid },
    );
    return { ...common, kind: 'deadlock', message, lingerMs: 2000 + STILL_MS };
  }
  const tookMs = log.batches
    .flatMap(({ attempts }) => attempts.map(({ times }) => times.committed! - times.processing!))
    .filter(Number.isFinite);
  const to = Math.max(roundUp(Math.max(...tookMs, 0) / 200), 5);
  const helps = tookMs.length > 0 && 1000 * to < timeoutMs;
  const wait: Text = state.config[Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS]
    ? msg(
        'It is replayed only when it times out, after {least} to {most}, and no later batch can commit before it.',
        {
          least: timeSpan(timeoutMs),
          most: timeSpan(2 * timeoutMs),
        },
      )
    : msg('Message timeouts are off, so it will never be replayed.');
  return {
    ...common,
    kind: 'waiting-on-lost-trees',
    ...(helps && { advice: [{ what: 'setting', of: Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS, to }] }),
    message: sentences(
      msg(
        'Part of batch {txid} was lost with a worker that stopped {when} into the run, and nothing tells the coordinator so.',
        {
          txid,
          when: timeSpan(diedMs),
        },
      ),
      wait,
      helps &&
        msg('Batches take at most {time}, so a message timeout of {to, number} s would do.', {
          time: timeSpan(Math.max(...tookMs)),
          to,
        }),
    ),
  };
}

/** Nothing is running, queued or on its way, in any task that the group's batches pass through. */
function isStill(evidence: Evidence, group: string): boolean {
  const { workers, cluster } = evidence.state;
  const components = [evidence.component(masterOf(group)), ...boltsOf(evidence, group), ...evidence.ackers];
  return (
    components[0].executors.length > 0 &&
    cluster.workers.every(({ state }) => state !== 'frozen') &&
    evidence.state.stalls.length === 0 &&
    workers.every(({ alive, report }) => !alive || report.links.every(({ fill }) => fill === 0)) &&
    components.every(({ executors }) =>
      executors.every(({ now }) => !now.call && now.inboxDepth + now.pendingEmits === 0),
    )
  );
}

export function tridentRules(log: BatchLog, outages: Outages): Rule[] {
  const busyMs = new Map<string, number>();
  const holdUps: Rule = function* (evidence) {
    const { nowMs } = evidence;
    for (const [group, heardMs] of log.heardMs) {
      if (!isStill(evidence, group)) busyMs.set(group, nowMs);
      const oldest = log.batches.find(
        (batch) => batch.group === group && latestOf(batch).phase !== 'committed',
      );
      if (!oldest) continue;
      const latest = latestOf(oldest);
      const timedOut = oldest.attempts.findLast(({ phase, refusal }) => phase === 'failed' && !refusal);
      const isFresh =
        timedOut && nowMs - timedOut.times.failed! <= 1000 && deathDuring(timedOut, outages, nowMs) === null;
      const isStuck = isOpen(latest) && nowMs - Math.max(heardMs, busyMs.get(group) ?? 0) >= STILL_MS;
      const diedMs = deathDuring(latest, outages, nowMs);
      const found = [
        keepsFailing(evidence, oldest),
        isFresh && timedOut.times.processing! > evidence.disturbedMs && tooSlow(evidence, oldest, timedOut),
        isStuck &&
          (diedMs !== null || latest.times.processing! > evidence.disturbedMs) &&
          stuck(evidence, log, oldest, diedMs),
      ];
      for (const diagnosis of found) if (diagnosis) yield diagnosis;
    }
  };
  return [(evidence) => miscounts(log, evidence), holdUps, fallingBehind(log)];
}
