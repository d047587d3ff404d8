/** Puts the account of backlogs into words. */
import { msg, quotedNames, sentences, timeSpan } from '../../../kernel/message';
import type { Text } from '../../../kernel/message';
import { greatest, groupBy } from '../../../kernel/totals';
import { hasTask } from '../../../storm/graph';
import type { GraphEdge } from '../../../storm/graph';
import { CHECKPOINT_STREAM } from '../../../storm/state/checkpoint';
import type { Change } from '../../../world/change';
import { AIM, roundUp } from '../../headroom';
import { statusesOf } from '../../statuses';
import type { Backlog } from '../accounts/backlogs';
import { busiestInput } from '../accounts/backlogs';
import { isStateful } from '../accounts/checkpoints';
import type { Evidence } from '../evidence';
import { callMs, gain, perSecond, shareOfTime, taskCount, total } from '../executor-history';
import type { Diagnosis } from '../finding-list';
import type { Resource } from '../resource-use';
import { adviceInWords, slowLine } from './advice';
import type { Rule } from './rule';

const LINGER_MS = 5000;

type Words = Pick<Diagnosis, 'kind' | 'advice'> & { parts: (Text | false | null)[] };

/** Where the backlog is, and how fast it grows. */
function describeBacklog({ component, worst, demand, heldBack }: Backlog): Text {
  const { seconds } = demand;
  const lag = heldBack ? total(heldBack.executors, 'queued') : 0;
  if (heldBack && lag > 0) {
    const [arriving, read] = [
      perSecond(heldBack.executors, 'arrived', seconds),
      perSecond(heldBack.executors, 'queued', seconds),
    ];
    return msg(
      "''{spout}'' is held back to about {read, number, ::@#} records a second of the {arriving, number, ::@#} that arrive, so {lag, number} wait unread in its topic, and more each second.",
      { spout: heldBack.id, read: Math.max(arriving - read, 0), arriving, lag },
    );
  }
  const waiting =
    total(component.executors, 'queued') +
    (worst.at('answered') > 0 ? total(component.executors, 'leastHeld') : 0);
  return heldBack
    ? msg(
        "It has {waiting, plural, one {# tuple} other {# tuples}} waiting, and ''{spout}'' is held back to its pace.",
        { waiting, spout: heldBack.id },
      )
    : msg('It has {waiting, plural, one {# tuple} other {# tuples}} waiting, and the queue is growing.', {
        waiting,
      });
}

function describeVictims({ bolts, shape }: Evidence, { component, demand }: Backlog): Text | false {
  const blocked = bolts.filter(
    ({ id, executors }) =>
      id !== component.id &&
      shape.upstreamOf(component.id).has(id) &&
      gain(executors, 'blockedMs', demand.seconds) > 0,
  );
  return (
    blocked.length > 0 &&
    msg('Its full inbox also blocks {bolts}.', { bolts: quotedNames(blocked.map(({ id }) => id)) })
  );
}

function describeResource({ kind, name, size }: Resource): Text {
  if (kind === 'store')
    return msg(
      "The limit is the store ''{name}'', with its {size, plural, one {# connection} other {# connections}} always in use, so more executors alone will not help. Fewer, larger calls would, as with putAll.",
      { name, size },
    );
  if (kind === 'cores')
    return msg(
      'The limit is node {name}, with its {size, plural, one {# core} other {# cores}} always in use, so more executors there will not help. Running more workers would let other nodes share the work.',
      { name, size },
    );
  return msg(
    'The limit is the network of node {name}, which is sending all of its {size, number} Mbps. Smaller tuples would help, and so would keeping them within a worker.',
    { name, size },
  );
}

/** Whether this change lifts the limit itself, and not one that would bind next. */
function lifts({ component, limit }: Backlog, { what, of }: Change): boolean {
  if (limit.kind === 'max-pending') return what === 'maxPending';
  if (limit.kind !== 'resource')
    return component.kind === 'acker' ? what === 'setting' : what === 'executors' && of === component.id;
  const { kind, name } = limit.resource;
  return kind === 'store'
    ? what === 'connections' && of === name
    : of === (kind === 'cores' ? 'cores' : 'networkMbps');
}

/** The key of most of the tuples lately traced on their way to its worst executor, and its share of them. */
function hotKey(evidence: Evidence, { worst }: Backlog): { key: string; share: number } | null {
  const keys = evidence
    .recentTraces()
    .flatMap((event) =>
      event.kind === 'sent' &&
      event.fromTask > 0 &&
      event.stream !== CHECKPOINT_STREAM &&
      hasTask(worst.now.tasks, event.toTask)
        ? event.key
        : [],
    );
  const most = greatest([...groupBy(keys, String).values()], ({ length }) => length) ?? [];
  return most.length > Math.max(keys.length / 2, 1)
    ? { key: most[0], share: most.length / keys.length }
    : null;
}

