/** Storm's overloads, sorted out. What an emit then does is up to the output behind the collector. */
import { Latest } from '../../kernel/latest';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { DEFAULT_STREAM } from '../graph';
import { listOf } from '../groupings/grouper';
import type { Targets } from '../groupings/grouper';
import { Tuple } from './tuple';
import type { Value } from './tuple';

/** The input or inputs that a new tuple is anchored to, joining their trees. */
export type Anchors = Tuple | Tuple[] | null;

/** @internal Stands for the task in an emit that leaves the choice to the groupings. */
export const BY_GROUPING = -2;

/** @internal */
export interface SpoutOutput {
  emit(task: number, stream: string, values: Value[], messageId: unknown): Targets;
  pendingCount(): number;
  reportError(error: unknown): void;
}

/** @internal */
export interface BoltOutput {
  emit(task: number, stream: string, anchors: Anchors, values: Value[]): Targets;
  ack(tuple: Tuple): void;
  fail(tuple: Tuple, thrown?: unknown): void;
  resetTimeout(tuple: Tuple): void;
  reportError(error: unknown): void;
}

function refuseExtra(method: string, extra: unknown): never {
  throw new ProgramError(
    msg('{method} was given an argument too many: {extra}.', { method, extra: preview(extra) }),
  );
}

function checkValues(values: unknown, given: unknown): Value[] {
  return Array.isArray(values) ? values : refuseValues(values, given);
}

function refuseValues(values: unknown, given: unknown): never {
  const shown = preview(values ?? given);
  const fix = values instanceof Tuple || given instanceof Tuple ? 'tuple.getValues()' : `[${shown}]`;
  throw new ProgramError(
    msg('emit takes its values as an array, one for each declared field: write {fix}.', { fix }),
  );
}

/** `forEach` passes an index after the tuple, and that is no mistake. */
function checkTuple(method: string, tuple: unknown, extra: unknown): Tuple {
  return tuple instanceof Tuple && extra === undefined ? tuple : checkOddTuple(method, tuple, extra);
}

function checkOddTuple(method: string, tuple: unknown, extra: unknown): Tuple {
  if (extra !== undefined && typeof extra !== 'number') refuseExtra(method, extra);
  if (tuple instanceof Tuple) return tuple;
  throw new ProgramError(
    msg('{method} takes a tuple that execute was given, not {given}.', { method, given: preview(tuple) }),
  );
}

function refuseAnchoring(): never {
  throw new ProgramError(
    msg('A basic bolt anchors for you, and has no message ids: write collector.emit([values]).'),
  );
}

function checkAnchors(anchors: unknown): Anchors {
  if (anchors === null || anchors === undefined) return null;
  if (Array.isArray(anchors) && anchors.every((anchor) => anchor instanceof Tuple)) return anchors;
  throw new ProgramError(
    msg('An anchor must be an input tuple or an array of them, not {given}: write emit(input, [values]).', {
      given: preview(anchors),
    }),
  );
}

function checkTask(task: unknown): number {
  if (Number.isInteger(task) && task !== BY_GROUPING) return task as number;
  throw new ProgramError(
    msg('emitDirect takes a task id first, not {given}. See context.getComponentTasks.', {
      given: preview(task),
    }),
  );
}

abstract class Collector<Output extends SpoutOutput | BoltOutput> {
  /** @internal */
  constructor(/** @internal */ protected readonly output: Output) {}

  /** Shows an error in Storm UI, and carries on. */
  reportError(error: unknown): void {
    this.output.reportError(error);
  }

  /** Does nothing: emitted tuples never wait for a batch to fill. */
  flush(): void {}
}

export class SpoutOutputCollector extends Collector<SpoutOutput> {
  /**
   * Sends a tuple, and returns the tasks that it went to. With a `messageId`, its tree is tracked, and this
   * spout's `ack` or `fail` is later called with that id.
   */
  emit(values: Value[], messageId?: unknown): number[];
  emit(stream: string, values: Value[], messageId?: unknown): number[];
  emit(first: unknown, second?: unknown, third?: unknown, extra?: unknown): number[] {
    return listOf(
      Array.isArray(first) && third === undefined && extra === undefined
        ? this.output.emit(BY_GROUPING, DEFAULT_STREAM, first, second)
        : this.send(BY_GROUPING, first, second, third, extra),
    );
  }

  /** Sends a tuple to one task, which must subscribe by direct grouping. */
  emitDirect(task: number, values: Value[], messageId?: unknown): void;
  emitDirect(task: number, stream: string, values: Value[], messageId?: unknown): void;
  emitDirect(task: number, first: unknown, second?: unknown, third?: unknown, extra?: unknown): void {
    this.send(checkTask(task), first, second, third, extra);
  }

  /** This executor's open trees. */
  getPendingCount(): number {
    return this.output.pendingCount();
  }

  private send(task: number, first: unknown, second: unknown, third: unknown, extra: unknown): Targets {
    if (extra !== undefined) refuseExtra('emit', extra);
    if (typeof first === 'string' && Array.isArray(second))
      return this.output.emit(task, first, second, third);
    if (third !== undefined && typeof first !== 'string') refuseExtra('emit', third);
    return this.output.emit(task, DEFAULT_STREAM, checkValues(first, first), second);
  }
}

export class OutputCollector extends Collector<BoltOutput> {
  /**
   * Sends a tuple, and returns the tasks that it went to. Anchored to an input, it joins that input's tree, which
   * then waits for it. Unanchored, nobody will know if it fails.
   */
  emit(anchors: Anchors, values: Value[]): number[];
  emit(values: Value[]): number[];
  emit(stream: string, anchors: Anchors, values: Value[]): number[];
  emit(stream: string, values: Value[]): number[];
  emit(first: unknown, second?: unknown, third?: unknown, extra?: unknown): number[] {
    return listOf(this.send(BY_GROUPING, first, second, third, extra));
  }

