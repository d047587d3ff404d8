/** A program's `Promise`. It follows the language's standard step for step, on the queue in `jobs.ts`. */
import { msg } from '../message';
import { callerLocation, locate, noteThrown, ProgramError } from '../source';
import { restoreNames } from '../written-names';
import { Call, Job, queueJob, queueLastJob } from './jobs';

type Settle = (outcome?: unknown) => void;
type Handler = ((outcome: never) => unknown) | null | undefined;

/** Given in place of an executor by the engine, which calls `resolve` and `reject` on the promise itself. */
export const NO_EXECUTOR = (): void => {};

class Reaction extends Job {
  constructor(
    private readonly onValue: Handler,
    private readonly onError: Handler,
    private readonly result: Pick<ProgramPromise<unknown>, 'resolve' | 'reject'>,
  ) {
    super();
  }

  run(): void {
    const { failed, outcome, result } = this;
    const handler = failed ? this.onError : this.onValue;
    if (typeof handler !== 'function') return failed ? result.reject(outcome) : result.resolve(outcome);
    try {
      result.resolve(handler(outcome as never));
    } catch (error) {
      result.reject(error);
    }
  }
}

/** A promise of the runtime's would settle at a real time, and as no task. */
function refuseForeign(promise: Promise<unknown>): ProgramError {
  promise.catch(() => {});
  return new ProgramError(
    msg("This promise comes from the browser, and does not follow the run's clock, so it cannot be awaited."),
  );
}

export class ProgramPromise<T> implements Promise<T> {
  #state: 'pending' | 'fulfilled' | 'rejected' = 'pending';
  #outcome: unknown = undefined;
  #handled = false;
  #first: Job | null = null;
  #last: Job | null = null;

  constructor(executor: (resolve: (value: T | PromiseLike<T>) => void, reject: Settle) => void) {
    if (executor === NO_EXECUTOR) return;
    if (typeof executor !== 'function') throw new ProgramError(msg('new Promise takes a function.'));
    this.#settleWith(executor);
  }

  static get [Symbol.species](): unknown {
    return this;
  }

  get [Symbol.toStringTag](): string {
    return 'Promise';
  }

  get pending(): boolean {
    return this.#state === 'pending';
  }

  /** Whether anything has waited for it. */
  get handled(): boolean {
    return this.#handled;
  }

  static resolve<T>(value?: T): ProgramPromise<Awaited<T>> {
    if (value instanceof ProgramPromise && speciesOf(value) === this) return value;
    return new this((resolve) => resolve(value as Awaited<T>));
  }

  static reject(reason?: unknown): ProgramPromise<never> {
    return new this((_, reject) => reject(reason));
  }

  static withResolvers(): { promise: ProgramPromise<unknown>; resolve: Settle; reject: Settle } {
    let settlers!: { resolve: Settle; reject: Settle };
    const promise = new this((resolve, reject) => (settlers = { resolve, reject }));
    return { promise, ...settlers };
  }

  static race(values: Iterable<unknown>): ProgramPromise<unknown> {
    return new this((resolve, reject) => {
      for (const value of values) this.resolve(value).then(resolve, reject);
    });
  }

  static all<T>(values: Iterable<T>): ProgramPromise<Awaited<T>[]> {
    return new this((resolve, reject) =>
      gather(this, values, resolve as Settle, (promise, keep) => promise.then(keep, reject)),
    );
  }

  static allSettled(values: Iterable<unknown>): ProgramPromise<unknown> {
    return new this((resolve) =>
      gather(this, values, resolve, (promise, keep) =>
        promise.then(
          (value) => keep({ status: 'fulfilled', value }),
          (reason) => keep({ status: 'rejected', reason }),
        ),
      ),
    );
  }

  static any(values: Iterable<unknown>): ProgramPromise<unknown> {
    return new this((resolve, reject) => {
      const fail = (errors: unknown[]): void =>
        // eslint-disable-next-line teacup/no-loose-text -- the language's own words
        reject(new AggregateError(errors, 'All promises were rejected'));
      gather(this, values, fail, (promise, keep) => promise.then(resolve, keep));
    });
  }

