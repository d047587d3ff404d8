import type { SparkFrame } from '../../insight/spark/spark-observer';
import { msg } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import type { Problem } from '../../kernel/source';
import type { CallbackName } from '../../kernel/thread-status';
import type { ProgramGraph } from '../../runtime/protocol';
import type { Value } from '../../storm/api/tuple';
import { ownerOfTask } from '../../storm/graph';
import type { TimedAction } from '../../world/action';
import { refusalText } from '../../world/action-text';
import type { DrpcRequest } from '../../world/drpc-requests';
import type { StoreKey } from '../../world/port';
import { attemptsIn } from './attempts';
import type { Attempt } from './attempts';
import type { PrintedLine, RunRecord, Write } from './record';
import { refuse } from './refusal';
import { named, Snapshot } from './snapshot';

/** What happened, when, and at which task. */
export interface TaskEvent {
  timeMs: number;
  component: string;
  task: number;
}

export interface SeenTuple extends TaskEvent {
  stream: string;
  values: Value[];
  /** The same values, by field name. */
  fields: Record<string, Value>;
}

export interface EmittedTuple extends SeenTuple {
  toTasks: number[];
}

export interface ReceivedTuple extends SeenTuple {
  from: string;
  fromTask: number;
}

/** A spout's `ack` or `fail` was called. */
export interface Outcome extends TaskEvent {
  messageId: Value;
  acked: boolean;
  latencyMs: number;
}

/** A finished run, as a goal sees it: its last moment, every second before that, and all its tuples and writes. */
export class Run extends Snapshot {
  /** One for each whole second, from 0. */
  readonly moments: Snapshot[];

  /** `chosen` are the actions that the learner chose, and `hidden` is the folder whose files stood in, if any. */
  constructor(
    private readonly record: RunRecord,
    readonly seed: number,
    readonly chosen: TimedAction[],
    readonly hidden: string | null = null,
  ) {
    super(record.moments[record.moments.length - 1]);
    this.moments = record.moments.map((moment) => new Snapshot(moment));
  }

  /** The latest exception that escaped the program. */
  get problem(): Problem | null {
    return this.record.problem;
  }

  /** The learner's actions that the cluster would not take. */
  get refusals(): { atMs: number; text: Text }[] {
    return this.record.refusals.map(({ timed, text }) => ({
      atMs: timed.atMs,
      text: refusalText(timed, text),
    }));
  }

  /** Its shape, on either engine. */
  get program(): ProgramGraph {
    return this.record.graph;
  }

  /** All that the Streaming tab shows at the end: the job's graph, its inputs, its cores and its load. */
  get spark(): SparkFrame {
    return (
      this.record.spark ??
      refuse(msg('The check needs a Spark job, and this is a Storm topology.'), {
        show: 'tab:storm-ui',
        atMs: 0,
      })
    );
  }

  /** Each attempt at each of Trident's batches, in the order in which they began. */
  get attempts(): Attempt[] {
    return attemptsIn(this.graph, this.record.emits);
  }

  /** The latest DRPC requests, each with its result or its error if it has ended. */
  get requests(): DrpcRequest[] {
    return [...this.record.requests];
  }

  at(seconds: number): Snapshot {
    const moment = this.moments[seconds];
    if (!moment) throw new RangeError(`run.at(${seconds})`);
    return moment;
  }

  /** A component's emits, in order, on one stream or on all. They include those of workers that have since died. */
  emitted(id: string, stream?: string): EmittedTuple[] {
    return this.of(id, this.record.emits, stream).map(([timeMs, task, onStream, values, toTasks]) => {
      const fields = this.byField(id, onStream, values);
      return { timeMs, component: id, task, stream: onStream, values, fields, toTasks };
    });
  }

  /** The data tuples that a bolt began to execute, in order. */
  received(id: string, stream?: string): ReceivedTuple[] {
    return this.of(id, this.record.receipts, stream).map(([timeMs, task, onStream, values, fromTask]) => {
      const from = ownerOfTask(this.graph, fromTask)?.id ?? '';
      const fields = this.byField(from, onStream, values);
      return { timeMs, component: id, task, stream: onStream, values, fields, from, fromTask };
    });
  }

  /** The calls of a spout's `ack` and `fail`, in order. */
  outcomes(id: string): Outcome[] {
    return this.of(id, this.record.outcomes).map(([timeMs, task, messageId, acked, latencyMs]) => {
      return { timeMs, component: id, task, messageId, acked, latencyMs };
    });
  }

  /** Every console line, whoever printed it. A goal that wants a line to be there should read `printed`. */
  get log(): PrintedLine[] {
    return [...this.record.log];
  }

  /** What a component printed from these calls. Without any, it is all but its timers' lines, which prove nothing. */
  printed(id: string, ...callbacks: CallbackName[]): PrintedLine[] {
    const counts = (callback: CallbackName): boolean =>
      callbacks.length === 0 ? callback !== 'callback' : callbacks.includes(callback);
    return this.record.log.filter(({ component, callback }) => component === id && counts(callback));
  }

  /** Every record that a topic has produced: what the right results are worked out from. */
  records<Item>(name: string): Item[] {
    return named('topic', name, [...this.record.records], ([known]) => known)[1].slice() as Item[];
  }

  /** The names of all the program's stores, which may include some of the answer's own. */
  get stores(): string[] {
    return [...this.record.stores];
  }

  /** A store's writes, in order: one for each key of a `putAll`. */
  writes(name: string): Write[] {
    named('store', name, this.record.stores, (known) => known);
    return this.record.writes.filter(({ store }) => store === name);
  }

  /** The components that wrote to a store. */
  writers(name: string): string[] {
    const callers = ['put', 'putAll', 'increment'].map((method) =>
      this.record.callers.get(`${name}.${method}`),
    );
    return [...new Set(callers.flatMap((components) => [...(components ?? [])]))];
  }

  /** Whether a component was this class of Teacup's, such as "JoinBolt", and not one that the program wrote. */
  isReadyMade(id: string, name: string): boolean {
    const own = this.record.instances.filter(({ component }) => component === id);
    return own.length > 0 && own.every(({ className, file }) => className === name && file === null);
  }

  /** What a store held at the end, or at an earlier second. */
  store<Held = unknown>(name: string, seconds = Infinity): Map<StoreKey, Held> {
    const writes = this.writes(name).filter(({ timeMs }) => timeMs <= seconds * 1000);
    return new Map(writes.map(({ key, value }) => [key, value as Held]));
  }

  private of<Event extends [number, number, ...unknown[]]>(
    id: string,
    events: Event[],
    stream?: string,
  ): Event[] {
    const tasks = new Set(this.tasks(id));
    return events.filter((event) => tasks.has(event[1]) && (stream === undefined || event[2] === stream));
  }

  private byField(component: string, stream: string, values: Value[]): Record<string, Value> {
    const names = this.record.fields.get(component)?.get(stream) ?? [];
    return Object.fromEntries(names.map((name, index) => [name, values[index]]));
  }
}