  /** Sends a tuple to one task, which must subscribe by direct grouping. */
  emitDirect(task: number, anchors: Anchors, values: Value[]): void;
  emitDirect(task: number, values: Value[]): void;
  emitDirect(task: number, stream: string, anchors: Anchors, values: Value[]): void;
  emitDirect(task: number, stream: string, values: Value[]): void;
  emitDirect(task: number, first: unknown, second?: unknown, third?: unknown, extra?: unknown): void {
    this.send(checkTask(task), first, second, third, extra);
  }

  /** Says that this input is done with. Every input must be acked or failed, once, after all that is anchored to it. */
  ack(input: Tuple): void;
  ack(input: Tuple, extra?: unknown): void {
    this.output.ack(checkTuple('ack', input, extra));
  }

  /** Fails this input's trees at once, without waiting for their timeout. */
  fail(input: Tuple): void;
  fail(input: Tuple, extra?: unknown): void {
    this.output.fail(checkTuple('fail', input, extra));
  }

  /** Starts the timeout of this input's trees afresh. */
  resetTimeout(input: Tuple): void;
  resetTimeout(input: Tuple, extra?: unknown): void {
    this.output.resetTimeout(checkTuple('resetTimeout', input, extra));
  }

  /** Teacup's own: a collector like this one, which anchors to what `usual` gives whenever an emit names no anchor. */
  anchoredTo(usual: () => Anchors): OutputCollector {
    const { output } = this;
    return this.but({
      emit: (task, stream, anchors, values) => output.emit(task, stream, anchors ?? usual(), values),
    });
  }

  /** Teacup's own: a collector like this one, whose acks go to `take`, which may pass them on later. */
  ackingThrough(take: (input: Tuple) => void): OutputCollector {
    return this.but({ ack: take });
  }

  /** Teacup's own: a collector like this one, which tells `listener` of each emit and where it went, and of each fail. */
  reportingTo(listener: {
    emitted(values: Value[], tasks: number[]): void;
    failing(input: Tuple): void;
  }): OutputCollector {
    const { output } = this;
    return this.but({
      emit(task, stream, anchors, values) {
        const targets = output.emit(task, stream, anchors, values);
        listener.emitted(values, task === BY_GROUPING ? listOf(targets) : [task]);
        return targets;
      },
      fail(input, thrown) {
        listener.failing(input);
        output.fail(input, thrown);
      },
    });
  }

  /** @internal */
  forBasicBolt(): { collector: BasicOutputCollector; output: BoltOutput } {
    return { collector: new BasicOutputCollector(this.output), output: this.output };
  }

  private but(changes: Partial<BoltOutput>): OutputCollector {
    const { output } = this;
    return new OutputCollector({
      emit: (task, stream, anchors, values) => output.emit(task, stream, anchors, values),
      ack: (tuple) => output.ack(tuple),
      fail: (tuple, thrown) => output.fail(tuple, thrown),
      resetTimeout: (tuple) => output.resetTimeout(tuple),
      reportError: (error) => output.reportError(error),
      ...changes,
    });
  }

  private send(task: number, first: unknown, second: unknown, third: unknown, extra: unknown): Targets {
    if (extra !== undefined) refuseExtra('emit', extra);
    const named = typeof first === 'string';
    if (!named && third !== undefined) refuseExtra('emit', third);
    const stream = named ? first : DEFAULT_STREAM;
    const one = named ? second : first;
    const two = named ? third : second;
    const anchors = two === undefined ? null : one instanceof Tuple ? one : checkAnchors(one);
    const values = two === undefined ? checkValues(one, first) : checkValues(two, two);
    return this.output.emit(task, stream, anchors, values);
  }
}

export class BasicOutputCollector extends Collector<BoltOutput> {
  /** @internal The tuple being executed. */
  readonly input = new Latest<Tuple>();

  /** Sends a tuple anchored to the input, and returns the tasks that it went to. */
  emit(values: Value[]): number[];
  emit(stream: string, values: Value[]): number[];
  emit(first: unknown, second?: unknown, extra?: unknown): number[] {
    return listOf(
      second === undefined && Array.isArray(first)
        ? this.output.emit(BY_GROUPING, DEFAULT_STREAM, this.input.value, first)
        : this.send(BY_GROUPING, first, second, extra),
    );
  }

  /** Sends a tuple anchored to the input to one task, which must subscribe by direct grouping. */
  emitDirect(task: number, values: Value[]): void;
  emitDirect(task: number, stream: string, values: Value[]): void;
  emitDirect(task: number, first: unknown, second?: unknown, extra?: unknown): void {
    this.send(checkTask(task), first, second, extra);
  }

  /** Starts the timeout of this input's trees afresh. */
  resetTimeout(input: Tuple): void;
  resetTimeout(input: Tuple, extra?: unknown): void {
    this.output.resetTimeout(checkTuple('resetTimeout', input, extra));
  }

  /** @internal */
  ack(): never {
    throw new ProgramError(
      msg("A basic bolt's input is acked for it when execute returns. Leave this call out."),
    );
  }

  /** @internal */
  fail(): never {
    throw new ProgramError(msg('A basic bolt fails its input by throwing: throw new FailedException().'));
  }

  private send(task: number, first: unknown, second: unknown, extra: unknown): Targets {
    const named = typeof first === 'string';
    if (extra !== undefined || (!named && second !== undefined)) refuseAnchoring();
    const values = checkValues(named ? second : first, first);
    return this.output.emit(task, named ? first : DEFAULT_STREAM, this.input.value, values);
  }
}
