import type { Tree } from '../../insight/traces/tree';
import { Actor } from '../../kernel/actor';
import type { Process } from '../../kernel/actor';
import { debugging } from '../../kernel/debugging';
import { every } from '../../kernel/host';
import type { Host } from '../../kernel/host';
import type { Text } from '../../kernel/message';
import { msg } from '../../kernel/message';
import { cut } from '../../kernel/strings';
import { CALLBACK, STATUS_CALLBACK } from '../../kernel/thread-status';
import { topLevelRandom } from '../../kernel/random';
import type { Random } from '../../kernel/random';
import { problemOf, ProgramError } from '../../kernel/source';
import type { Problem } from '../../kernel/source';
import { Reporter } from '../../kernel/reporter';
import type { LogBuffer } from '../../kernel/reporter';
import { SparkJob } from '../../spark/job';
import { StormSubmission } from '../../storm/api/topology-builder';
import { ActionRefused, isStoreAction } from '../../world/action';
import type { Action, TimedAction } from '../../world/action';
import { refusalText } from '../../world/action-text';
import { Machines } from '../../world/machines';
import type { Params } from '../../world/param-values';
import { LocalPort } from '../../world/local-port';
import { connectToWorld } from '../../world/port';
import { RunParams } from '../../world/run-params';
import type { TopicLog } from '../../world/topic-log';
import { World } from '../../world/world';
import { Check } from '../checks/check';
import { Checker } from '../checks/checker';
import type { EngineRun } from './engine-run';
import { evaluate } from '../program/evaluate';
import { lastLine } from '../program/modules';
import type { CompiledFiles } from '../program/modules';
import type { Frame, FrameRequest, Stuck } from '../protocol';
import { SparkRun } from './spark-run';
import { StormRun } from './storm-run';
import { stuckIn } from './stuck';
import type { PoolSetup, WorkerPool } from './worker-pool';

const LONGEST_SHOWN_LINE = 2000;

export interface CoordinatorSetup {
  host: Host;
  files: CompiledFiles;
  seed: number;
  params?: Params;
  log: LogBuffer;
  makePool(setup: PoolSetup): WorkerPool;
}

/** What a frame holds on either clock. */
export type Scene = Pick<
  Frame,
  | 'log'
  | 'droppedLines'
  | 'problem'
  | 'refusal'
  | 'stuck'
  | 'findings'
  | 'checks'
  | 'topics'
  | 'stores'
  | 'storm'
  | 'spark'
>;

/** The process that submits a program. It hosts the outside world and the cluster's daemons, or all of Spark. */
export class Coordinator implements Process {
  readonly host: Host;
  readonly reporter: Reporter;
  random: Random;
  readonly world: World;
  readonly params: RunParams;
  readonly engine: EngineRun;
  /** Why each of the given values that has no effect has none. */
  readonly unusedParams: Text[];
  readonly checker: Checker;
  /** Charts and findings cost more than an idle run does. One that nobody will look at can do without. */
  isSampled = true;
  /** The latest exception that escaped the program. */
  problem: Problem | null = null;
  /** Why a timed action was refused, until a frame has told of it. */
  private refusal: Text | null = null;
  private pool: WorkerPool | null = null;

  /** Evaluates and submits the program. Throws a `ProgramError`, with a line, if that fails. */
  constructor(private readonly setup: CoordinatorSetup) {
    const { host, files, seed, log } = setup;
    this.host = host;
    this.reporter = new Reporter(host, log);
    this.random = topLevelRandom(seed);
    const topLevel = new Actor(this, null, null);
    this.world = new World(topLevel, seed);
    const params = (this.params = new RunParams(setup.params));
    connectToWorld(this, { port: new LocalPort(this.world, this.host), seed, params, creator: this.world });
    try {
      const declarations = evaluate(files, topLevel);
      this.engine = this.submit(declarations, topLevel);
      this.engine.warnings.push(...this.world.warnings);
      this.unusedParams = params.submitted();
      const checks = declarations.filter((one) => one instanceof Check);
      this.checker = new Checker(checks, this, this.world, this.engine, seed);
    } catch (error) {
      const { message, location } = problemOf(error);
      throw new ProgramError(message, location ?? lastLine(files));
    } finally {
      host.threadStatus[STATUS_CALLBACK] = CALLBACK.none;
    }
  }

