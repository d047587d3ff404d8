/**
 * The account of backlogs: for each one that grows, which limit binds?
 *
 * A backlog is an inbox, the tuples that a bolt holds, or a topic's lag. A limit binds when it is used up, and when what
 * is asked of it is more than it has. Being busy is not enough.
 */
import { greatest, sumOf } from '../../../kernel/totals';
import { isSystemId } from '../../../storm/graph';
import type { GraphEdge } from '../../../storm/graph';
import { statusesOf } from '../../statuses';
import type { Component, Evidence } from '../evidence';
import {
  callMs,
  gain,
  perSecond,
  shareOfTime,
  SHORT_SECS,
  taskCount,
  total,
  WINDOWS_SECS,
} from '../executor-history';
import type { ExecutorHistory } from '../executor-history';
import type { Resource } from '../resource-use';
import { Demand, heldBackBy, OVERLOADED, readsTopic, timeOn } from './demand';
import { growthOf, unevenness } from './growth';
import { isOutOfOrder } from './holding';

const USED_UP = 0.9;
/** Calls quicker than this are the engine's own speed, which something must always set. */
const TRIVIAL_CALL_MS = 0.1;
const NOTABLE_QUEUE = { tuples: 10, orMs: 1000 };
/** How many times its share an executor must be sent, for the grouping to be at fault. */
const LOPSIDED = { always: 1.8, ifOthersHaveRoom: 1.2 };

export type Limit =
  | { kind: 'executors' | 'call' | 'own-queue' | 'max-pending' | 'uncommitted' }
  | { kind: 'key' | 'one-task' | 'locality'; edge: GraphEdge }
  | { kind: 'resource'; resource: Resource };

export interface Backlog {
  /** The component at which the limit binds, and its executor that is furthest behind. */
  component: Component;
  worst: ExecutorHistory;
  limit: Limit;
  demand: Demand;
  /** The spout at which the backlog waits, if max pending or backpressure has moved it there. */
  heldBack: Component | null;
  /** What is asked of the limit, over what it has. */
  load: number;
}

export function busiestInput(
  evidence: Evidence,
  { id }: Component,
  { now }: ExecutorHistory,
): GraphEdge | undefined {
  return greatest(
    evidence.shape.inputsOf(id),
    ({ from, stream }) =>
      now.inputs.find((input) => input.component === from && input.stream === stream)?.executeMs ?? 0,
  );
}

/** The store or the cores that are used up, and that it spends most time on. */
function resourceBehind({ resources }: Evidence, { executors }: Component): Resource | undefined {
  const full = resources.all.filter(({ kind, inUse, size }) => kind !== 'network' && inUse >= USED_UP * size);
  const resource = greatest(full, (one) => timeOn(one, executors).ms);
  return resource && timeOn(resource, executors).ms >= gain(executors, 'busyMs', SHORT_SECS) / 3 + 1
    ? resource
    : undefined;
}

/** For a component whose `worst` executor is never idle. */
function limitOf(evidence: Evidence, component: Component, worst: ExecutorHistory, demand: Demand): Limit {
  const { seconds } = demand;
  const resource = resourceBehind(evidence, component);
  if (resource) return { kind: 'resource', resource };
  if (worst.gain('executed', seconds) === 0) return { kind: 'call' };
  const edge = busiestInput(evidence, component, worst);
  if (!edge) return { kind: 'executors' };
  if (edge.grouping === 'global' || edge.grouping === 'all') return { kind: 'one-task', edge };
  const others = component.executors.filter((other) => other !== worst);
  const perTask = (some: ExecutorHistory[]): number => gain(some, 'arrived', seconds) / taskCount(some);
  const hasRoom =
    demand.of(component) * callMs(component.executors, seconds) <
    OVERLOADED * 1000 * component.executors.length;
  if (edge.grouping === 'shuffle' || edge.grouping === 'localOrShuffle')
    return hasRoom && others.some((one) => perTask([one]) < perTask([worst]) / 10)
      ? { kind: 'locality', edge }
      : { kind: 'executors' };
  const isLopsided =
    perTask([worst]) >= (hasRoom ? LOPSIDED.ifOthersHaveRoom : LOPSIDED.always) * perTask(others);
  return isLopsided && edge.grouping !== 'none' ? { kind: 'key', edge } : { kind: 'executors' };
}

