import type { Host } from './host';
import { moduleVariables } from './module-variables';
import { CALLBACK, STATUS_CALLBACK, STATUS_TASK } from './thread-status';
import type { Random } from './random';
import type { Reporter } from './reporter';
import type { SourceLocation } from './source';

/** One evaluation of a program and all that runs in it: the coordinator, or one launch of a worker. */
export interface Process {
  readonly host: Host;
  readonly reporter: Reporter;
  /** Behind the program's `Math.random`. */
  random: Random;
  /** Queues for a modelled core, and returns when `ms` of computing on it would end. */
  compute(ms: number): number;
  /** An exception escaped from program code that no engine callback was waiting for, such as a timer's. */
  crash(error: unknown, actor: Actor): void;
}

/** Is told when one executor's code starts to run, and when another's takes over. */
export interface Watch {
  /** While false, it need not be told. */
  readonly isWatching: boolean;
  open(): void;
  close(): void;
}

/** What can be seen of a program's promise from outside. */
export interface PromiseState {
  readonly pending: boolean;
  readonly handled: boolean;
}

/** A sleep, `work` or store call. */
export interface WaitState extends PromiseState {
  readonly actor: Actor;
  /** Names it in a finding: "sleep", "ledger.put". */
  readonly call: string;
  /** The async function that began it, which may have it in a local variable for as long as it runs. */
  readonly caller: PromiseState | null;
  readonly beganMs: number;
  /** The core time that it asks for. */
  readonly workMs: number;
  /** A line costs microseconds, so only a few waits have one. */
  readonly location: SourceLocation | null;
}

/** Is told of each sleep, `work` and store call. */
export interface WaitWatcher {
  began(wait: WaitState): void;
  ended(wait: WaitState): void;
}

/** Is told of each file or library that a program's file imports, and returns what the importer is to get. */
export type ImportWatcher = (importer: string, module: string, exports: object) => object;

/**
 * On whose behalf program code runs: a task, or a process's top level. `console`, `sleep`, `work` and
 * stores have no argument that says so; they ask `running`.
 */
export class Actor {
  /** Its sleeps, timers and store calls that have not ended. */
  openWaits = 0;
  newestWait: WaitState | null = null;
  /** An async function that it has called, and that nothing was waiting for when last seen. */
  unfinishedCall: PromiseState | null = null;
  /** How many of its next waits should note their line. */
  linesWanted = 0;
  waitTotals: { add(wait: WaitState): void } | null = null;
  watch: Watch | null = null;
  /** Set if all that it does is one call, as with Spark's tasks. `order` tells apart those that begin together. */
  soleCall: { beganMs: number; order: number; ended: boolean } | null = null;
  /** Its spout or bolt, and the tables of its context. */
  readonly roots: object[] = [];

  constructor(
    readonly process: Process,
    readonly component: string | null,
    readonly task: number | null,
  ) {}

  /** Where its code can keep things from one call to the next, closures aside. */
  belongings(): unknown[] {
    return [...this.roots, ...moduleVariables(this.process)];
  }
}

export const running: {
  actor: Actor;
  /** The promise of the async function that is running. */
  asyncCall: PromiseState | null;
  /** Calls and rounds of loops that program code has made in this event. */
  steps: number;
  /** While set, the program's `Date` shows this time on the run clock. */
  pinnedClockMs: number | null;
  watch: Watch | null;
  waitWatcher: WaitWatcher | null;
  importWatcher: ImportWatcher | null;
} = {
  actor: undefined as unknown as Actor,
  asyncCall: null,
  steps: 0,
  pinnedClockMs: null,
  watch: null,
  waitWatcher: null,
  importWatcher: null,
};

export function handOver(to: Watch | null): void {
  const next = to !== null && to.isWatching ? to : null;
  const { watch } = running;
  if (watch === next) return;
  running.watch = next;
  watch?.close();
  next?.open();
}

/** Call this before running program code. */
export function enter(actor: Actor, callback: number = CALLBACK.callback): void {
  running.actor = actor;
  handOver(actor.watch);
  const { host } = actor.process;
  host.threadStatus[STATUS_TASK] = actor.task ?? 0;
  host.threadStatus[STATUS_CALLBACK] = callback;
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null | undefined)?.then === 'function';
}
