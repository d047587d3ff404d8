/** Storm UI's statistics and the figures beyond them. Only `sample` changes anything; the rest only read. */
import type { Text } from '../../kernel/message';
import { errorText } from '../../kernel/source';
import { groupBy } from '../../kernel/totals';
import type { StateStatus } from '../../storm/api/status';
import type { ExecutorReport, StormState, WorkerState } from '../../storm/feed';
import { isSystemId } from '../../storm/graph';
import type { StormGraph } from '../../storm/graph';
import { CHECKPOINT_SPOUT } from '../../storm/state/checkpoint';
import { statusesOf } from '../statuses';
import { ActivityReader } from './activity';
import type { ComponentActivity } from './activity';
import { buildComponentPage } from './component-page';
import type { ComponentPage } from './component-page';
import { capacityOf, capacityTerms } from './figures';
import type { Scope } from './figures';
import { History, Stretch } from './history';
import type { HistorySeries, RunSummary } from './history';
import { stormSeries } from './run-series';
import type { StormSeries } from './run-series';
import { metricsOf } from './task-figures';
import type { MetricRow } from './task-figures';
import { TopicHistory } from './topic-history';
import type { TopicSeries } from './topic-history';
import { buildTopologyPage } from './topology-page';
import type { ExecutorsByComponent, TopologyPage } from './topology-page';
import { ALL_TIME } from './windows';
import type { StatsWindow } from './windows';
import { workerLoadOf } from './worker-load';
import type { WorkerLoad } from './worker-load';
import { SHORTEST_PERIOD_MS, WorkerRecord } from './worker-record';
import type { ExecutorRecord } from './worker-record';

export interface StatisticsRequest extends Scope {
  /** The component whose page is open. */
  component: string | null;
}

export const DEFAULT_STATISTICS_REQUEST: StatisticsRequest = {
  window: ALL_TIME,
  sys: false,
  component: null,
};

/** A worker launched after the submit, whose statistics began again from zero. */
export interface Restart {
  timeMs: number;
  host: string;
  port: number;
}

export interface ComponentDetail {
  page: ComponentPage;
  metrics: MetricRow[];
  states: StateStatus[];
  history: HistorySeries;
}

export interface StatisticsFrame {
  request: StatisticsRequest;
  topology: TopologyPage;
  /** The requested component's and, in a small topology, all the others', so that they still open after Stop. */
  details: ComponentDetail[];
  /** In the order of the graph's, and with the ackers whatever `sys` is. */
  components: ComponentActivity[];
  workers: WorkerLoad[];
  /** By component. The topology page has them in English, as Storm's REST reply does. */
  lastErrors: Map<string | null, Text>;
  /** By component, the executors that were last asked for. They may be more than it has. */
  wantedExecutors: ReadonlyMap<string, number>;
  history: HistorySeries;
  topics: TopicSeries[];
  restarts: Restart[];
  /** `peakCapacity` is the highest that Storm UI has shown for any of the program's bolts. */
  summary: RunSummary & { peakCapacity: number };
}

const MOST_RESTARTS = 200;
const SMALL_TOPOLOGY = { components: 16, executors: 128 };

export class Statistics {
  private records = new Map<number, WorkerRecord>();
  private readonly history = new History();
  private readonly componentHistories = new Map<string, History>();
  private readonly topicHistory = new TopicHistory();
  private readonly restarts: Restart[] = [];
  private sampledMs = 0;
  private peakCapacity = 0;