function overloadAt(
  evidence: Evidence,
  component: Component,
  worst: ExecutorHistory,
  demand: Demand,
  heldBack: Component | null,
): Backlog[] {
  const limit = limitOf(evidence, component, worst, demand);
  const load = (demand.of(component, [worst]) * callMs([worst], demand.seconds)) / 1000;
  const isOver =
    limit.kind === 'resource' ||
    (load >= OVERLOADED && gain(component.executors, 'executed', demand.seconds) > 0);
  return isOver ? [{ component, worst, limit, demand, heldBack, load }] : [];
}

function isUsedUp(executors: ExecutorHistory[], seconds: number): boolean {
  return shareOfTime(executors, 'busyMs', seconds) >= USED_UP;
}

function furthestBehind(executors: ExecutorHistory[]): ExecutorHistory {
  return greatest(
    executors,
    (one) => one.at('queued') + one.gain('busyMs', SHORT_SECS) / 1e5,
  ) as ExecutorHistory;
}

function growingInbox(evidence: Evidence, bolt: Component): Backlog[] {
  const busy = bolt.executors.filter((one) => isUsedUp([one], SHORT_SECS));
  if (busy.length === 0) return [];
  const worst = furthestBehind(busy);
  const spread = unevenness(bolt.executors);
  const growth =
    growthOf([worst], 'queued', evidence.steadySecs, spread) ??
    growthOf(busy, 'queued', evidence.steadySecs, spread);
  if (!growth || !isUsedUp([worst], growth.seconds)) return [];
  const demand = new Demand(evidence, growth.seconds);
  // A backlog that only moves here from further up is on its way out.
  return demand.scaleAt(bolt) * growth.arriving > OVERLOADED * growth.served
    ? overloadAt(evidence, bolt, worst, demand, null)
    : [];
}

/** A call that has outlasted the timeout, or that no timer or store call is left to end, with something waiting for it. */
function hungCall(evidence: Evidence, bolt: Component): Backlog[] {
  const { nowMs, timeoutMs, steadySecs } = evidence;
  const ageOf = ({ now }: ExecutorHistory): number => nowMs - (now.call?.sinceMs ?? nowMs);
  const worst = greatest(bolt.executors, ageOf) as ExecutorHistory;
  if (Math.min(ageOf(worst), 1000 * steadySecs) < 1000 * SHORT_SECS - 100) return [];
  if (worst.now.openWaits > 0 && ageOf(worst) < timeoutMs) return [];
  const heldBack =
    evidence
      .spoutsFeeding(bolt)
      .find(({ executors }) => executors.some((one) => heldBackBy(one, SHORT_SECS))) ?? null;
  if (worst.at('queued') < 2 && !heldBack) return [];
  return [
    {
      component: bolt,
      worst,
      limit: { kind: 'call' },
      demand: new Demand(evidence, SHORT_SECS),
      heldBack,
      load: Infinity,
    },
  ];
}

/** A bolt that acks from promises, or from a queue of its own, is never busy. It works through what it holds in order. */
function worksThrough({ nowMs }: Evidence, { executors }: Component, seconds: number): boolean {
  const isInOrder = ({ now }: ExecutorHistory): boolean =>
    now.statuses.every(({ kind }) => kind === 'metrics') &&
    now.held !== null &&
    !isOutOfOrder(now.held, nowMs);
  return (
    openWaitsOf(executors) > 0 && executors.every(isInOrder) && keepsRising(executors, 'answered', seconds)
  );
}

function openWaitsOf(executors: ExecutorHistory[]): number {
  return sumOf(executors, ({ now }) => now.openWaits);
}

/** In each third of the window. */
function keepsRising(executors: ExecutorHistory[], figure: 'answered' | 'acked', seconds: number): boolean {
  return [1, 2, 3].every(
    (third) =>
      total(executors, figure, ((third - 1) * seconds) / 3) > total(executors, figure, (third * seconds) / 3),
  );
}

function ownQueueAt(
  evidence: Evidence,
  bolt: Component,
  demand: Demand,
  heldBack: Component | null,
): Backlog[] {
  const resource = resourceBehind(evidence, bolt);
  const worst = greatest(bolt.executors, (one) => one.at('held')) as ExecutorHistory;
  const load = demand.of(bolt) / perSecond(bolt.executors, 'answered', demand.seconds);
  const limit: Limit = resource ? { kind: 'resource', resource } : { kind: 'own-queue' };
  return load >= 1 ? [{ component: bolt, worst, limit, demand, heldBack, load }] : [];
}

function leastHeld(executors: ExecutorHistory[], seconds: number): number {
  return Math.min(...Array.from({ length: seconds }, (_, ago) => total(executors, 'leastHeld', ago)));
}

