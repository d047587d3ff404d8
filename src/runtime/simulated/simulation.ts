import { running } from '../../kernel/actor';
import type { ImportWatcher, WaitWatcher } from '../../kernel/actor';
import { debugging } from '../../kernel/debugging';
import type { DebugListener } from '../../kernel/debugging';
import { STATUS_BYTES } from '../../kernel/thread-status';
import type { LogBuffer } from '../../kernel/reporter';
import type { Follower } from '../../storm/worker/observers/follower';
import type { TaskHookFactory } from '../../storm/worker/worker-program';
import type { ActionRefused, TimedAction } from '../../world/action';
import type { Params } from '../../world/param-values';
import { Coordinator } from '../coordinator/coordinator';
import type { CompiledFiles } from '../program/modules';
import type { Moment } from '../protocol';
import { EventLoop } from './event-loop';
import type { Horizon } from './event-loop';
import { SimulatedHost } from './simulated-host';
import { SimulatedPool } from './simulated-pool';

export interface SimulationSetup {
  files: CompiledFiles;
  seed: number;
  params?: Params;
  actions: TimedAction[];
  log: LogBuffer;
  /** It may throw, to end the advance. */
  onRefused(refusal: ActionRefused, action: TimedAction): void;
  threadStatus?: Int32Array;
  /** Each makes a hook for every task, besides the program's own. */
  watchers?: TaskHookFactory[];
  waitWatcher?: WaitWatcher;
  importWatcher?: ImportWatcher;
  /** A debugger's. The listener is given the event loop, for the time and to halt it. */
  listener?: DebugListener & { loop: EventLoop };
  follower?: Follower;
}

/** A run on virtual time. Where it gets to depends on its files, seed, parameters and actions, and not on how it is advanced. */
export class Simulation {
  readonly coordinator: Coordinator;
  /** Those still to come, in order. */
  pending: TimedAction[];
  private readonly loop: EventLoop;
  private pool: SimulatedPool | null = null;
  /** Its part of `running`, put by between advances, since another simulation may have the thread meanwhile. */
  private asLeft: Pick<typeof running, 'actor' | 'watch'> = { actor: running.actor, watch: null };

  /** Submits the program. Throws a `ProgramError` if that fails. */
  constructor(private readonly setup: SimulationSetup) {
    const { files, seed, log, actions, threadStatus = new Int32Array(new ArrayBuffer(STATUS_BYTES)) } = setup;
    const loop = (this.loop = new EventLoop(threadStatus));
    const host = new SimulatedHost(loop, null);
    this.pending = actions.toSorted((one, other) => one.atMs - other.atMs);
    if (setup.listener) setup.listener.loop = loop;
    this.coordinator = this.withThread(() => {
      const coordinator = new Coordinator({
        host,
        files,
        seed,
        params: setup.params,
        log,
        makePool: (pool) => (this.pool = new SimulatedPool(loop, pool, setup.watchers, setup.follower)),
      });
      coordinator.start();
      loop.endEvent();
      return coordinator;
    });
  }

  get files(): CompiledFiles {
    return this.setup.files;
  }

  get tracedTuples(): number {
    return this.pool?.tracedTuples ?? 0;
  }

  get moment(): Required<Moment> {
    return { timeMs: this.loop.nowMs, events: this.loop.events };
  }

  /** Whether the last advance was halted. */
  get isHalted(): boolean {
    return this.loop.halted;
  }

  /** Ends the advance that is under way, once its present event is over. */
  halt(): void {
    this.loop.halt();
  }

  /**
   * Runs all that is due up to and at `timeMs`. An action comes before the events that share its time. Returns
   * false if it stopped sooner, at a number of events or a real time, or because its listener halted it.
   */
  advance({ timeMs, events = Infinity, realMs = Infinity }: Partial<Horizon> & { timeMs: number }): boolean {
    return this.withThread(() => this.runTo({ timeMs, events, realMs }));
  }

  private withThread<Result>(job: () => Result): Result {
    Object.assign(running, this.asLeft);
    running.waitWatcher = this.setup.waitWatcher ?? null;
    running.importWatcher = this.setup.importWatcher ?? null;
    debugging.listener = this.setup.listener ?? null;
    try {
      return job();
    } finally {
      this.asLeft = { actor: running.actor, watch: running.watch };
      running.watch = running.waitWatcher = running.importWatcher = debugging.listener = null;
    }
  }

  private runTo({ timeMs, events, realMs }: Horizon): boolean {
    const { loop } = this;
    loop.halted = false;
    while (this.pending.length > 0 && this.pending[0].atMs <= timeMs) {
      const [next] = this.pending;
      if (!loop.run({ timeMs: next.atMs, events, realMs }, false) || loop.events >= events) return false;
      this.pending = this.pending.slice(1);
      this.perform(next);
      if (loop.halted) return false;
    }
    const arrived = loop.run({ timeMs, events, realMs }, true);
    if (arrived) loop.nowMs = Math.max(loop.nowMs, timeMs);
    return arrived;
  }

  private perform(timed: TimedAction): void {
    const { loop } = this;
    loop.nowMs = Math.max(loop.nowMs, timed.atMs);
    loop.events++;
    const refusal = this.coordinator.act(timed.action);
    loop.endEvent();
    if (refusal) this.setup.onRefused(refusal, timed);
  }
}
