/** Any of a program's callbacks may be async. These wait only for those that are, so the others cost nothing. */
import { isThenable } from '../../kernel/actor';
import { callAsync } from '../../kernel/promises/async-function';
import type { Steps } from '../../kernel/promises/async-function';

/** A value, or a promise of one. Writing `await` before it is right either way. */
export type Awaitable<T> = T | PromiseLike<T>;

/** `yield* awaited(value)` is `await value`. */
export function* awaited<T>(value: Awaitable<T>): Steps<T> {
  return isThenable(value) ? ((yield value) as T) : value;
}

/** Runs steps to their end. The result is a promise only if one of them had to wait. */
export function promptly<T>(steps: Steps<T>): Awaitable<T> {
  const first = steps.next();
  if (first.done) return first.value;
  let begun = false;
  const rest = {
    next: (value: unknown) => (begun ? steps.next(value) : ((begun = true), first)),
    throw: (error: unknown) => steps.throw(error),
  };
  return callAsync(() => rest as Steps<T>);
}

export function andThen<T, U>(value: Awaitable<T>, next: (value: T) => Awaitable<U>): Awaitable<U> {
  return isThenable(value) ? (value as PromiseLike<T>).then(next) : next(value);
}
