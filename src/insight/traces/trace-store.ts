/** Keeps traced trees for the inspector, and hands their hops to the graph. All that it holds is bounded. */
import type { StormState, TraceEvent, WorkerReport } from '../../storm/feed';
import { hasTask } from '../../storm/graph';
import type { StormGraph } from '../../storm/graph';
import { statusesOf } from '../statuses';
import { hopOf, makesHop } from './hops';
import type { Hop } from './hops';
import { decidingStep } from './ledger-story';
import { Outages } from './outages';
import { TaskNames } from './task-names';
import type { Outcome, Tree, TreeSummary } from './tree';
import { TreeAssembler } from './tree-assembler';
import { UntracedTrees } from './untraced-trees';

export interface TraceFrame {
  /** What is new since the last frame, each after the hop that caused it. */
  hops: Hop[];
  /** Data tuples sent since the last frame that are not among the hops. */
  unseenTuples: number;
  /** The latest of each outcome, newest first; but the oldest open ones, since those are in trouble. */
  trees: Record<Outcome, TreeSummary[]>;
}

const LISTED_TREES = 25;
const MAX_WAITING_EVENTS = 2000;
/** Older events are history: after a fast-forward only the last moments are animated. */
const RECENT_MS = 2000;

function isDataTuple(event: TraceEvent): boolean {
  return event.kind === 'sent' && event.parents.length > 0;
}

function summaryOf(tree: Tree): TreeSummary {
  const { id, origin, outcome, task, component, root, messageId, values, startedMs, endedMs } = tree;
  const decidedMs = outcome === 'acked' || outcome === 'failed' ? (decidingStep(tree)?.timeMs ?? null) : null;
  const stream = tree.tuples[0]?.stream ?? '';
  return {
    id,
    origin,
    outcome,
    task,
    component,
    root,
    messageId,
    values,
    stream,
    startedMs,
    endedMs,
    decidedMs,
  };
}

export class TraceStore {
  private readonly assembler: TreeAssembler;
  private readonly untraced: UntracedTrees;
  private readonly names: TaskNames;
  private readonly windowed = new Set<string>();
  private waiting: TraceEvent[] = [];
  private skippedTuples = 0;
  private untracedByLaunch = new Map<number, number>();

  constructor(
    graph: StormGraph,
    private readonly outages = new Outages(),
  ) {
    const names = (this.names = new TaskNames(graph));
    this.assembler = new TreeAssembler(names);
    this.untraced = new UntracedTrees(this.assembler.shelves, names);
  }

  addFound(report: WorkerReport): void {
    this.untraced.add(report);
    for (const executor of report.executors)
      if (statusesOf(executor, 'window').some(({ holdsInputs }) => holdsInputs))
        this.windowed.add(executor.component);
  }

  add(events: TraceEvent[]): void {
    for (const event of events) {
      this.assembler.add(event);
      if (makesHop(event)) this.waiting.push(event);
    }
    if (this.waiting.length > 2 * MAX_WAITING_EVENTS)
      this.skip(this.waiting.splice(0, this.waiting.length - MAX_WAITING_EVENTS));
  }

  frame(state: StormState): TraceFrame {
    const hops = this.takeHops(state.timeMs);
    const latest = (outcome: Outcome): TreeSummary[] =>
      this.assembler.shelves.list(outcome).slice(-LISTED_TREES).reverse().map(summaryOf);
    return {
      hops,
      unseenTuples: this.takeUnseenTuples(state),
      trees: {
        acked: latest('acked'),
        failed: latest('failed'),
        'timed-out': latest('timed-out'),
        open: this.oldestOpen(state),
        untracked: latest('untracked'),
      },
    };
  }

  tree(id: number): Tree | null {
    const tree = this.assembler.shelves.get(id);
    return tree ? this.withOutages({ ...tree, truncated: this.assembler.isTruncated(tree) }) : null;
  }

  /** The tree, with what its events do not tell: when workers were down, and which bolts are windows. */
  withOutages(tree: Tree): Tree {
    const { outages } = this;
    const untilMs = tree.endedMs ?? Infinity;
    const tuples = tree.tuples.map((tuple) => {
      const isOpen = !tree.untraced && tuple.ackedMs === null && tuple.failedMs === null;
      const mayBeLost = isOpen && (tuple.edge !== null || tuple.finishedMs === null);
      return {
        ...tuple,
        isWindowed: this.windowed.has(this.names.componentOf(tuple.toTask)),
        lostMs: mayBeLost
          ? outages.endOfWorker(tuple.toTask, tuple.startedMs ?? tuple.sentMs, untilMs)
          : null,
      };
    });
    const outageMs = outages.endOfWorker(null, tree.startedMs, untilMs);
    return { ...tree, tuples, outageMs };
  }

  private skip(events: TraceEvent[]): void {
    for (const event of events) if (isDataTuple(event)) this.skippedTuples++;
  }

  private takeHops(nowMs: number): Hop[] {
    const events = this.waiting;
    this.waiting = [];
    this.skip(events.filter(({ timeMs }) => timeMs < nowMs - RECENT_MS));
    const hops: Hop[] = [];
    for (const event of events.filter(({ timeMs }) => timeMs >= nowMs - RECENT_MS)) {
      const hop = hopOf(event, this.assembler);
      if (hop) hops.push(hop);
      else this.waiting.push(event);
    }
    return inCausalOrder(hops.sort((a, b) => a.timeMs - b.timeMs));
  }

  private takeUnseenTuples({ workers }: StormState): number {
    const before = this.untracedByLaunch;
    this.untracedByLaunch = new Map(
      workers.map(({ launch, report }) => [launch, report.sentTuples - report.tracedTuples]),
    );
    let unseen = this.skippedTuples;
    this.skippedTuples = 0;
    for (const [launch, untraced] of this.untracedByLaunch) unseen += untraced - (before.get(launch) ?? 0);
    return Math.max(0, unseen);
  }

  /** A tree whose spout's worker has died will never end, and is open to nobody. */
  private oldestOpen({ workers }: StormState): TreeSummary[] {
    const spouts = workers
      .filter(({ alive }) => alive)
      .flatMap(({ startedMs, report }) =>
        report.executors.filter(({ kind }) => kind === 'spout').map(({ tasks }) => ({ tasks, startedMs })),
      );
    const listed: TreeSummary[] = [];
    for (const tree of this.assembler.shelves.list('open')) {
      const spout = spouts.find(({ tasks }) => hasTask(tasks, tree.task));
      if (spout && spout.startedMs <= tree.startedMs && listed.push(summaryOf(tree)) === LISTED_TREES) break;
    }
    return listed;
  }
}

/** Times alone will not do: two workers' events can share one. */
function inCausalOrder(hops: Hop[]): Hop[] {
  const arrivals = new Map<number, Hop>();
  for (const hop of hops) if (hop.kind === 'tuple' || hop.kind === 'tick') arrivals.set(hop.span, hop);
  const ordered = new Set<Hop>();
  const visit = (hop: Hop | undefined): void => {
    if (!hop || ordered.has(hop)) return;
    for (const span of hop.after) visit(arrivals.get(span));
    ordered.add(hop);
  };
  hops.forEach(visit);
  return [...ordered];
}
