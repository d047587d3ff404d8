import { checkStrings } from '../../kernel/arguments';
import { msg } from '../../kernel/message';
import { callerLocation, ProgramError } from '../../kernel/source';
import type { SourceLocation } from '../../kernel/source';
import type { BasicOutputCollector } from '../api/collectors';
import { BaseBasicBolt } from '../api/basic-bolt';
import { BaseComponent } from '../api/components';
import type { MaybeAsync, OutputFieldsDeclarer } from '../api/components';
import type { Tuple } from '../api/tuple';

/** A basic bolt's `execute`, with no class around it. */
export type BoltLambda = (tuple: Tuple, collector: BasicOutputCollector) => MaybeAsync;

class LambdaBolt extends BaseBasicBolt {
  readonly #lambda: BoltLambda;
  readonly #fields: string[];
  readonly #location: SourceLocation | null;

  constructor(lambda: BoltLambda, fields: string[], location: SourceLocation | null) {
    super();
    this.#lambda = lambda;
    this.#fields = fields;
    this.#location = location;
  }

  override declareOutputFields(declarer: OutputFieldsDeclarer): void {
    if (this.#fields.length > 0) declarer.declare(this.#fields);
  }

  execute(tuple: Tuple, collector: BasicOutputCollector): MaybeAsync {
    const lambda = this.#lambda;
    const result = lambda(tuple, collector);
    if (!(result instanceof BaseComponent)) return result;
    throw new ProgramError(
      msg(
        'A function that has a parameter is called for each tuple, but this one returned a bolt. A factory has none: write () => new {name}().',
        { name: result.constructor.name },
      ),
      this.#location,
    );
  }
}

/** @internal The factory of a basic bolt that calls `lambda` for each tuple. */
export function lambdaBolt(lambda: BoltLambda, fields: unknown[]): () => BaseBasicBolt {
  const names = checkStrings('setBolt(…fields)', fields.flat());
  const location = callerLocation();
  return () => new LambdaBolt(lambda, names, location);
}
