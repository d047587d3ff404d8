import type { SourceLocation } from '../../kernel/source';
import { Config } from '../../storm/api/config';
import type { ErrorReport, StormState, TraceEvent, WorkerReport } from '../../storm/feed';
import { hasTask, ownerOfTask } from '../../storm/graph';
import type { GraphComponent } from '../../storm/graph';
import { CHECKPOINT_SPOUT, CHECKPOINT_STREAM } from '../../storm/state/checkpoint';
import { Shape } from '../shape';
import { ExecutorHistory } from './executor-history';
import { ResourceUse } from './resource-use';
import { SymptomLog } from './symptom-log';

const TRACES_KEPT_SECS = 5;

/** A component with its running executors. */
export interface Component extends Omit<GraphComponent, 'executors'> {
  executors: ExecutorHistory[];
}

/** The run as the rules see it: the present state, and a short memory. */
export class Evidence {
  state!: StormState;
  /** These two follow the data. Checkpoints have rules of their own. */
  shape!: Shape;
  spouts: Component[] = [];
  bolts: Component[] = [];
  ackers: Component[] = [];
  readonly symptoms = new SymptomLog();
  readonly resources = new ResourceUse();
  /** Fatal errors since the last sample, oldest first. */
  crashes: ErrorReport[] = [];
  /** When a worker was last down, frozen or replaced, or the topology not active. */
  disturbedMs = -Infinity;
  /** The message timeout. */
  timeoutMs = 0;
  private components = new Map<string, Component>();
  private histories = new Map<number, ExecutorHistory>();
  private launches: string | null = null;
  private arrivedCrashes: ErrorReport[] = [];
  /** By second, newest first, and then by report. */
  private traces: TraceEvent[][][] = [[]];

  get nowMs(): number {
    return this.state.timeMs;
  }

  /** For how long the run has been going undisturbed. A disturbance may have gone on until the next sample, and statuses lag one. */
  get steadySecs(): number {
    return (this.nowMs - Math.max(this.disturbedMs + 2000, 0)) / 1000;
  }

  /** The last time at which a tree lost in a disturbance can time out. */
  get recoveredMs(): number {
    return this.disturbedMs + 2 * this.timeoutMs + 2000;
  }

  receive({ symptoms, errors, traces }: WorkerReport): void {
    this.symptoms.add(symptoms);
    this.arrivedCrashes.push(...errors.filter(({ fatal }) => fatal));
    if (traces.length > 0) this.traces[0].push(traces);
  }

  update(state: StormState): void {
    this.state = state;
    this.shape ??= new Shape(state.graph.edges.filter(({ stream }) => stream !== CHECKPOINT_STREAM));
    this.symptoms.takeIn();
    this.resources.sample(state);
    this.crashes = this.arrivedCrashes.splice(0).sort((one, other) => one.timeMs - other.timeMs);
    this.traces = [[], ...this.traces.slice(0, TRACES_KEPT_SECS)];
    this.followExecutors();
    this.noticeDisturbance();
    this.timeoutMs = 1000 * (state.config[Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS] as number);
  }

  component(id: string): Component {
    return this.components.get(id) as Component;
  }

  componentOfTask(task: number): Component | undefined {
    const owner = ownerOfTask(this.state.graph, task);
    return owner && this.component(owner.id);
  }

  executorOfTask(task: number): ExecutorHistory | undefined {
    return this.componentOfTask(task)?.executors.find(({ now }) => hasTask(now.tasks, task));
  }

  locationOf(component: string | null): SourceLocation | null {
    return component === null ? null : (this.components.get(component)?.location ?? null);
  }

  /** For an acker, that is all of them. */
  spoutsFeeding({ id, kind }: Component): Component[] {
    return this.spouts.filter(
      (spout) => kind === 'acker' || spout.id === id || this.shape.downstreamOf(spout.id).has(id),
    );
  }

  boltsFedBy({ id }: Component): Component[] {
    return this.bolts.filter((bolt) => this.shape.downstreamOf(id).has(bolt.id));
  }

  recentTraces(): TraceEvent[] {
    return this.traces.flat(2);
  }

  private followExecutors(): void {
    const { graph, workers } = this.state;
    const before = this.histories;
    this.histories = new Map();
    this.components = new Map(graph.components.map((one) => [one.id, { ...one, executors: [] }]));
    for (const { alive, launch, node, startedMs, report } of workers) {
      for (const executor of alive ? report.executors : []) {
        const known = before.get(executor.tasks[0]);
        const history = known?.launch === launch ? known : new ExecutorHistory(launch, node, startedMs);
        history.add(report.timeMs, executor);
        this.histories.set(executor.tasks[0], history);
        this.components.get(executor.component)?.executors.push(history);
      }
    }
    const running = [...this.components.values()].filter(({ executors }) => executors.length > 0);
    this.spouts = running.filter(({ id, kind }) => kind === 'spout' && id !== CHECKPOINT_SPOUT);
    this.bolts = running.filter(({ kind }) => kind === 'bolt');
    this.ackers = running.filter(({ kind }) => kind === 'acker');
  }

  private noticeDisturbance(): void {
    const { status, workers } = this.state.cluster;
    const launches = workers.map(({ launch }) => launch).join();
    const replaced =
      this.launches === null ? workers.some(({ restarts }) => restarts > 0) : launches !== this.launches;
    this.launches = launches;
    if (replaced || status !== 'ACTIVE' || workers.some(({ state }) => state !== 'running'))
      this.disturbedMs = this.nowMs;
  }
}