function growingHeld(evidence: Evidence, bolt: Component): Backlog[] {
  const { executors } = bolt;
  const growth = growthOf(executors, 'held', evidence.steadySecs, 0);
  if (!growth || !worksThrough(evidence, bolt, growth.seconds)) return [];
  // A batch empties at each flush. A queue does not.
  if (executors.every((one) => leastHeld([one], (2 * growth.seconds) / 3) === 0)) return [];
  // With a wait of its own for each tuple, it holds more only because more are coming.
  if (openWaitsOf(executors) >= total(executors, 'held') && !resourceBehind(evidence, bolt)) return [];
  return ownQueueAt(evidence, bolt, new Demand(evidence, growth.seconds), null);
}

/** A bolt that does its work in flushes empties its inbox between them. What grows is the size of each flush. */
function growingFlushes(evidence: Evidence, bolt: Component): Backlog[] {
  const { executors } = bolt;
  if (total(executors, 'held') === 0) return [];
  const busy = WINDOWS_SECS.filter(
    (seconds) => isUsedUp(executors, seconds) && keepsRising(executors, 'answered', seconds),
  );
  const growth = growthOf(executors, 'unanswered', evidence.steadySecs, 0, busy);
  return growth ? ownQueueAt(evidence, bolt, new Demand(evidence, growth.seconds), null) : [];
}

/** Whether this bolt is what a spout that is held back waits for. */
function holdsBack(evidence: Evidence, spout: Component, bolt: Component, demand: Demand): Backlog[] {
  const { seconds } = demand;
  const worst = furthestBehind(bolt.executors);
  const { inboxDepth, inboxCapacity } = worst.now;
  const meanMs = callMs(bolt.executors, seconds);
  const hasMostTrees = 2 * (inboxDepth + 1) >= sumOf(spout.executors, ({ now }) => now.spout!.pending);
  // One executor among many may be busy by chance, and then the others' calls say so.
  const isNoChance =
    hasMostTrees ||
    inboxDepth >= 0.8 * (inboxCapacity ?? Infinity) ||
    worst.perSecond('executed', seconds) * meanMs >= 850;
  if (isUsedUp(bolt.executors, seconds) || (isUsedUp([worst], seconds) && isNoChance))
    return overloadAt(evidence, bolt, worst, demand, spout);
  if (resourceBehind(evidence, bolt)) return overloadAt(evidence, bolt, worst, demand, spout);
  const least = leastHeld(bolt.executors, seconds);
  const hasQueue = least > 2 * openWaitsOf(bolt.executors) && least > total(bolt.executors, 'held') / 2;
  return hasQueue && worksThrough(evidence, bolt, seconds) ? ownQueueAt(evidence, bolt, demand, spout) : [];
}

/** `lagging` are the spouts whose topics' lag grows. Under max pending, no link need be full. */
function fullNetworks(evidence: Evidence, lagging: Component[]): Backlog[] {
  const full = evidence.resources.all.filter(
    ({ kind, inUse, size }) => kind === 'network' && inUse >= USED_UP * size,
  );
  return full.flatMap((resource) => {
    const links = evidence.state.workers.flatMap(({ node, report }) =>
      String(node) === resource.name ? report.links : [],
    );
    const senders = new Set(
      links.flatMap(({ streams }) => streams.flatMap((one) => (isSystemId(one.stream) ? [] : one.component))),
    );
    const here = [...senders]
      .flatMap((id) => evidence.component(id).executors)
      .filter(({ node }) => String(node) === resource.name);
    const worst = greatest(here, (one) =>
      one.gainOf(({ edges }) => sumOf(edges, ({ sent }) => sent), SHORT_SECS),
    );
    if (!worst || evidence.steadySecs < SHORT_SECS) return [];
    const component = evidence.component(worst.now.component);
    const heldBack = evidence.spoutsFeeding(component).find((spout) => lagging.includes(spout)) ?? null;
    const treesPileUp = evidence
      .spoutsFeeding(component)
      .some(({ executors }) => growthOf(executors, 'held', evidence.steadySecs, 0));
    if (!heldBack && !treesPileUp && links.every(({ fill }) => fill < USED_UP)) return [];
    const demand = new Demand(evidence, SHORT_SECS);
    return [{ component, worst, limit: { kind: 'resource', resource }, demand, heldBack, load: Infinity }];
  });
}

