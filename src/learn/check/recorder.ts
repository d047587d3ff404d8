/** Makes the record of an answer's run. Traces are only a sample, and a goal must miss nothing. */
import { DEFAULT_SPARK_REQUEST } from '../../insight/spark/request';
import { DEFAULT_STATISTICS_REQUEST } from '../../insight/statistics/statistics';
import { ALL_TIME } from '../../insight/statistics/windows';
import { enter, running } from '../../kernel/actor';
import type { ImportWatcher, WaitWatcher } from '../../kernel/actor';
import { LogBuffer } from '../../kernel/reporter';
import type { LogLine } from '../../kernel/reporter';
import { callbackName, STATUS_CALLBACK } from '../../kernel/thread-status';
import type { Coordinator } from '../../runtime/coordinator/coordinator';
import { StormRun } from '../../runtime/coordinator/storm-run';
import type { Recorder, Recorders } from '../../runtime/runner/job-server';
import type { Simulation } from '../../runtime/simulated/simulation';
import type { Value } from '../../storm/api/tuple';
import { isSystemId } from '../../storm/graph';
import type { StormGraph } from '../../storm/graph';
import type { Task, TaskListener } from '../../storm/worker/task';
import type { ActionRefused, TimedAction } from '../../world/action';
import type { Params } from '../../world/param-values';
import { BelongingsWatch } from './belongings';
import { instancesIn, operationsIn } from './instances';
import { LeftBehindWatch } from './left-behind';
import type { MomentRecord, PrintedLine, RunRecord } from './record';
import { LONGEST_STRING, recordedValue } from './recorded-value';

const KEPT_LOG_LINES = 50_000;
const MOST_REQUESTS = 1000;
const MOST_RECORDS = 200_000;

class PrintedLines extends LogBuffer {
  override add(line: LogLine): void {
    const callback = callbackName(running.actor.process.host.threadStatus[STATUS_CALLBACK]);
    super.add({ ...line, callback } as PrintedLine);
  }
}

function momentOf({ engine, world, host }: Coordinator): MomentRecord {
  const state = engine instanceof StormRun ? engine.state() : null;
  return {
    timeMs: host.nowMs,
    findings: engine.findings().map((finding) => ({ ...finding })),
    topics: [...world.topics.values()].map((topic) => topic.view()),
    batches: state ? [] : engine.report(false).batches,
    storm: state && {
      state,
      page: (engine as StormRun).observer.statistics.topologyPage(state, ALL_TIME, false),
    },
  };
}

function clusterSettingsOf({ engine }: Coordinator): Params {
  const settings = engine instanceof StormRun ? Object.entries(engine.machines.config) : [];
  return Object.fromEntries(
    settings.filter(([, value]) => Object(value) !== value && value != null),
  ) as Params;
}

/** The components that read topics: spouts, and the bolts in which Trident runs its own. */
function sourcesIn({ components, outline = [] }: StormGraph): string[] {
  return [
    ...components.flatMap(({ id, kind }) => (kind === 'spout' ? id : [])),
    ...outline.flatMap(({ call, components, helpers = [] }) =>
      call === 'newStream' ? [...components, ...helpers] : [],
    ),
  ];
}

function recordsOf({ world }: Coordinator): RunRecord['records'] {
  enter(world.owner);
  const produced = [...world.topics].map(([name, log]): [string, unknown[]] => {
    const length = Math.min(log.view().produced, MOST_RECORDS);
    return [name, Array.from({ length }, (_, index) => recordedValue(log.topic.record(index)))];
  });
  return new Map(produced);
}

class AnswerRecorder implements Recorder<RunRecord> {
  readonly log = new PrintedLines(KEPT_LOG_LINES);
  readonly watchers = [(): TaskListener => this.hookFor(running.actor as Task)];
  readonly waitWatcher: WaitWatcher = {
    began: (wait) => {
      const { call, actor } = wait;
      if (actor.component) this.callers.set(call, (this.callers.get(call) ?? new Set()).add(actor.component));
      this.leftBehind.began(wait);
    },
    ended: (wait) => this.leftBehind.ended(wait),
  };
  readonly importWatcher: ImportWatcher = (...given) => this.belongings.importing(...given);
  private readonly leftBehind: LeftBehindWatch;
  private readonly belongings: BelongingsWatch;
  private readonly callers: RunRecord['callers'] = new Map();
  private readonly tasks: Task[] = [];
  private readonly kept: Pick<
    RunRecord,
    'fields' | 'moments' | 'emits' | 'receipts' | 'outcomes' | 'writes' | 'refusals'
  > = { fields: new Map(), moments: [], emits: [], receipts: [], outcomes: [], writes: [], refusals: [] };

