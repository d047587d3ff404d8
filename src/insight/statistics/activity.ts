/** What Storm UI cannot tell: what each part is doing now. Rates are per second, and shares run from 0 to 1. */
import { ratio, sum, sumOf } from '../../kernel/totals';
import type { ExecutorReport, SpoutReport, SpoutState, StormState } from '../../storm/feed';
import { isSystemId, ownerOfTask } from '../../storm/graph';
import type { GraphComponent, GraphEdge, TaskRange } from '../../storm/graph';
import { capacityOf, capacityTerms, outputsOf } from './figures';
import type { CapacityTerms } from './figures';
import type { ExecutorsByComponent } from './topology-page';
import type { StatsWindow } from './windows';
import type { ExecutorRecord } from './worker-record';

/** `blocked`: what it emitted does not fit in a queue. `down`: no live worker runs it. */
export type ExecutorState = 'busy' | 'idle' | 'blocked' | 'waiting' | 'frozen' | 'down';

export interface Load {
  /** Data tuples executed by a bolt, or emitted by a spout. */
  rate: number;
  /** Recent time in callbacks, and held up by a full queue. The rest was idle. */
  busyShare: number;
  blockedShare: number;
  inboxDepth: number;
  /** 0 if queues are unbounded. */
  inboxFill: number;
}

export interface Trees extends Pick<SpoutReport, 'state' | 'pending' | 'maxPending' | 'oldest'> {
  /** In the requested window. Together they make Storm's Failed. */
  timedOut: number;
  failedExplicitly: number;
  /** Whether it has emitted any tuple with a message id. */
  hasIds: boolean;
}

export interface ExecutorActivity extends Load {
  tasks: TaskRange;
  /** How long its worker has run, and the count of which `rate` is the pace. */
  uptimeMs: number;
  tuples: number;
  sent: EdgeActivity[];
  /** Storm's figure; 0 for a spout. */
  capacity: number;
  state: ExecutorState;
  /** The component whose full queue holds it up. */
  blockedOn: string | null;
  trees: Trees | null;
}

/** Rate and depth add up over its executors. Shares of time are its busiest one's, and fill its fullest one's. */
export interface ComponentActivity extends Load {
  id: string;
  kind: GraphComponent['kind'];
  /** Storm's figure; 0 for a spout. */
  capacity: number;
  capacityTerms: CapacityTerms;
  /** That of the executor that most needs attention. */
  state: ExecutorState;
  blockedOn: string | null;
  trees: Trees | null;
  /** In the order of the graph's. */
  executors: ExecutorActivity[];
}

/** What one executor has sent along one subscription. */
export interface EdgeActivity extends Pick<GraphEdge, 'to' | 'stream'> {
  count: number;
  rate: number;
}

const NO_LOAD: Load = { rate: 0, busyShare: 0, blockedShare: 0, inboxDepth: 0, inboxFill: 0 };
const STATES_BY_URGENCY: ExecutorState[] = ['down', 'frozen', 'waiting', 'blocked', 'busy', 'idle'];
const SPOUT_STATES_BY_URGENCY: SpoutState[] = [
  'deactivated',
  'backpressure',
  'max-pending',
  'in-call',
  'emitting',
  'idle',
];

/** Tuples that the learner would count: no ticks, and no acker messages but at an acker. */
export function tuplesOf(report: ExecutorReport): number {
  if (report.kind !== 'acker') return sum(report.tuplesByTask);
  return sumOf(report.inputs, (input) => (isSystemId(input.component) ? 0 : input.executed));
}

const busyMsOf = (report: ExecutorReport): number => report.busyMs;
const blockedMsOf = (report: ExecutorReport): number => report.blockedMs;

/** How fast a count has risen lately; 0 for an executor that is not running. */
function recentPerMs(executor: ExecutorRecord | undefined, read: (report: ExecutorReport) => number): number {
  if (!executor) return 0;
  const { report, earlier, recentMs } = executor;
  return Math.max(ratio(read(report) - (earlier ? read(earlier) : 0), recentMs), 0);
}

function runningState({ pendingEmits, call }: ExecutorReport, load: Load): ExecutorState {
  if (pendingEmits > 0 || load.blockedShare >= 0.5) return 'blocked';
  return load.busyShare >= 0.5 || (call !== null && load.inboxDepth > 0) ? 'busy' : 'idle';
}

function treesOf(executor: ExecutorRecord, window: StatsWindow): Trees | null {
  const { spout } = executor.report;
  if (!spout) return null;
  const outputs = outputsOf([executor], { window, sys: false });
  const timedOut = sumOf(outputs, (output) => output.timedOut);
  const failedExplicitly = sumOf(outputs, (output) => output.failed) - timedOut;
  const { state, pending, maxPending, oldest } = spout;
  const held = executor.worker.alive ? { pending, oldest } : { pending: 0, oldest: null };
  const hasIds = executor.report.outputs.some(
    (one) => !isSystemId(one.stream) && one.emitted > one.untracked,
  );
  return { state, maxPending, ...held, timedOut, failedExplicitly, hasIds };
}

