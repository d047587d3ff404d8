import { isThenable } from '../../kernel/actor';
import { isObject } from '../../kernel/contents';
import { BaseRichSpout, instancesMade } from '../api/components';
import type { IComponent, MaybeAsync, OutputFieldsDeclarer } from '../api/components';
import { andThen } from '../api/waiting';

const METHODS = ['nextTuple', 'open', 'execute', 'declareOutputFields'];

/** Emits what a function returns, in the one field `lambda`. It gives no message id, so nothing is tracked. */
class LambdaSpout extends BaseRichSpout {
  #supply: () => unknown;

  /** `first` is what the function gave when it was asked for a spout. */
  constructor(supply: () => unknown, first: unknown) {
    super();
    // Its failure is for the task that emits it. At the submit there is none.
    if (isThenable(first)) first.then(undefined, () => {});
    this.#supply = () => {
      this.#supply = () => supply();
      return first;
    };
  }

  override declareOutputFields(declarer: OutputFieldsDeclarer): void {
    declarer.declare(['lambda']);
  }

  nextTuple(): MaybeAsync {
    const value = this.#supply();
    return andThen(value, (later) => this.#emit(later));
  }

  #emit(value: unknown): void {
    if (value !== null && value !== undefined) this.collector.emit([value]);
  }
}

function isMeantAsComponent(given: unknown): boolean {
  if (typeof given === 'function') return true;
  return isObject(given) && METHODS.some((method) => typeof Reflect.get(given, method) === 'function');
}

/** @internal Neither a spout's factory nor a lambda has parameters, so only what it returns tells which it is. */
export function factoryOrLambda(given: () => unknown): () => IComponent {
  return () => {
    const madeBefore = instancesMade;
    const result = given();
    // A factory that made a spout and did not return it at once is refused, and not taken for a lambda.
    const isFactory = isMeantAsComponent(result) || instancesMade > madeBefore;
    return isFactory ? (result as IComponent) : new LambdaSpout(given, result);
  };
}