/** What limits a spout itself, when nothing after it does. */
function limitAtSpout(evidence: Evidence, spout: Component, demand: Demand): Backlog[] {
  const { seconds } = demand;
  const worst = greatest(spout.executors, (one) => one.gain('queued', seconds)) as ExecutorHistory;
  if (isUsedUp([worst], seconds)) return overloadAt(evidence, spout, worst, demand, spout);
  const load = demand.of(spout, [worst]) / worst.perSecond('executed', seconds);
  const at = (kind: 'max-pending' | 'uncommitted'): Backlog[] =>
    load > 1 ? [{ component: spout, worst, limit: { kind }, demand, heldBack: spout, load }] : [];
  if (statusesOf(worst.now, 'source').some(({ cappedAt }) => cappedAt !== null)) return at('uncommitted');
  return heldBackBy(worst, seconds) === 'max-pending' && keepsRising([worst], 'acked', seconds)
    ? at('max-pending')
    : [];
}

/** Nobody knows how much more a spout of the learner's own has to give, so its backlog counts only behind a long queue. */
function isLongQueue({ worst, demand, heldBack }: Backlog): boolean {
  const [queued, ms] = [worst.at('queued') + worst.at('leastHeld'), callMs([worst], demand.seconds)];
  const isBlocked = gain(heldBack!.executors, 'blockedMs', demand.seconds) > 0;
  const isTrivial = ms < TRIVIAL_CALL_MS && worst.at('leastHeld') === 0;
  const isDraining =
    -worst.gain('queued', demand.seconds - 1) > Math.max(worst.gain('executed', demand.seconds) / 2, 2);
  return (
    !isTrivial &&
    !isDraining &&
    (queued >= NOTABLE_QUEUE.tuples || queued * ms >= NOTABLE_QUEUE.orMs || isBlocked)
  );
}

/** Of several limits along one path, only the tightest counts. */
export function backlogsOf(evidence: Evidence): Backlog[] {
  const { spouts, bolts, ackers, shape, steadySecs } = evidence;
  const found = bolts.flatMap((bolt) => {
    const own = [hungCall, growingInbox, growingHeld].flatMap((look) => look(evidence, bolt));
    return own.length > 0 ? own : growingFlushes(evidence, bolt);
  });
  found.push(...ackers.flatMap((acker) => growingInbox(evidence, acker)));
  const lags = spouts.flatMap((spout) => {
    if (spout.executors.every((one) => one.at('queued') === 0)) return [];
    const spread = Math.max(
      0,
      ...evidence.boltsFedBy(spout).map(({ executors }) => unevenness(executors) / executors.length),
    );
    // A window or a tick acks in bursts, and only a stretch that holds several of them shows the spout's pace.
    const withAcks = WINDOWS_SECS.filter((seconds) => keepsRising(spout.executors, 'acked', seconds));
    const growth =
      growthOf(spout.executors, 'queued', steadySecs, spread, withAcks) ??
      growthOf(spout.executors, 'queued', steadySecs, spread);
    return growth ? [{ spout, demand: new Demand(evidence, growth.seconds) }] : [];
  });
  found.push(
    ...fullNetworks(
      evidence,
      lags.map(({ spout }) => spout),
    ),
  );
  for (const { spout, demand } of lags) {
    const isHeldBack = spout.executors.some((one) => heldBackBy(one, demand.seconds));
    const behind = isHeldBack
      ? [...evidence.boltsFedBy(spout), ...ackers].flatMap((bolt) => holdsBack(evidence, spout, bolt, demand))
      : [];
    found.push(...behind);
    if (behind.length === 0 && !found.some(({ heldBack }) => heldBack === spout))
      found.push(...limitAtSpout(evidence, spout, demand));
  }
  if (steadySecs >= SHORT_SECS && evidence.nowMs > evidence.recoveredMs) {
    for (const spout of spouts.filter(
      (one) => !readsTopic(one) && one.executors.some((executor) => heldBackBy(executor, SHORT_SECS)),
    )) {
      const demand = new Demand(evidence, SHORT_SECS);
      found.push(
        ...evidence
          .boltsFedBy(spout)
          .flatMap((bolt) => holdsBack(evidence, spout, bolt, demand))
          .filter(isLongQueue),
      );
    }
  }
  const tightestFirst = found.toSorted(
    (one, other) =>
      other.load - one.load || callMs([other.worst], SHORT_SECS) - callMs([one.worst], SHORT_SECS),
  );
  const isRelated = (one: Backlog, other: Backlog): boolean =>
    one.component === other.component || shape.onOnePath(one.component.id, other.component.id);
  return tightestFirst.filter(
    (one, place) => !tightestFirst.slice(0, place).some((other) => isRelated(one, other)),
  );
}
