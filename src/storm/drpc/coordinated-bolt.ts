/**
 * How a task knows that it has had all of a request's tuples. Each task counts the tuples that it sends to each task
 * of the next bolt. When it is done with the request, it tells each of them its count, even if that is 0. So a task is
 * done once every task before it has reported, and it has acked as many tuples as they add up to.
 */
import { isThenable, running } from '../../kernel/actor';
import { KeyMap } from '../../kernel/key-map';
import type { Problem } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { sumOf } from '../../kernel/totals';
import type { OutputCollector } from '../api/collectors';
import type { BaseBasicBolt } from '../api/basic-bolt';
import type { IRichBolt, MaybeAsync, OutputFieldsDeclarer, WrappedBolt } from '../api/components';
import { Config } from '../api/config';
import type { TopologyContext } from '../api/context';
import { prepareBolt } from '../api/instances';
import { globalStreamId } from '../api/stream';
import type { GlobalStreamId } from '../api/stream';
import type { Tuple, Value } from '../api/tuple';
import { andThen } from '../api/waiting';
import { attempt } from './attempt';
import { COORDINATED_STREAM } from './streams';

/** A rich bolt with this method is told when its task has had all the tuples of an id. */
export interface FinishedCallback {
  finishedId(id: Value): MaybeAsync;
}

/** A rich bolt with this method is told when its task gives up on an id, after the message timeout. */
export interface TimeoutCallback {
  timeoutId(id: Value): void;
}

/** How many tasks of a source will report: the one that had the request, or all. */
export class SourceArgs {
  private constructor(readonly singleCount: boolean) {}

  static single(): SourceArgs {
    return new SourceArgs(true);
  }

  static all(): SourceArgs {
    return new SourceArgs(false);
  }
}

/** Names a stream that brings each id to one task. Only that task will finish it. */
export class IdStreamSpec {
  private constructor(private readonly id: GlobalStreamId) {}

  static makeDetectSpec(component: string, stream: string): IdStreamSpec {
    return new IdStreamSpec(globalStreamId(component, stream));
  }

  getGlobalStreamId(): GlobalStreamId {
    return this.id;
  }
}

/** What one task knows of one request. */
class Progress {
  reports = 0;
  expected = 0;
  acked = 0;
  isFinishing = false;
  /** By task. */
  readonly sent = new Map<number, number>();
  /** These keep the request's tree open until the task has finished. */
  readonly held: Tuple[] = [];

  constructor(
    readonly sinceMs: number,
    public hasId: boolean,
  ) {}
}

type Delegate = IRichBolt & Partial<FinishedCallback & TimeoutCallback>;

/** Wraps a bolt whose tuples all begin with a request's id. `LinearDRPCTopologyBuilder` does this for you. */
export class CoordinatedBolt implements IRichBolt {
  private readonly bolt: Delegate;
  private readonly sources: [string, SourceArgs][];
  private readonly idStream: GlobalStreamId | null;
  private readonly requests = new KeyMap<Value, Progress>();
  private context!: TopologyContext;
  private collector!: OutputCollector;
  private latestId: Value;
  private reporters = 0;
  private nextTasks: number[] = [];
  /** The inputs that the bolt inside has been given, less its acks and fails. */
  private unanswered = 0;
  /** An async `finishedId` that an ack has set off. */
  private finishing: MaybeAsync;

  constructor(
    bolt: IRichBolt | BaseBasicBolt,
    sources?: Map<string, SourceArgs> | null,
    idStream?: IdStreamSpec | null,
  );
  constructor(
    bolt: IRichBolt | BaseBasicBolt,
    source: string,
    args: SourceArgs,
    idStream?: IdStreamSpec | null,
  );
  constructor(bolt: IRichBolt | BaseBasicBolt, ...rest: unknown[]) {
    const [sources, idStream] = typeof rest[0] === 'string' ? [[rest.slice(0, 2)], rest[2]] : rest;
    this.bolt = (bolt as Partial<WrappedBolt>).toRichBolt?.() ?? (bolt as IRichBolt);
    this.sources = [...((sources ?? []) as Iterable<[string, SourceArgs]>)];
    this.idStream = (idStream as IdStreamSpec | null)?.getGlobalStreamId() ?? null;
  }

  declareOutputFields(declarer: OutputFieldsDeclarer): void {
    this.bolt.declareOutputFields?.(declarer);
    declarer.declareStream(COORDINATED_STREAM, true, ['id', 'count']);
  }

  getComponentConfiguration(): Record<string, unknown> | Config | null {
    return this.bolt.getComponentConfiguration?.() ?? null;
  }

  warningsAtSubmit(): Problem[] {
    return this.bolt.warningsAtSubmit?.() ?? [];
  }

