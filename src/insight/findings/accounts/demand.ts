/** How much would reach each component if nothing held it up, and what it would take to keep up with that. */
import { sumOf } from '../../../kernel/totals';
import type { WaitTotal } from '../../../kernel/wait-totals';
import { Config } from '../../../storm/api/config';
import type { ExecutorReport } from '../../../storm/feed';
import type { Change } from '../../../world/change';
import { AIM, roundUp } from '../../headroom';
import { statusesOf } from '../../statuses';
import type { Component, Evidence } from '../evidence';
import { callMs, gain, perSecond, shareOfTime, SHORT_SECS } from '../executor-history';
import type { ExecutorHistory } from '../executor-history';
import type { Resource } from '../resource-use';

export const OVERLOADED = 0.95;
/** Trees take longer as the load rises, and a generous max pending costs little. */
const PENDING_MARGIN = 3;
/** A spout that would emit this many times more is simply emitting as fast as it can. */
const BOUNDLESS = 100;

export function readsTopic({ executors }: Component): boolean {
  return executors.some(({ now }) => statusesOf(now, 'source').length > 0);
}

/** Whether max pending, or a full queue, has kept it from emitting for most of this time. */
export function heldBackBy(
  executor: ExecutorHistory,
  seconds: number,
): 'max-pending' | 'backpressure' | null {
  if (shareOfTime([executor], 'blockedMs', seconds) >= 0.5) return 'backpressure';
  const samples = Array.from({ length: seconds }, (_, ago) => executor.at('atMaxPending', ago));
  return sumOf(samples, Number) >= seconds / 2 ? 'max-pending' : null;
}

function isCallOf(resource: Resource, { call }: WaitTotal): boolean {
  return resource.kind === 'store' ? call.slice(0, call.lastIndexOf('.')) === resource.name : call === 'work';
}

/** The time that executors have lately spent on a store or on cores, and how much of it was in waiting their turn. */
export function timeOn(resource: Resource, executors: ExecutorHistory[]): { ms: number; queuedMs: number } {
  const users = executors.filter(({ node }) => resource.kind === 'store' || String(node) === resource.name);
  const lately = (figure: 'ms' | 'count' | 'workMs'): number => {
    const count = ({ waits }: ExecutorReport): number =>
      sumOf(waits, (wait) => (isCallOf(resource, wait) ? wait[figure] : 0));
    return sumOf(users, (user) => user.gainOf(count, SHORT_SECS));
  };
  const ms = resource.kind === 'network' ? 0 : lately('ms');
  return { ms, queuedMs: Math.max(ms - lately('workMs') - lately('count') * resource.callMs, 0) };
}

export class Demand {
  private readonly scales = new Map<string, number>();

  constructor(
    private readonly evidence: Evidence,
    readonly seconds: number,
  ) {}

  /** How many times more than it gets now. That is less than 1 while it is sent a backlog. It may be Infinity. */
  scaleAt(component: Component): number {
    const { evidence } = this;
    if (component.kind === 'acker') return Math.max(...evidence.spouts.map((spout) => this.scaleFrom(spout)));
    if (component.kind === 'spout') return 1;
    const senders = evidence.shape.inputsOf(component.id).map(({ from, stream }) => {
      const sender = evidence.component(from);
      const sent = ({ edges }: ExecutorReport): number =>
        edges.find((edge) => edge.to === component.id && edge.stream === stream)?.sent ?? 0;
      return { sender, sent: sumOf(sender.executors, ({ now }) => sent(now)) };
    });
    const all = sumOf(senders, ({ sent }) => sent);
    return all === 0
      ? 1
      : sumOf(senders, ({ sender, sent }) => sent && (sent / all) * this.scaleFrom(sender));
  }

  /** In tuples a second, for some or all of its executors. */
  of(component: Component, executors = component.executors): number {
    // A topic's rate may have changed within the window.
    const seconds = component.kind === 'spout' ? Math.max(this.seconds / 3, 2) : this.seconds;
    const arriving = perSecond(executors, 'arrived', seconds);
    return arriving && arriving * this.scaleAt(component);
  }

  /** The time of a call, leaving out its waits for a core or a connection. */
  ownCallMs({ executors }: Component): number {
    const queuedMs = sumOf(this.evidence.resources.all, (resource) => timeOn(resource, executors).queuedMs);
    const share = queuedMs / (gain(executors, 'busyMs', SHORT_SECS) || 1);
    return callMs(executors, this.seconds) * Math.max(1 - share, 0);
  }