  then<A = T, B = never>(
    onValue?: ((value: T) => A | PromiseLike<A>) | null,
    onError?: ((error: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    const species = speciesOf(this);
    const plain = species === ProgramPromise ? new ProgramPromise(NO_EXECUTOR) : null;
    const subclassed = plain ? null : species.withResolvers();
    this.subscribe(new Reaction(onValue, onError, plain ?? subclassed!));
    return (plain ?? subclassed!.promise) as Promise<A | B>;
  }

  catch<B = never>(onError?: ((error: unknown) => B | PromiseLike<B>) | null): Promise<T | B> {
    return this.then(undefined, onError);
  }

  finally(onEnd?: (() => unknown) | null): Promise<T> {
    if (typeof onEnd !== 'function') return this.then();
    const species = speciesOf(this);
    return this.then(
      (value) => species.resolve(onEnd()).then(() => value),
      (error) =>
        species.resolve(onEnd()).then(() => {
          throw error;
        }),
    );
  }

  /** @internal Queues the job once this has settled. */
  subscribe(job: Job): void {
    this.#handled = true;
    if (this.#state !== 'pending') return this.#queue(job);
    job.next = null;
    if (this.#last === null) this.#first = job;
    else this.#last.next = job;
    this.#last = job;
  }

  /** @internal Call this or `reject`, once. */
  resolve(value: unknown): void {
    if ((typeof value !== 'object' && typeof value !== 'function') || value === null)
      return this.#settle('fulfilled', value);
    try {
      if (value === this) throw new ProgramError(msg('A promise cannot wait for itself.'));
      if (value instanceof Promise) throw refuseForeign(value);
      const { then } = value as PromiseLike<unknown>;
      if (typeof then !== 'function') return this.#settle('fulfilled', value);
      queueJob(new Call(() => this.#settleWith((resolve, reject) => then.call(value, resolve, reject))));
    } catch (error) {
      this.#settle('rejected', error);
    }
  }

  /** @internal */
  reject(reason: unknown): void {
    this.#settle('rejected', reason);
  }

  #settleWith(executor: (resolve: Settle, reject: Settle) => unknown): void {
    let settled = false;
    const once = (settle: Settle) => (outcome?: unknown) => {
      if (settled) return;
      settled = true;
      settle.call(this, outcome);
    };
    const reject = once(ProgramPromise.prototype.reject);
    try {
      // A reason that is only being passed on, as by `Promise.all`, keeps the line that it has.
      executor(once(ProgramPromise.prototype.resolve), (reason) =>
        reject(noteThrown(reason, () => callerLocation() ?? locate(reason))),
      );
    } catch (error) {
      reject(error);
    }
  }

  #settle(state: 'fulfilled' | 'rejected', outcome: unknown): void {
    if (state === 'rejected') restoreNames(outcome);
    this.#state = state;
    this.#outcome = outcome;
    for (let job = this.#first; job !== null;) {
      const { next } = job;
      this.#queue(job);
      job = next;
    }
    this.#first = this.#last = null;
    if (state === 'rejected' && !this.#handled) queueLastJob(new Call(() => this.#throwIfUnhandled()));
  }

  #queue(job: Job): void {
    job.failed = this.#state === 'rejected';
    job.outcome = this.#outcome;
    queueJob(job);
  }

  /** A rejection that nothing handles is an uncaught exception: it ends the worker whose code threw it. */
  #throwIfUnhandled(): void {
    if (!this.#handled) throw this.#outcome;
  }
}

Object.defineProperty(ProgramPromise, 'name', { value: 'Promise' });

function speciesOf(promise: ProgramPromise<unknown>): typeof ProgramPromise {
  return (promise.constructor as typeof ProgramPromise)[Symbol.species] as typeof ProgramPromise;
}

/** Calls `done` with what `listen` keeps for each of the values, in their order. */
function gather(
  species: typeof ProgramPromise,
  values: Iterable<unknown>,
  done: (kept: unknown[]) => void,
  listen: (promise: ProgramPromise<unknown>, keep: Settle) => void,
): void {
  const kept: unknown[] = [];
  let missing = 1;
  for (const value of values) {
    const index = kept.push(undefined) - 1;
    missing++;
    listen(species.resolve(value), (outcome) => {
      kept[index] = outcome;
      if (--missing === 0) done(kept);
    });
  }
  if (--missing === 0) done(kept);
}