/** The trees of several executors of one spout, taken together. */
export function allTrees(executors: ExecutorActivity[]): Trees | null {
  const parts = executors.flatMap((executor) => executor.trees ?? []);
  const state = SPOUT_STATES_BY_URGENCY.find((urgent) => parts.some((part) => part.state === urgent));
  if (!state) return null;
  const oldestFirst = parts.flatMap((part) => part.oldest ?? []).sort((a, b) => a.emittedMs - b.emittedMs);
  return {
    state,
    pending: sumOf(parts, (part) => part.pending),
    maxPending: parts[0].maxPending === null ? null : sumOf(parts, (part) => part.maxPending ?? 0),
    oldest: oldestFirst[0] ?? null,
    timedOut: sumOf(parts, (part) => part.timedOut),
    failedExplicitly: sumOf(parts, (part) => part.failedExplicitly),
    hasIds: parts.some((part) => part.hasIds),
  };
}

function highest(executors: ExecutorActivity[], value: (load: Load) => number): Load {
  return executors.reduce<Load>((best, next) => (value(next) > value(best) ? next : best), NO_LOAD);
}

/** Reads the activity of a run at one moment. */
export class ActivityReader {
  private readonly frozen: Set<number | null>;
  /** By launch: those that have yet to connect to their peers. */
  private readonly waiting: Set<number | null>;
  /** By first task. A worker that was just launched has not yet reported, but is not down. */
  private readonly launched: Set<number>;

  constructor(
    private readonly state: StormState,
    private readonly executors: ExecutorsByComponent,
    private readonly window: StatsWindow,
  ) {
    const frozen = state.cluster.workers.filter((worker) => worker.state === 'frozen');
    this.frozen = new Set(frozen.map((worker) => worker.launch));
    const waiting = state.cluster.workers.filter((worker) => worker.state === 'waiting');
    this.waiting = new Set(waiting.map((worker) => worker.launch));
    const live = state.cluster.workers.filter((worker) => worker.state !== 'down');
    this.launched = new Set(live.flatMap((worker) => worker.executors.map(([first]) => first)));
  }

  component({ id, kind, executors: ranges }: GraphComponent): ComponentActivity {
    const records = this.executors.get(id) ?? [];
    const byFirstTask = new Map(records.map((record) => [record.report.tasks[0], record]));
    const executors = ranges.map((tasks) => this.executor(tasks, byFirstTask.get(tasks[0])));
    const { busyShare, blockedShare } = highest(executors, (load) => load.busyShare + load.blockedShare);
    const terms = capacityTerms(kind === 'spout' ? [] : records);
    return {
      id,
      kind,
      capacity: capacityOf(terms),
      capacityTerms: terms,
      rate: sumOf(executors, (executor) => executor.rate),
      busyShare,
      blockedShare,
      inboxDepth: sumOf(executors, (executor) => executor.inboxDepth),
      inboxFill: highest(executors, (load) => load.inboxFill).inboxFill,
      state: STATES_BY_URGENCY.find((urgent) => executors.some(({ state }) => state === urgent)) ?? 'down',
      blockedOn: executors.find((executor) => executor.blockedOn !== null)?.blockedOn ?? null,
      trees: allTrees(executors),
      executors,
    };
  }

  private isRunning({ worker }: ExecutorRecord): boolean {
    return worker.alive && !this.frozen.has(worker.launch);
  }

  private executor(tasks: TaskRange, record: ExecutorRecord | undefined): ExecutorActivity {
    const live = record?.worker.alive ? record : undefined;
    const running = live && this.isRunning(live) ? live : undefined;
    const inboxDepth = live?.report.inboxDepth ?? 0;
    const busyShare = Math.min(recentPerMs(running, busyMsOf), 1);
    const activity: ExecutorActivity = {
      tasks,
      uptimeMs: record?.uptimeMs ?? 0,
      tuples: record ? tuplesOf(record.report) : 0,
      sent: (record?.report.edges ?? []).map(({ to, stream, sent: count }, index) => {
        const rate = recentPerMs(running, ({ edges }) => edges[index]?.sent ?? 0) * 1000;
        return { to, stream, count, rate };
      }),
      capacity: record && record.report.kind !== 'spout' ? capacityOf(capacityTerms([record])) : 0,
      state: 'idle',
      rate: recentPerMs(running, tuplesOf) * 1000,
      busyShare,
      blockedShare: Math.min(recentPerMs(running, blockedMsOf), 1 - busyShare),
      inboxDepth,
      inboxFill: Math.min(ratio(inboxDepth, live?.report.inboxCapacity ?? 0), 1),
      blockedOn: this.componentOf(running?.report.blockedOnTask ?? null),
      trees: record ? treesOf(record, this.window) : null,
    };
    if (live && this.waiting.has(live.worker.launch)) activity.state = 'waiting';
    else if (running) activity.state = runningState(running.report, activity);
    else if (live) activity.state = 'frozen';
    else if (!this.launched.has(tasks[0])) activity.state = 'down';
    return activity;
  }

  private componentOf(task: number | null): string | null {
    return task === null ? null : (ownerOfTask(this.state.graph, task)?.id ?? null);
  }
}