  /** All that must change along the paths through a component, for it and the rest to keep up. */
  changesAround(component: Component): Change[] {
    const { evidence } = this;
    const spouts = evidence.spoutsFeeding(component);
    const bolts = [...new Set(spouts.flatMap((spout) => evidence.boltsFedBy(spout)))];
    const changes = [
      ...[...spouts, ...bolts, ...evidence.ackers].flatMap((one) => this.executorsFor(one)),
      ...evidence.resources.all.flatMap((resource) => this.moreOf(resource, [...spouts, ...bolts])),
      ...spouts.flatMap((spout) => this.pendingFor(spout, spout === component)),
    ].filter(({ to }) => Number.isFinite(to));
    const isBeaten = (one: Change, place: number): boolean =>
      changes.some(
        (other, at) =>
          other.what === one.what && other.of === one.of && (other.to - one.to || place - at) > 0,
      );
    return changes.filter((change, place) => !isBeaten(change, place));
  }

  /**
   * By Little's law, the trees that are open at once are the rate times how long each takes. Unless max pending is itself
   * the limit, most of that time is now a queue that the other changes will clear, so only the calls count.
   */
  private pendingFor(spout: Component, isTheLimit: boolean): Change[] {
    const readers = spout.executors.filter((one) => heldBackBy(one, this.seconds) === 'max-pending');
    if (readers.length === 0) return [];
    const { spout: report, tuplesByTask } = readers[0].now;
    const setting = report!.maxPending! / tuplesByTask.length;
    const inCalls = sumOf(
      this.evidence.boltsFedBy(spout),
      (bolt) => (this.of(bolt) * this.ownCallMs(bolt)) / 1000,
    );
    const needed = isTheLimit
      ? setting * Math.max(...readers.map((one) => this.scaleOfSpout(spout, [one])))
      : inCalls / tuplesByTask.length / readers.length;
    return needed > setting / (isTheLimit ? 1 : 2)
      ? [{ what: 'maxPending', of: spout.id, to: roundUp(needed * PENDING_MARGIN) }]
      : [];
  }

  private executorsFor(component: Component): Change[] {
    const { id, kind, executors } = component;
    const inputs = this.evidence.shape.inputsOf(id);
    if (kind === 'bolt' && inputs.every(({ grouping }) => grouping === 'global' || grouping === 'all'))
      return [];
    const busy = (this.of(component) * this.ownCallMs(component)) / 1000;
    const [source] = executors.flatMap(({ now }) => statusesOf(now, 'source'));
    if (busy < OVERLOADED * Math.min(executors.length, source?.partitions ?? Infinity)) return [];
    const to = roundUp(busy / AIM);
    if (kind === 'acker') return [{ what: 'setting', of: Config.TOPOLOGY_ACKER_EXECUTORS, to }];
    const partitions: Change[] =
      source && to > source.partitions ? [{ what: 'partitions', of: source.topic, to }] : [];
    return to > executors.length ? [{ what: 'executors', of: id, to }, ...partitions] : partitions;
  }

  /** Whatever uses a store or a node counts, on these paths or not. */
  private moreOf(resource: Resource, onPaths: Component[]): Change[] {
    const { kind, name, size, inUse } = resource;
    const usedMs = ({ executors }: Component): number => timeOn(resource, executors).ms;
    if (kind !== 'network' && !onPaths.some(usedMs)) return [];
    const users = [...this.evidence.spouts, ...this.evidence.bolts].filter(usedMs);
    const scale =
      kind === 'network'
        ? Math.max(...onPaths.map((one) => this.scaleFrom(one)))
        : sumOf(users, (user) => usedMs(user) * this.scaleFrom(user)) / sumOf(users, usedMs);
    if (!(inUse * scale >= OVERLOADED * size)) return [];
    const to = roundUp((inUse * scale) / AIM);
    return [
      kind === 'store'
        ? { what: 'connections', of: name, to }
        : { what: 'cluster', of: kind === 'cores' ? kind : 'networkMbps', to },
    ];
  }

  /** How many times more it would get through. */
  private scaleFrom(component: Component): number {
    const { id, kind, executors } = component;
    if (!this.scales.has(id)) {
      // On a cycle, what comes round again is taken as it is.
      this.scales.set(id, 1);
      const finishing = executors.some(({ now }) => now.held?.answered) ? 'answered' : 'executed';
      const piling = finishing === 'answered' ? Math.max(perSecond(executors, 'held', this.seconds), 0) : 0;
      const done = perSecond(executors, 'executed', this.seconds) - piling;
      this.scales.set(
        id,
        kind === 'spout' ? this.scaleOfSpout(component, executors) : done > 0 ? this.of(component) / done : 1,
      );
    }
    return this.scales.get(id) as number;
  }

  private scaleOfSpout(spout: Component, executors: ExecutorHistory[]): number {
    const { seconds } = this;
    if (readsTopic(spout))
      return (
        (this.of(spout, executors) + perSecond(executors, 'failed', seconds)) /
          perSecond(executors, 'executed', seconds) || 0
      );
    if (!executors.some((one) => heldBackBy(one, seconds))) return 1;
    // One that paces itself is in `nextTuple` all the time, unless it is held back.
    const scale = 1 / shareOfTime(executors, 'busyMs', seconds);
    return scale < BOUNDLESS ? scale : Infinity;
  }
}