  /** Called once a second of run time. Reports are kept, not copied, so they must not change afterwards. */
  sample(state: StormState): void {
    // On the Live clock, a sample that came late is followed at once by the next.
    if (state.timeMs - this.sampledMs < SHORTEST_PERIOD_MS / 2) return;
    const newStretch = (): Stretch => new Stretch(this.sampledMs, state.timeMs);
    const stretches = new Map(state.graph.components.map(({ id }) => [id, newStretch()]));
    const records = new Map<number, WorkerRecord>();
    for (const worker of state.workers) {
      const record = this.records.get(worker.launch) ?? this.launched(worker);
      records.set(worker.launch, record);
      const previous = record.sample(worker);
      worker.report.executors.forEach((report, index) => {
        const stretch = stretches.get(report.component);
        stretch?.count(report, previous.executors[index]);
        if (!stretch || !worker.alive) return;
        stretch.queued += report.inboxDepth;
        stretch.pending += report.spout?.pending ?? 0;
      });
    }
    const topology = newStretch();
    for (const { id, kind } of state.graph.components) {
      const stretch = stretches.get(id) ?? newStretch();
      if (kind === 'spout' && id !== CHECKPOINT_SPOUT) topology.addCounts(stretch);
      topology.queued += stretch.queued;
      topology.pending += stretch.pending;
      const history = this.historyOf(id);
      this.componentHistories.set(id, history);
      history.add(stretch);
    }
    this.topicHistory.sample(state.topics, topology);
    this.history.add(topology);
    this.records = records;
    this.peakCapacity = this.peakCapacityWith(this.executorRecords(state));
    this.sampledMs = state.timeMs;
  }

  topologyPage(state: StormState, window: StatsWindow, sys: boolean): TopologyPage {
    return buildTopologyPage(state, this.executors(state), { window, sys });
  }

  frame(state: StormState, request: StatisticsRequest): StatisticsFrame {
    const { component: id, window, sys } = request;
    const executors = this.executors(state);
    const activity = new ActivityReader(state, executors, window);
    const topology = buildTopologyPage(state, executors, request);
    const { components } = state.graph;
    const reportsOf = (component: string): ExecutorReport[] =>
      executors.get(component)?.map(({ report }) => report) ?? [];
    const small =
      components.length <= SMALL_TOPOLOGY.components && topology.executorsTotal <= SMALL_TOPOLOGY.executors;
    return {
      request: { component: id, window, sys },
      topology,
      details: components
        .filter((component) => small || component.id === id)
        .map((component) => ({
          page: buildComponentPage(state, component, executors.get(component.id) ?? [], request),
          history: this.historyOf(component.id).series(),
          metrics: metricsOf(reportsOf(component.id)),
          states: reportsOf(component.id).flatMap((report) => statusesOf(report, 'state')),
        })),
      components: components.map((component) => activity.component(component)),
      workers: state.workers.filter((worker) => worker.alive).map(workerLoadOf),
      lastErrors: new Map(state.errors.map((error) => [error.component, errorText(error)])),
      wantedExecutors: new Map(state.wantedExecutors),
      history: this.history.series(),
      topics: this.topicHistory.series(),
      restarts: [...this.restarts],
      summary: {
        ...this.history.summary(),
        peakCapacity: this.peakCapacityWith([...executors.values()].flat()),
      },
    };
  }

  summary(): RunSummary {
    return this.history.summary();
  }

  series(graph: StormGraph, sys: boolean): StormSeries {
    const shown = graph.components.filter(({ id }) => sys || !isSystemId(id));
    return stormSeries(
      this.history.series(),
      this.topicHistory.series(),
      shown.map((component) => [component, this.historyOf(component.id).series()]),
    );
  }

  private peakCapacityWith(executors: ExecutorRecord[]): number {
    const bolts = executors.filter(({ report }) => report.kind === 'bolt');
    return Math.max(this.peakCapacity, capacityOf(capacityTerms(bolts)));
  }

  private historyOf(component: string): History {
    return this.componentHistories.get(component) ?? new History();
  }

  private launched({ startedMs, host, port }: WorkerState): WorkerRecord {
    if (startedMs > 0) this.restarts.push({ timeMs: startedMs, host, port });
    if (this.restarts.length > MOST_RESTARTS) this.restarts.shift();
    return new WorkerRecord(startedMs);
  }

  private executorRecords(state: StormState): ExecutorRecord[] {
    return state.workers.flatMap((worker) =>
      (this.records.get(worker.launch) ?? new WorkerRecord(worker.startedMs)).executors(worker),
    );
  }

  private executors(state: StormState): ExecutorsByComponent {
    const all = this.executorRecords(state).sort((a, b) => a.report.tasks[0] - b.report.tasks[0]);
    return groupBy(all, (executor) => executor.report.component);
  }
}