function cureForKeys({ fields, grouping }: GraphEdge): Text {
  if (fields.length === 0)
    return msg('Your own code picks the task for each tuple, so have it spread them more evenly.');
  return sentences(
    msg('Grouping by {fields} ties each key to its task, so more parallelism will not help a hot key.', {
      fields: quotedNames(fields),
    }),
    grouping === 'partialKey'
      ? msg('Add a random part to the key, and merge the partial results in a second bolt.')
      : msg(
          'Use partialKeyGrouping, which shares each key between two tasks, and merge the partial results in a second bolt.',
        ),
  );
}

function describeSkew(evidence: Evidence, backlog: Backlog, edge: GraphEdge): Words {
  const { component, worst, demand } = backlog;
  const share = worst.gain('arrived', demand.seconds) / gain(component.executors, 'arrived', demand.seconds);
  const busy = shareOfTime(
    component.executors.filter((other) => other !== worst),
    'busyMs',
    demand.seconds,
  );
  const hot = edge.fields.length > 0 && hotKey(evidence, backlog);
  const parts = [
    msg(
      "The executor of task {task} of ''{bolt}'' is sent {share, number, percent} of that bolt's tuples. It is never idle, while the rest are {busy, number, percent} busy.",
      { task: worst.now.tasks[0], bolt: component.id, share, busy: Math.min(busy, 1) },
    ),
    hot && msg('Most of them have the key {key}.', { key: hot.key }),
    describeBacklog(backlog),
    cureForKeys(edge),
  ];
  return { kind: 'skew', parts };
}

function describeSpout(evidence: Evidence, backlog: Backlog, changes: Change[]): Words {
  const { component, worst, limit, load } = backlog;
  const [source] = statusesOf(worst.now, 'source');
  const tasks = taskCount(component.executors);
  if (limit.kind === 'uncommitted') {
    const cure = msg(
      'It stops when it is {limit, number} records past its last commit. Raise maxUncommittedOffsets to about {to, number}.',
      { limit: source.cappedAt!, to: roundUp(2 * load * source.cappedAt!) },
    );
    return { kind: 'rate-capped', parts: [describeBacklog(backlog), cure] };
  }
  if (tasks > source.partitions) {
    const to = Math.max(tasks, changes.find(({ what }) => what === 'partitions')?.to ?? 0);
    // With every task reading, each needs that many times fewer trees open.
    const setting = worst.now.spout!.maxPending! / worst.now.tuplesByTask.length;
    const others = changes.flatMap((change) => {
      const shared = Math.ceil((change.to * source.partitions) / tasks);
      if (change.what === 'maxPending') return shared > setting ? { ...change, to: shared } : [];
      return change.what === 'partitions' ? [] : change;
    });
    const advice: Change[] = [{ what: 'partitions', of: source.topic, to }, ...others];
    const cause = msg(
      "It has {tasks, number} tasks, but ''{topic}'' has only {partitions, plural, one {# partition} other {# partitions}}. Each partition is read by one task, so the other tasks do nothing, and adding more changes nothing.",
      { tasks, topic: source.topic, partitions: source.partitions },
    );
    return { kind: 'too-few-partitions', advice, parts: [describeBacklog(backlog), cause] };
  }
  if (limit.kind !== 'max-pending')
    return {
      kind: 'bottleneck',
      advice: changes,
      parts: [
        describeBacklog(backlog),
        msg('The spout itself is the limit: it is in a call nearly all the time.'),
      ],
    };
  const open = worst.now.spout!.maxPending!;
  const cause = msg(
    'No bolt is flat out. The limit is max spout pending: only {open, plural, one {# tree} other {# trees}} may be open at once in each executor, and each takes about {time}.',
    { open, time: timeSpan((1000 * open) / worst.perSecond('executed', backlog.demand.seconds)) },
  );
  const stateful = evidence.boltsFedBy(component).find(isStateful);
  const commits =
    stateful !== undefined &&
    msg(
      "''{bolt}'' acks only when a checkpoint commits, so that is also the most that one checkpoint can let through.",
      { bolt: stateful.id },
    );
  return {
    kind: 'pending-too-low',
    advice: changes,
    parts: [describeBacklog(backlog), cause, commits],
  };
}

