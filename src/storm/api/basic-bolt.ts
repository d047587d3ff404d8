import { isThenable } from '../../kernel/actor';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import type { BasicOutputCollector, BoltOutput, OutputCollector } from './collectors';
import { BaseComponent } from './components';
import type { IRichBolt, MaybeAsync, OutputFieldsDeclarer } from './components';
import type { Config } from './config';
import type { TopologyContext } from './context';
import { FailedException, ReportedFailedException } from './exceptions';
import type { Tuple } from './tuple';

/* eslint-disable @typescript-eslint/no-unused-vars -- the parameters document what an override receives */
/** A bolt whose emits are anchored to the input, which is acked when `execute` ends. Only `execute` is required. */
export abstract class BaseBasicBolt extends BaseComponent {
  /** Called once, when the task starts in its worker. */
  prepare(conf: Config, context: TopologyContext): MaybeAsync {
    return;
  }

  /** Called for each input. Throw a `FailedException` to fail it. */
  abstract execute(tuple: Tuple, collector: BasicOutputCollector): MaybeAsync;

  /** Called when its worker shuts down, even after an exception, but not if the worker is killed. */
  cleanup(): MaybeAsync {
    return;
  }

  /** @internal */
  toRichBolt(): IRichBolt {
    return new BasicBoltExecutor(this);
  }

  /** @internal */
  get collector(): never {
    throw new ProgramError(
      msg(
        'A basic bolt has no this.collector. Use the one that execute is given: execute(tuple, collector).',
      ),
    );
  }

  /** @internal A bolt may still keep a field of its own by that name. */
  set collector(value: unknown) {
    Object.defineProperty(this, 'collector', { value, writable: true, enumerable: true });
  }
}
/* eslint-enable @typescript-eslint/no-unused-vars */

/** Makes a rich bolt of a basic one, by doing its anchoring and acking. */
class BasicBoltExecutor implements IRichBolt {
  private collector!: BasicOutputCollector;
  private output!: BoltOutput;

  // No other input comes while an async `execute` is awaited.
  private readonly ackInput = (): void => this.output.ack(this.collector.input.value!);
  private readonly failInput = (error: unknown): void => this.failOn(error, this.collector.input.value!);

  constructor(private readonly bolt: BaseBasicBolt) {}

  declareOutputFields(declarer: OutputFieldsDeclarer): void {
    this.bolt.declareOutputFields(declarer);
  }

  getComponentConfiguration(): Record<string, unknown> | Config | null {
    return this.bolt.getComponentConfiguration();
  }

  prepare(conf: Config, context: TopologyContext, collector: OutputCollector): MaybeAsync {
    Object.assign(this, collector.forBasicBolt());
    return Object.assign(this.bolt, { context }).prepare(conf, context);
  }

  execute(input: Tuple): MaybeAsync {
    this.collector.input.value = input;
    let result: MaybeAsync;
    try {
      result = this.bolt.execute(input, this.collector);
    } catch (error) {
      return this.failOn(error, input);
    }
    if (result !== undefined && isThenable(result)) return result.then(this.ackInput, this.failInput);
    this.output.ack(input);
  }

  cleanup(): MaybeAsync {
    return this.bolt.cleanup();
  }

  private failOn(error: unknown, input: Tuple): void {
    if (!(error instanceof FailedException)) throw error;
    if (error instanceof ReportedFailedException) this.output.reportError(error);
    this.output.fail(input, error);
  }
}