  constructor(private readonly readOnly: string[]) {
    this.leftBehind = new LeftBehindWatch(readOnly);
    this.belongings = new BelongingsWatch(readOnly);
  }

  begin({ coordinator: { world, host, engine } }: Simulation): void {
    this.belongings.sources = engine instanceof StormRun ? sourcesIn(engine.graph) : null;
    world.onWrite = (store, key) => {
      const value = recordedValue(world.store(store).entries.get(key)?.value);
      this.kept.writes.push({ timeMs: host.nowMs, store, key, value });
    };
  }

  refused({ text }: ActionRefused, timed: TimedAction): void {
    this.kept.refusals.push({ timed, text });
  }

  look({ coordinator }: Simulation): boolean {
    this.kept.moments.push(momentOf(coordinator));
    return false;
  }

  finish({ coordinator, files }: Simulation): RunRecord {
    const { engine, world, problem } = coordinator;
    const request = { storm: { statistics: DEFAULT_STATISTICS_REQUEST }, spark: DEFAULT_SPARK_REQUEST };
    // A run that was given up ends between two seconds.
    if (this.kept.moments.at(-1)?.timeMs !== coordinator.host.nowMs)
      this.kept.moments.push(momentOf(coordinator));
    const { belongings, readOnly } = this;
    const isImported = (name: string): boolean =>
      belongings.hasTaken('storm/trident', name) || belongings.hasTaken('teacup', name);
    return {
      ...this.kept,
      files: [...files.keys()],
      graph: engine.graph,
      instances: instancesIn(this.tasks, readOnly),
      operations:
        engine instanceof StormRun ? operationsIn(engine.submission.topology, readOnly, isImported) : [],
      belongings: belongings.belongingsIn(world),
      peek: engine instanceof StormRun ? belongings.peek : null,
      clusterSettings: clusterSettingsOf(coordinator),
      doubledUpAtMs: this.leftBehind.doubledUpAtMs,
      leftBehind: this.leftBehind.found,
      callers: this.callers,
      stores: [...world.stores.keys()],
      log: this.log.drain().log as PrintedLine[],
      problem,
      spark: engine instanceof StormRun ? null : engine.frame(request).spark,
      records: recordsOf(coordinator),
      requests: world.drpc.view(MOST_REQUESTS, LONGEST_STRING)?.requests ?? [],
    };
  }

  /** It leaves out ticks and the ackers' streams. */
  private hookFor(task: Task): TaskListener {
    const { fields, emits, receipts, outcomes } = this.kept;
    const { host } = task.process;
    const copy = (values: Value[]): Value[] => recordedValue(values) as Value[];
    const ended = (messageId: Value, acked: boolean, latencyMs: number): void =>
      void outcomes.push([host.nowMs, task.id, recordedValue(messageId), acked, latencyMs]);
    this.tasks.push(task);
    return {
      prepare(_, context) {
        const streams = [...context.getThisStreams()];
        const declared = new Map(streams.map((stream) => [stream, [...context.getThisOutputFields(stream)]]));
        fields.set(context.getThisComponentId(), declared);
      },
      emit({ stream, values, outTasks }) {
        if (!isSystemId(stream)) emits.push([host.nowMs, task.id, stream, copy(values), outTasks]);
      },
      taking: (tuple) => {
        const { streamId } = tuple.stream;
        if (isSystemId(streamId)) return;
        receipts.push([host.nowMs, task.id, streamId, copy(tuple.values), tuple.sourceTask]);
        this.leftBehind.executing(task, tuple);
      },
      boltExecute: ({ tuple }) => void (tuple.stream.isTick || this.leftBehind.executing(task, tuple)),
      spoutAck: ({ messageId, completeLatencyMs }) => ended(messageId, true, completeLatencyMs),
      spoutFail: ({ messageId, failLatencyMs }) => ended(messageId, false, failLatencyMs),
    };
  }
}

export const ANSWER_RECORDERS: Recorders = { answer: (readOnly: string[]) => new AnswerRecorder(readOnly) };
