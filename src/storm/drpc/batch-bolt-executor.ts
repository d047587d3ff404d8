import { KeyMap } from '../../kernel/key-map';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { copyInstance } from '../../world/copy-instance';
import type { OutputCollector } from '../api/collectors';
import { BaseComponent } from '../api/components';
import type { IRichBolt, MaybeAsync, OutputFieldsDeclarer } from '../api/components';
import type { Config } from '../api/config';
import type { TopologyContext } from '../api/context';
import type { Tuple, Value } from '../api/tuple';
import { BatchOutputCollector } from './batch-bolt';
import type { IBatchBolt } from './batch-bolt';
import { andThen } from '../api/waiting';
import { attempt } from './attempt';

/** @internal */
export function factoryOf<Bolt extends object>(bolt: Bolt | (() => Bolt)): () => Bolt {
  return typeof bolt === 'function' ? bolt : () => copyInstance(bolt);
}

/** Makes a rich bolt of a batch bolt, with a fresh one for each id. A `CoordinatedBolt` tells it when a batch is whole. */
export class BatchBoltExecutor implements IRichBolt {
  private readonly batches = new KeyMap<Value, IBatchBolt>();
  readonly #make: () => IBatchBolt;
  readonly #sample: IBatchBolt;
  #task!: { conf: Config; context: TopologyContext; collector: OutputCollector };

  /** Give a factory, or a bolt to be copied. */
  constructor(bolt: IBatchBolt | (() => IBatchBolt)) {
    this.#make = factoryOf(bolt);
    this.#sample = this.#make();
    if (typeof this.#sample?.finishBatch !== 'function')
      throw new ProgramError(msg('A batch bolt must have a finishBatch method.'));
    if (this.#make() === this.#sample)
      throw new ProgramError(
        msg(
          "A batch bolt's factory gave the same object twice. Each request needs its own: write () => new …().",
        ),
      );
  }

  declareOutputFields(declarer: OutputFieldsDeclarer): void {
    this.#sample.declareOutputFields?.(declarer);
  }

  getComponentConfiguration(): Record<string, unknown> | Config | null {
    return this.#sample.getComponentConfiguration?.() ?? null;
  }

  prepare(conf: Config, context: TopologyContext, collector: OutputCollector): void {
    this.#task = { conf, context, collector };
  }

  execute(input: Tuple): MaybeAsync {
    const { collector } = this.#task;
    // As in Storm, ticks make a batch of their own, which is never finished.
    return this.#withBatch(input.isTick() ? input.getSourceStreamId() : input.getValue(0), (bolt) =>
      attempt(
        () => bolt.execute(input),
        (hasFailed) => (hasFailed ? collector.fail(input) : collector.ack(input)),
      ),
    );
  }

  finishedId(id: Value): MaybeAsync {
    return this.#withBatch(id, (bolt) => {
      this.batches.delete(id);
      return bolt.finishBatch();
    });
  }

  timeoutId(id: Value): void {
    this.batches.delete(id);
  }

  #withBatch(id: Value, use: (bolt: IBatchBolt) => MaybeAsync): MaybeAsync {
    const known = this.batches.get(id);
    if (known) return use(known);
    const { conf, context } = this.#task;
    const [bolt, collector] = [this.#make(), new BatchOutputCollector(this.#task.collector)];
    if (bolt instanceof BaseComponent) Object.assign(bolt, { context, collector });
    this.batches.set(id, bolt);
    return andThen(bolt.prepare?.(conf, context, collector, id), () => use(bolt));
  }
}