  prepare(conf: Config, context: TopologyContext, collector: OutputCollector): MaybeAsync {
    this.context = context;
    this.collector = collector;
    const next = context.getThisTargets().get(COORDINATED_STREAM)?.keys() ?? [];
    this.nextTasks = [...next].flatMap((component) => context.getComponentTasks(component));
    this.reporters = sumOf(this.sources, ([source, { singleCount }]) =>
      singleCount ? 1 : context.getComponentTasks(source).length,
    );
    const timeoutMs = 1000 * conf.get(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS);
    context.every(timeoutMs / 2, () => this.forget(context.runTimeMs() - timeoutMs));
    context.publishStatus(() => ({ kind: 'batch', unanswered: this.unanswered }));
    const watched = collector
      .ackingThrough((input) => this.ack(input))
      .reportingTo({
        emitted: (values, tasks) => this.count(values, tasks),
        failing: (input) => this.failing(input),
      });
    return prepareBolt(this.bolt, conf, context, watched);
  }

  execute(tuple: Tuple): MaybeAsync {
    // A tick is part of no request, though its one value may well equal a request's id.
    if (tuple.isTick()) return andThen(this.bolt.execute(tuple), () => this.takeFinishing());
    const id = (this.latestId = tuple.getValue(0));
    let progress = this.requests.get(id);
    if (!progress) this.requests.set(id, (progress = new Progress(this.context.runTimeMs(), !this.idStream)));
    if (tuple.getSourceGlobalStreamId() === this.idStream) {
      progress.hasId = true;
    } else if (tuple.getSourceStreamId() === COORDINATED_STREAM && this.sources.length > 0) {
      progress.reports++;
      progress.expected += tuple.getInteger(1);
      // The tuple with the id is the one that keeps the tree open.
      if (this.idStream) return this.advance(id, tuple, () => this.collector.ack(tuple));
    } else {
      return andThen(this.bolt.execute(tuple), () => {
        this.unanswered++;
        return this.takeFinishing();
      });
    }
    progress.held.push(tuple);
    return this.advance(id, tuple, () => {});
  }

  cleanup(): MaybeAsync {
    return this.bolt.cleanup?.();
  }

  private takeFinishing(): MaybeAsync {
    const { finishing } = this;
    this.finishing = undefined;
    return finishing;
  }

  private count(values: Value[], tasks: number[]): void {
    const sent = this.requests.get(values[0])?.sent;
    if (sent) for (const task of tasks) sent.set(task, (sent.get(task) ?? 0) + 1);
    else if (tasks.length > 0 && this.requests.has(this.latestId)) {
      const { process, component } = running.actor;
      process.reporter.note('stray-id', component, () => preview(values));
    }
  }

  private ack(input: Tuple): void {
    if (input.isTick()) return this.collector.ack(input);
    const id = input.getValue(0);
    const progress = this.requests.get(id);
    if (progress) progress.acked++;
    this.unanswered--;
    const result = this.advance(id, input, (hasFailed) =>
      hasFailed ? this.collector.fail(input) : this.collector.ack(input),
    );
    if (isThenable(result)) this.finishing = result;
  }

  /** The input may be in no tree, so the request is failed through the tuples that are held for it. */
  private failing(input: Tuple): void {
    if (input.isTick()) return;
    const id = input.getValue(0);
    this.unanswered--;
    for (const tuple of this.requests.get(id)?.held ?? []) this.collector.fail(tuple);
    this.requests.delete(id);
  }

  /** Finishes the request if `latest` was all that it lacked. `answer` comes last, since the counts are anchored to `latest`. */
  private advance(id: Value, latest: Tuple, answer: (hasFailed: boolean) => void): MaybeAsync {
    const progress = this.requests.get(id);
    if (!progress || !this.isWhole(progress)) return answer(false);
    progress.isFinishing = true;
    return attempt(
      () => this.bolt.finishedId?.(id),
      (hasFailed) => {
        this.requests.delete(id);
        for (const task of hasFailed ? [] : this.nextTasks)
          this.collector.emitDirect(task, COORDINATED_STREAM, latest, [id, progress.sent.get(task) ?? 0]);
        for (const tuple of progress.held) this.collector[hasFailed ? 'fail' : 'ack'](tuple);
        answer(hasFailed);
      },
    );
  }

  private isWhole({ hasId, isFinishing, reports, expected, acked }: Progress): boolean {
    if (!hasId || isFinishing) return false;
    return this.sources.length === 0 || (reports === this.reporters && acked === expected);
  }

  private forget(beganByMs: number): void {
    for (const [id, { sinceMs }] of this.requests) {
      if (sinceMs > beganByMs) return;
      this.requests.delete(id);
      this.bolt.timeoutId?.(id);
    }
  }
}
