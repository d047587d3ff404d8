/** The steps that were fused into one bolt. Between them a tuple is passed by a plain call, with no queue and no ack. */
import { isThenable } from '../../../kernel/actor';
import { holderOf, isEngines } from '../../../kernel/inspect/holder';
import type { NamedValues } from '../../../kernel/inspect/shown';
import { msg } from '../../../kernel/message';
import type { Steps } from '../../../kernel/promises/async-function';
import { announce } from '../../../world/announce';
import { copyInstance } from '../../../world/copy-instance';
import type { OutputCollector } from '../../api/collectors';
import type { OutputFieldsDeclarer } from '../../api/components';
import type { Config } from '../../api/config';
import type { TopologyContext } from '../../api/context';
import { refuse } from '../../api/lacking';
import { USE_METRICS } from '../../api/lacking-names';
import type { Operation, TridentOperationContext } from '../api/operations';
import type { Row } from '../api/trident-tuple';
import { blame } from '../blame';
import type { TridentEvent } from '../events';
import type { Node } from '../plan/flow';
import type { BatchWork, Processor } from '../processors/processor';
import { MemoryMapState } from '../state/memory-map-state';
import type { StateFactory } from '../state/state';
import { awaited } from '../../api/waiting';
import type { Awaitable } from '../../api/waiting';
import type { BatchOutput } from './batch-output';
import { Calls } from './calls';

/** One step's place in its bolt. Steps come in an order in which each follows those that feed it. */
export interface Step {
  node: Node;
  group: string;
  /** For each of its inputs, the step that feeds it or else the stream by which it enters the bolt. */
  inputs: (Node | string)[];
  /** Whether another bolt takes its tuples. */
  leaves: boolean;
}

export interface BatchRun {
  receive(stream: string, row: Row): void;
  finish(): Steps<void>;
}

type Receiver = (row: Row) => void;

function* blaming<T>({ written }: Node, call: () => Awaitable<T>): Steps<T> {
  try {
    return yield* awaited(call());
  } catch (error) {
    throw blame(error, written.location);
  }
}

export class Subtopology {
  readonly calls = new Calls();
  /** This task's own copies of what the program passed, by step. */
  private readonly own: { processor?: Processor; factory?: StateFactory }[];
  private readonly states: object[] = [];
  readonly #steps: Step[];
  readonly #passed: number[];
  #task!: { partition: number; partitions: number; reportError(error: unknown): void };

  constructor(steps: Step[]) {
    this.#steps = steps;
    this.#passed = steps.map(() => 0);
    this.own = steps.map(({ node: { processor, factory, written } }) => {
      try {
        return copyInstance({ processor, factory });
      } catch (error) {
        throw blame(error, written.location);
      }
    });
  }

  /** Its states, and those of the program's operations that have fields, each by the call that it was given to. */
  held(): NamedValues {
    return this.own.flatMap(({ processor }, place) => {
      const { call, location } = this.#steps[place].node.written;
      const operations = (processor?.operations ?? []).filter(
        (one) => !isEngines(one) && holderOf(one)?.size,
      );
      const name = location ? `${call} (${location.file}:${location.line})` : call;
      return [...this.states.slice(place, place + 1).filter(Boolean), ...operations].map(
        (held): NamedValues[number] => [name, held],
      );
    });
  }

  declareOutputFields(declarer: OutputFieldsDeclarer): void {
    for (const { node } of this.#steps) declarer.declareStream(node.stream, ['$batchId', ...node.fields]);
  }

  *prepare(conf: Config, context: TopologyContext, collector: OutputCollector): Steps<void> {
    const partition = context.getThisTaskIndex();
    const partitions = context.getComponentTasks(context.getThisComponentId()).length;
    this.#task = { partition, partitions, reportError: (error) => collector.reportError(error) };
    context.publishStatus(() => ({
      kind: 'operations',
      passed: this.#steps.flatMap(({ node }, place) =>
        node.isLast ? [[node.written.id, this.#passed[place]]] : [],
      ),
    }));
    for (const [place, { factory }] of this.own.entries()) {
      const { node } = this.#steps[place];
      if (factory)
        this.states[place] = yield* blaming(node, () =>
          factory.makeState(conf, context, partition, partitions),
        );
      if (this.states[place] instanceof MemoryMapState)
        announce<TridentEvent>({ kind: 'empty-memory', operation: node.written.id });
    }
    const place: TridentOperationContext = {
      getPartitionIndex: () => partition,
      numPartitions: () => partitions,
      registerCounter: (name) => context.registerCounter(name),
      registerGauge: (name, gauge) => context.registerGauge(name, gauge),
      registerMeter: (name) => context.registerMeter(name),
      registerHistogram: (name) => context.registerHistogram(name),
      registerTimer: (name) => context.registerTimer(name),
    };
    refuse(place, 'registerMetric registerMetricSet', USE_METRICS);
    refuse(place, 'makeProjectionFactory', msg('Use {name}.', { name: 'tuple.select' }));
    yield* this.forEachOperation((operation) => operation.prepare?.(conf, place));
  }

  cleanup(): Steps<void> {
    return this.forEachOperation((operation) => operation.cleanup?.());
  }

  start(output: BatchOutput): BatchRun {
    const { calls } = this;
    const { batch } = output;
    const passed = this.#passed;
    const receivers = new Map<Node | string, Receiver[]>();
    const receiversOf = (source: Node | string): Receiver[] =>
      receivers.get(source) ?? (receivers.set(source, []).get(source) as Receiver[]);
    const works = this.#steps.flatMap(({ node, group, inputs, leaves }, place) => {
      const { processor } = this.own[place];
      if (group !== batch.group || !processor) return [];
      const next = receiversOf(node);
      const work = processor.start({
        ...this.#task,
        batch,
        state: this.states[this.#steps.findIndex((step) => step.node === node.state)],
        operation: node.written.id,
        passedOn: () => calls.finish(),
        pass(row) {
          passed[place]++;
          for (const receive of next) receive(row);
          if (leaves) output.emit(node.stream, row);
        },
      });
      inputs.forEach((source, input) => receiversOf(source).push(this.receiver(node, work, input)));
      return { node, work };
    });
    return {
      receive(stream, row) {
        for (const receive of receivers.get(stream) as Receiver[]) receive(row);
      },
      *finish() {
        for (const { node, work } of works) {
          try {
            if (work.finish) yield* work.finish();
          } catch (error) {
            throw blame(error, node.written.location);
          } finally {
            yield* calls.finish();
          }
        }
      },
    };
  }

  private receiver({ written }: Node, work: BatchWork, input: number): Receiver {
    const { calls } = this;
    const explain = (error: unknown): unknown => blame(error, written.location);
    const execute = (row: Row): void => {
      try {
        const result = work.execute(row, input);
        if (result !== undefined && isThenable(result)) calls.waitFor(result, explain);
      } catch (error) {
        throw explain(error);
      }
    };
    const putOff = (row: Row): void => calls.putOff(() => execute(row));
    return (row) => (calls.areWaiting ? putOff(row) : execute(row));
  }

  private *forEachOperation(call: (operation: Operation) => unknown): Steps<void> {
    for (const [place, { processor }] of this.own.entries())
      for (const operation of processor?.operations ?? [])
        yield* blaming(this.#steps[place].node, () => call(operation));
  }
}
