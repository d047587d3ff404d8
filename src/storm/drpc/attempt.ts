import { isThenable } from '../../kernel/actor';
import type { MaybeAsync } from '../api/components';
import { FailedException } from '../api/exceptions';

/** Tells `next` whether the call threw a `FailedException`. Any other exception is thrown on. */
export function attempt(call: () => MaybeAsync, next: (hasFailed: boolean) => MaybeAsync): MaybeAsync {
  const onError = (error: unknown): MaybeAsync => {
    if (error instanceof FailedException) return next(true);
    throw error;
  };
  let result: MaybeAsync;
  try {
    result = call();
  } catch (error) {
    return onError(error);
  }
  return isThenable(result) ? result.then(() => next(false), onError) : next(false);
}