function describeBolt(evidence: Evidence, backlog: Backlog, changes: Change[]): Words {
  const { component, worst, limit, demand } = backlog;
  const { id: bolt, executors } = component;
  const { seconds } = demand;
  const kind = 'bottleneck';
  if (limit.kind === 'key') return describeSkew(evidence, backlog, limit.edge);
  if (limit.kind === 'call') {
    const time = timeSpan(evidence.nowMs - (worst.now.call?.sinceMs ?? evidence.nowMs - 1000 * seconds));
    const seen = msg(
      "A call in ''{bolt}'' has not returned after {time}, and an executor makes one call at a time.",
      { bolt, time },
    );
    return {
      kind,
      parts: [
        seen,
        describeBacklog(backlog),
        msg('Look for a promise that never settles, and give slow calls a time limit.'),
      ],
    };
  }
  const holds = worst.at('leastHeld') > 0 && shareOfTime([worst], 'busyMs', seconds) < 0.5;
  const rate = perSecond(executors, holds || limit.kind === 'own-queue' ? 'answered' : 'executed', seconds);
  const working = executors.filter((one) => one.gain('executed', seconds) > 0);
  if (limit.kind === 'resource' && limit.resource.kind === 'network') {
    const seen = msg("What ''{bolt}'' sends to other nodes is piling up on the way.", { bolt });
    return {
      kind,
      advice: changes,
      parts: [seen, backlog.heldBack && describeBacklog(backlog), describeResource(limit.resource)],
    };
  }
  const parts = [
    holds
      ? msg(
          "''{bolt}'' cannot keep up. Its execute returns at once, so its capacity looks low, but it finishes only about {rate, number, ::@#} tuples a second.",
          { bolt, rate },
        )
      : msg("''{bolt}'' cannot keep up. At {time} a tuple, it manages about {rate, number, ::@#} a second.", {
          bolt,
          time: timeSpan(
            limit.kind === 'own-queue'
              ? perSecond(executors, 'busyMs', seconds) / rate
              : callMs(executors, seconds),
          ),
          rate,
        }),
    describeBacklog(backlog),
    describeVictims(evidence, backlog),
  ];
  if (limit.kind === 'resource')
    return { kind, advice: changes, parts: [...parts, describeResource(limit.resource)] };
  if (limit.kind === 'one-task')
    return {
      kind,
      parts: [
        ...parts,
        msg(
          'Its grouping gives one task every tuple, so more executors will not help. Make the call quicker, or do part of the work in a bolt before it.',
        ),
      ],
    };
  const edge = busiestInput(evidence, component, worst);
  const hot = edge?.grouping === 'fields' && hotKey(evidence, backlog);
  if (hot && hot.share * backlog.load > 1) {
    const seen = msg('The key {key} alone brings more tuples than one executor can handle.', {
      key: hot.key,
    });
    return { kind, parts: [...parts, seen, cureForKeys(edge), ...adviceInWords(changes)] };
  }
  const isCured = (): boolean => changes.some((one) => lifts(backlog, one));
  if (limit.kind === 'own-queue' && Number.isFinite(backlog.load) && !isCured())
    changes.unshift({ what: 'executors', of: bolt, to: roundUp((executors.length * backlog.load) / AIM) });
  const starved =
    working.length < executors.length && msg('Some of its tasks get nothing, so first put those to work.');
  if (isCured()) return { kind, advice: changes, parts: [...parts, starved] };
  return {
    kind,
    parts: [
      ...parts,
      starved,
      msg(
        'Each executor that you add will bring about {rate, number, ::@#} more a second. A quicker call would help too.',
        { rate: perSecond([worst], holds ? 'answered' : 'executed', seconds) },
      ),
    ],
  };
}

export const load: Rule = function* (evidence, { backlogs }) {
  for (const backlog of backlogs) {
    const { component, worst, limit, demand } = backlog;
    if (limit.kind === 'locality') continue;
    const changes = demand
      .changesAround(component)
      .sort((one, other) => Number(lifts(backlog, other)) - Number(lifts(backlog, one)));
    const isReader = component.kind === 'spout' && limit.kind !== 'resource';
    const { kind, advice, parts } = isReader
      ? describeSpout(evidence, backlog, changes)
      : describeBolt(evidence, backlog, changes);
    const location = (kind === 'bottleneck' ? slowLine(worst) : null) ?? component.location;
    const message = sentences(...parts, ...adviceInWords(advice ?? []));
    yield {
      kind,
      component: component.id,
      message,
      location,
      // What takes long to see may go unseen for a part of that time.
      lingerMs: Math.max(LINGER_MS, 500 * demand.seconds),
      ...(advice?.length ? { advice } : {}),
    };
  }
};
