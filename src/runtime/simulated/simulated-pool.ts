import type { StateReply, StateRequest } from '../../kernel/inspect/state-request';
import { merged } from '../../kernel/inspect/state-request';
import type { Text } from '../../kernel/message';
import type { Stall } from '../../kernel/thread-status';
import { Reporter } from '../../kernel/reporter';
import { sumOf } from '../../kernel/totals';
import type { TaskState } from '../../storm/feed';
import type { WorkerHandle, WorkerListener, WorkerSpec } from '../../storm/worker/launch';
import type { Follower } from '../../storm/worker/observers/follower';
import { Worker } from '../../storm/worker/worker';
import type { TaskHookFactory } from '../../storm/worker/worker-program';
import { Cores } from '../../world/cores';
import { LocalPort } from '../../world/local-port';
import { connectToWorld } from '../../world/port';
import { RunParams } from '../../world/run-params';
import type { TopicLog } from '../../world/topic-log';
import { evaluateInWorker } from '../program/evaluate';
import type { PoolSetup, WorkerPool } from '../coordinator/worker-pool';
import type { EventLoop } from './event-loop';
import { Machine } from './machine';
import { SimulatedHost } from './simulated-host';
import { SimulatedWire } from './simulated-wire';
import type { WireEnd } from './simulated-wire';

interface Launched extends WireEnd {
  listener: WorkerListener;
  port: LocalPort;
}

/** Workers as objects on one thread. Each still evaluates the program for itself, and hears the others only in bytes. */
export class SimulatedPool implements WorkerPool {
  readonly modelsNetwork = true;
  onEnd: WorkerPool['onEnd'] = null;
  private readonly alive = new Map<number, Launched>();
  private readonly machines = new Map<number, Machine>();
  private readonly network: SimulatedHost;
  private narrator: ((sentence: Text) => void) | null = null;

  constructor(
    private readonly loop: EventLoop,
    private readonly setup: PoolSetup,
    private readonly watchers: TaskHookFactory[] = [],
    private readonly follower?: Follower,
  ) {
    this.network = new SimulatedHost(loop, null);
  }

  allocate(bytes: number): ArrayBuffer {
    return new ArrayBuffer(bytes);
  }

  launch(spec: WorkerSpec, listener: WorkerListener): WorkerHandle {
    const { files, seed, params, world, log } = this.setup;
    const machine = this.machineOf(spec);
    const host = new SimulatedHost(this.loop, machine);
    const worker: Worker = new Worker(spec, {
      host,
      seed,
      reporter: new Reporter(host, log),
      compute: (ms) => machine.work(host.nowMs + host.spunMs, ms),
      evaluate: (topLevel) => evaluateInWorker(files, topLevel).withTaskHooks(this.watchers),
      wireTo: (launch) => new SimulatedWire(this.network, launched, this.alive.get(launch) as Launched),
      announceRoom: () => this.alive.forEach((other) => other.worker.retryLinks()),
      askAllWorkers: (trees) => this.alive.forEach((other) => other.worker.lookFor(trees)),
      follower: this.follower,
      exit: (cause) => {
        if (host.hasEnded) return;
        this.end(spec.launch);
        listener.exited(cause);
      },
    });
    const port = new LocalPort(world, host);
    const launched: Launched = { worker, host, machine, listener, port, endedMs: Infinity };
    this.alive.set(spec.launch, launched);
    connectToWorld(worker, { port, seed, params: new RunParams(params.values, true), creator: null });
    if (this.narrator) worker.narrate(this.narrator);
    return this.handleOf(spec.launch);
  }

  /** It changes whenever a live worker sends a tuple that will be drawn. */
  get tracedTuples(): number {
    return sumOf([...this.alive.values()], ({ worker }) => worker.tracer.tracedTuples);
  }

  collect(): void {
    for (const { worker, listener } of this.alive.values()) listener.reported(worker.report());
  }

  /** A call that held this thread would hold the one who asks, too. */
  stalls(): Stall[] {
    return [];
  }

  /** Workers here read the world's own. */
  setRate(topic: TopicLog, perSecond: number): void {
    topic.setRate(perSecond);
  }

  narrate(listener: ((sentence: Text) => void) | null): void {
    this.narrator = listener;
    for (const { worker } of this.alive.values()) worker.narrate(listener);
  }

  state(request: StateRequest): StateReply {
    return merged([...this.alive.values()].map(({ worker }) => worker.memory.answer(request)));
  }

  taskStates(): TaskState[] {
    const states = [...this.alive.values()].flatMap(({ worker }) => worker.memory.state());
    // While a task is in two workers, the newer one speaks for it.
    return [...new Map(states.map((state) => [state.task, state])).values()].sort(
      (one, other) => one.task - other.task,
    );
  }

  /** It holds only the number, so that a dead worker's memory is freed while the cluster still has its handle. */
  private handleOf(launch: number): WorkerHandle {
    const worker = (): Worker | undefined => this.alive.get(launch)?.worker;
    return {
      setPeers: (peers) => worker()?.setPeers(peers),
      setActive: (active) => worker()?.setActive(active),
      setFrozen: (frozen) => this.alive.get(launch)?.host.setFrozen(frozen),
      shutdown: () => worker()?.shutdown(),
      kill: () => this.end(launch),
    };
  }

  private end(launch: number): void {
    const launched = this.alive.get(launch) as Launched;
    const { worker, host, listener } = launched;
    listener.reported(worker.report());
    this.onEnd?.(host.nowMs, worker.memory.gained());
    worker.reporter.muted = true;
    host.end();
    launched.port.close();
    launched.endedMs = host.nowMs;
    this.alive.delete(launch);
  }

  private machineOf({ node, cores }: WorkerSpec): Machine {
    let machine = this.machines.get(node);
    if (!machine)
      this.machines.set(node, (machine = new Machine(new Cores(cores), this.setup.machines.networkMbps)));
    return machine;
  }
}