  get files(): CompiledFiles {
    return this.setup.files;
  }

  /** It has no modelled cores to queue for. */
  compute(ms: number): number {
    return this.host.nowMs + ms;
  }

  crash(error: unknown, actor: Actor): void {
    this.problem = problemOf(error);
    debugging.listener?.happened({ kind: 'exception', component: actor.component, ...this.problem });
    if (actor.component === null && this.engine instanceof SparkRun) this.engine.escaped(error);
  }

  refused(action: TimedAction, reason: Text): void {
    this.refusal = refusalText(action, reason);
  }

  start(): void {
    this.engine.start();
    every(this.host, 1000, () => {
      if (this.isSampled) this.engine.sample(this.reporter.drainSymptoms());
      this.checker.look();
      for (const topic of this.world.topics.values()) this.problem ??= topic.problem;
    });
  }

  /** Carries out an action, or returns why not. */
  act(action: Action): ActionRefused | null {
    try {
      if (isStoreAction(action)) this.world.actOnStore(action);
      else if (action.kind === 'rate') this.setRate(this.world.topic(action.topic), action.perSecond);
      else if (action.kind === 'drpc') this.world.drpc.sendByHand(action.function, action.args);
      else this.engine.act(action);
      return null;
    } catch (error) {
      if (error instanceof ActionRefused) return error;
      throw error;
    }
  }

  scene(request: FrameRequest): Scene {
    const { engine, world, refusal } = this;
    this.refusal = null;
    const engines = engine.frame(request);
    const { log, droppedLines } = this.setup.log.drain();
    return {
      ...engines,
      // Workers on threads of their own report in turn, each with a stretch of its own lines.
      log: log
        .sort((one, other) => one.time - other.time)
        .map((line) => ({ ...line, text: cut(line.text, LONGEST_SHOWN_LINE) })),
      droppedLines,
      problem: this.problem,
      refusal,
      stuck: this.stuck(),
      findings: engine.findings(),
      checks: this.checker.views,
      topics: [...world.topics.values()].map((topic) => topic.view()),
      stores: [...world.stores.values()].map((store) => store.view()),
    };
  }

  tree(id: number): Tree | null {
    return this.engine instanceof StormRun ? this.engine.observer.traces.tree(id) : null;
  }

  private setRate(topic: TopicLog, perSecond: number): void {
    if (this.pool) this.pool.setRate(topic, perSecond);
    else topic.setRate(perSecond);
  }

  private stuck(): Stuck[] {
    const { graph } = this.engine;
    return this.pool?.stalls().map((stall) => stuckIn(graph, stall)) ?? [];
  }

  private submit(declarations: object[], topLevel: Actor): EngineRun {
    const { files, seed, log, makePool } = this.setup;
    const [job, secondJob] = declarations.filter(
      (one) => one instanceof StormSubmission || one instanceof SparkJob,
    );
    const [described, moreMachines] = declarations.filter((one) => one instanceof Machines);
    if (moreMachines)
      throw new ProgramError(msg('A program describes its cluster once.'), moreMachines.location);
    if (secondJob) {
      const location = secondJob instanceof StormSubmission ? secondJob.location : null;
      throw new ProgramError(
        msg('A program runs one topology or streaming job, and this is its second.'),
        location,
      );
    }
    const onProblem = (problem: Problem): void => void (this.problem = problem);
    if (job instanceof SparkJob) return new SparkRun(job, this, this.world, this.params.declared, onProblem);
    if (!job) {
      // An async main() that throws only rejects its promise.
      if (this.problem) throw new ProgramError(this.problem.message, this.problem.location);
      throw new ProgramError(
        msg(
          "The program submits nothing. End it with StormSubmitter.submitTopology(''name'', conf, builder.createTopology()) or, for Spark, ssc.start(). That cannot come after an await.",
        ),
      );
    }
    const machines = described ?? new Machines();
    const poolSetup = { files, seed, params: this.params, world: this.world, machines, log };
    this.pool = makePool(poolSetup);
    return new StormRun(job, topLevel, poolSetup, this.pool, onProblem);
  }
}
