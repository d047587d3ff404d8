import type { Finding } from '../../insight/finding';
import { DEFAULT_SPARK_REQUEST } from '../../insight/spark/request';
import { DEFAULT_STATISTICS_REQUEST } from '../../insight/statistics/statistics';
import type { Tree } from '../../insight/traces/tree';
import { msg, type Text } from '../../kernel/message';
import type { Files, Problem, SourceLocation } from '../../kernel/source';
import { FIRST_FOUND_TREE } from '../../runtime/debug/protocol';
import type {
  Frame,
  FrameRequest,
  Mode,
  Moment,
  ProgramGraph,
  RunSpec,
  Stuck,
  Submission,
} from '../../runtime/protocol';
import { whyLiveIsOff } from '../../runtime/sandbox/session-client';
import { sameFiles } from '../../workspace/files';
import type { Action, Attempt, Targets, TimedAction } from '../../world/action';
import type { Params } from '../../world/param-values';
import type { Replan } from '../../world/scenario';
import { Inspector } from '../state/inspector.svelte';
import { DebugState } from '../debugger/debug-state.svelte';
import { Connection, type Remote } from './connection';
import { Edits } from './edits';
import { shapeOf } from './graph-shape';
import { KeptLog } from './kept-log.svelte';
import { Pace } from './pace';
import { Refusal } from './refusal.svelte';
import { Selection } from './selection.svelte';

/** `idle` is before the first run, and after one that could not start. */
type RunStatus = 'idle' | 'starting' | 'running' | 'paused' | 'stopping' | 'stopped';

/** The longest that Stop waits for a run's last frame and trees. A second press does not wait at all. */
const LAST_LOOK_MS = 2000;

function firstRequest(): FrameRequest {
  return structuredClone({ storm: { statistics: DEFAULT_STATISTICS_REQUEST }, spark: DEFAULT_SPARK_REQUEST });
}

/** One program's runs, as every panel sees them. */
export class RunState {
  readonly selection = new Selection();
  readonly log = new KeptLog();
  readonly inspector = new Inspector(() => this.#connection);
  readonly debug: DebugState = new DebugState(this);
  /** Why Live cannot be had on this page, or null if it can. */
  readonly liveProblem = whyLiveIsOff();

  /** What the next run starts with. The actions of the present one are in `frame.actions`. */
  seed = $state(1);
  params: Params = $state.raw({});
  actions: TimedAction[] = $state.raw([]);
  /** What actions can name, in the code as it was last evaluated. */
  targets: Targets | null = $state.raw(null);
  /** Hears of each action that is done by hand. */
  onAct: ((timed: TimedAction, wasRefused: boolean) => void) | null = null;
  pauseAtMs: number | undefined;
  /** The speed that a program has when it is opened. */
  openingSpeed = 1;
  /** The files as they stand in the editor. */
  code: Files = $state.raw({});
  /** While set, frames hold no findings, so that no panel can give one away. */
  hidesFindings = $state(false);
  /** Each panel sets its own part, in place. */
  request: FrameRequest = $state(firstRequest());

  status: RunStatus = $state('idle');
  #frame: Frame | null = $state.raw(null);
  #previousFrame: Frame | null = $state.raw(null);
  /** An edit has given the graph a shape that the last run's figures do not fit. */
  #reshaped = $state(false);
  /** The latest frame, which is always of `graph`'s shape. It is kept after Stop. */
  readonly frame: Frame | null = $derived.by(() => {
    if (!this.#frame || this.#reshaped) return null;
    return this.hidesFindings ? { ...this.#frame, findings: [] } : this.#frame;
  });
  /** The last frame of the run before this one. */
  readonly previousFrame: Frame | null = $derived(this.#reshaped ? this.#frame : this.#previousFrame);
  /** Those of the present or last run, whatever has been edited since. */
  readonly findings: Finding[] = $derived((!this.hidesFindings && this.#frame?.findings) || []);
  /** What the present or last run was started with. */
  started: { files: Files; mode: Mode; seed: number; params: Params; actions: TimedAction[] } | null =
    $state.raw(null);
  /** Leads from the lines that a run speaks of to where they are in `code`. */
  readonly edits: Edits = $derived(new Edits(this.started?.files ?? this.code, this.code));
  /** The run has stopped, and `code` is a sound program other than the one that ran. */
  superseded = $state(false);
  /** Rises when another program is opened. */
  opened = $state(0);
  /** Rises with each run, and when a run starts over to go back. What earlier frames added up is then void. */
  epoch = $state(0);

  /** Why the run could not start, or why it died. */
  failure: Problem | null = $state.raw(null);
  warnings: Problem[] = $state.raw([]);
  readonly refusal = new Refusal();

  readonly hasBegun: boolean = $derived(this.status !== 'idle');
  /** Tools that only a run gives a use to wait for one, unless a lesson's text speaks of them. */
  readonly showsTools: boolean = $derived(this.hasBegun || this.selection.picksControls);
  readonly active: boolean = $derived(this.status !== 'idle' && this.status !== 'stopped');

  #mode: Mode = $state('live');
  #speed = $state(1);
  #graph: ProgramGraph | null = $state.raw(null);
  #graphJson = 'null';
  #stuckSession: Stuck | null = $state.raw(null);
  #connection: Connection | null = null;
  #keptTrees: Tree[] = [];
  #listeners: ((frame: Frame) => void)[] = [];

  /** The clock of the next run. It is never Live where Live is off. */
  get mode(): Mode {
    return this.liveProblem ? 'simulated' : this.#mode;
  }

  set mode(mode: Mode) {
    this.#mode = mode;
  }

  /** Run time per real time, on the simulated clock. `Infinity` is as fast as possible. */
  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = speed;
    if (this.started?.mode === 'simulated')
      void this.#connection?.command((remote) => remote.setSpeed(speed));
  }

  /** The graph of the run or, between runs, of the code. It stays the same object until it really changes. */
  get graph(): ProgramGraph | null {
    return this.#graph;
  }

  set graph(graph: ProgramGraph | null) {
    const json = JSON.stringify(graph);
    if (json === this.#graphJson) return;
    this.#graphJson = json;
    this.#graph = graph;
  }

  /** Program code that has not returned, or had not when its run was stopped. */
  get stuck(): Stuck[] {
    return this.#stuckSession ? [this.#stuckSession] : (this.frame?.stuck ?? []);
  }

  /** Whether `seek` can be used. A simulated run that has stopped is replayed for it. */
  get seekable(): boolean {
    return this.frame !== null && this.started?.mode === 'simulated';
  }

  /** Calls the listener with every frame that says anything new. Returns what removes it. */
  onFrame(listener: (frame: Frame) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** Stops any run and starts another. With a moment, a simulated run replays to there and pauses. */
  async start(files: Files, { moment }: { moment?: Moment } = {}): Promise<void> {
    this.#retire();
    const { mode, seed, params, actions } = this;
    this.started = { files, mode, seed, params, actions };
    await this.#launch({ ...this.started, moment: mode === 'live' ? undefined : moment });
  }

  /** Ends the run whatever it is doing, and keeps what there is to read. */
  async stop(): Promise<void> {
    const connection = this.#connection;
    if (connection && !this.#stuckSession && (this.status === 'running' || this.status === 'paused')) {
      this.status = 'stopping';
      const outOfPatience = new Promise((resolve) => setTimeout(resolve, LAST_LOOK_MS));
      await Promise.race([this.#takeLastLook(connection), outOfPatience]);
    }
    if (connection === this.#connection) this.close();
  }

  /** Ends the run at once. */
  close(): void {
    if (!this.#connection) return;
    this.#connection.close();
    this.#connection = this.refusal.text = null;
    this.status = this.frame ? 'stopped' : 'idle';
  }

  /** Between runs, takes the graph of edited code. If its shape is new, the last run's figures are put away. */
  showEdited(graph: ProgramGraph): void {
    this.failure = null;
    this.superseded = this.started !== null && !sameFiles(this.started.files, this.code);
    const ran = this.#frame?.storm ?? this.#frame?.spark;
    const reshaped = Boolean(ran && shapeOf(graph) !== shapeOf(ran.graph));
    if (reshaped !== this.#reshaped) this.epoch++;
    this.#reshaped = reshaped;
    this.graph = graph;
  }

  /** Forgets everything, as when another program is opened. */
  reset(): void {
    this.#retire();
    this.#previousFrame = this.graph = this.targets = null;
    this.speed = this.openingSpeed;
    this.request = firstRequest();
    this.selection.reset();
    this.debug.reset();
    this.opened++;
  }

  /** Acts now. Returns why not, if it is refused; the page shows that too. */
  async act(action: Action): Promise<Text | null> {
    const attempt = await this.#connection?.command<Attempt>((remote) => remote.act($state.snapshot(action)));
    if (!attempt) return (this.refusal.text = msg('Nothing is running. Press Run first.'));
    this.onAct?.({ atMs: attempt.atMs, action: $state.snapshot(action) }, attempt.refusal !== null);
    return (this.refusal.text = attempt.refusal);
  }

  replan(change: Replan): void {
    void this.#connection?.command((remote) => remote.replan(change));
  }

  pause(): void {
    void this.#connection?.command((remote) => remote.pause());
  }

  resume(): void {
    void this.#connection?.command((remote) => remote.resume());
  }

  /** Gives a command, and then fetches a frame. A simulated run that has stopped is first replayed to where it was. */
  async command<Result>(call: (remote: Remote) => Promise<Result>): Promise<Result | undefined> {
    if (!this.#connection && this.seekable) void this.seek(this.frame!.moment);
    return this.#connection?.command(call);
  }

  sendPauseRules(): void {
    const { rules } = this.debug;
    if (this.started?.mode === 'simulated')
      void this.#connection?.command((remote) => remote.setPauseRules(rules));
  }

  /** Resolves once a frame shows the run at that moment, or on its way there. */
  async seek(moment: Moment): Promise<void> {
    const { started, frame } = this;
    if (this.#connection) {
      await this.#connection.command((remote) => remote.seek($state.snapshot(moment)));
    } else if (started && frame) {
      const pause = moment === frame.moment ? frame.debug?.pause : null;
      this.#startOver();
      this.failure = null;
      this.superseded = false;
      await this.#launch({ ...started, actions: frame.actions, furthestMs: frame.furthestMs, moment, pause });
    }
    await this.#connection?.poller.fresh();
  }

  /** Null if the tree is no longer kept. */
  async tree(id: number): Promise<Tree | null> {
    if (id >= FIRST_FOUND_TREE)
      return this.debug.search?.result?.trees.find((tree) => tree.id === id) ?? null;
    const live = await this.#connection?.ask((remote) => remote.tree(id));
    return live ?? this.#keptTrees.find((tree) => tree.id === id) ?? null;
  }

  /** Opens a component's page, and shows its class in the editor. */
  openComponent(id: string): void {
    const components = this.graph?.engine === 'storm' ? this.graph.components : [];
    this.selection.openComponent(
      id,
      this.lineOfGraph(components.find((one) => one.id === id)?.location ?? null),
    );
  }

  /** Where a line that `graph` names is now. Between runs, the graph follows the code by itself. */
  lineOfGraph(location: SourceLocation | null): SourceLocation | null {
    return this.active ? this.edits.follow(location) : location;
  }

  /** Fetches a frame now, as after changing `request`. */
  refresh(): void {
    this.#connection?.poller.hurry();
  }

  async #launch(spec: RunSpec): Promise<void> {
    this.status = 'starting';
    this.request.spark.last = false;
    const connection = (this.#connection = new Connection({
      onFailure: (problem) => this.#fail(problem),
      onStuck: (stuck) => {
        this.#stuckSession = stuck;
        this.log.showUnsent(stuck?.log ?? []);
      },
    }));
    const sent = $state.snapshot({
      ...spec,
      speed: this.#speed,
      pauseAtMs: this.pauseAtMs,
      pauseRules: this.debug.rules,
    });
    const submission = await connection.ask<Submission>((remote) => remote.start(sent));
    if (!submission) return;
    if (!submission.ok) {
      this.log.append(submission.log);
      return this.#fail(submission.problem);
    }
    if (!this.frame) this.graph = submission.graph;
    this.targets = submission.targets;
    this.warnings = submission.warnings;
    this.debug.hasDebugger = submission.hasDebugger;
    const pace = new Pace(spec.mode);
    void connection.ask((remote) =>
      connection.poller.run(async () => {
        const frame = await remote.frame($state.snapshot(this.request));
        if (connection !== this.#connection) return 0;
        if (pace.isNews(frame)) this.#show(frame);
        return pace.restAfter(frame, this.#speed);
      }),
    );
  }

  #show(frame: Frame): void {
    if (this.frame && frame.replay !== this.frame.replay) this.#startOver();
    this.log.append(frame.log, frame.droppedLines);
    this.log.showUnsent(frame.stuck.flatMap(({ log }) => log));
    if (frame.storm) this.graph = frame.storm.graph;
    this.#frame = frame;
    if (frame.refusal) this.refusal.text = frame.refusal;
    if (this.status !== 'stopping') this.status = frame.paused ? 'paused' : 'running';
    this.debug.hear(frame);
    for (const listener of this.#listeners) {
      try {
        listener(frame);
      } catch (error) {
        // One panel's fault must not end the run.
        reportError(error);
      }
    }
  }

  /** Trees live in the sandbox, so those that the Tuples tab lists are fetched before it goes. */
  async #takeLastLook(connection: Connection): Promise<void> {
    void connection.ask((remote) => remote.pause());
    this.request.spark.last = true;
    await connection.poller.fresh();
    const listed = Object.values(this.frame?.storm?.traces.trees ?? {}).flat();
    const ids = [...listed.map(({ id }) => id), this.selection.tree].filter((id) => id !== null);
    const kept = this.frame && this.inspector.keep(this.frame);
    const trees = await connection.ask((remote) => Promise.all(ids.map((id) => remote.tree(id))));
    if (trees) this.#keptTrees = trees.filter((tree) => tree !== null);
    await kept;
  }

  #fail(problem: Problem): void {
    this.close();
    this.failure = problem;
  }

  #retire(): void {
    this.close();
    this.#previousFrame = this.#frame ?? this.#previousFrame;
    this.#startOver();
    this.status = 'idle';
    this.#frame = this.started = this.failure = null;
    this.#reshaped = this.superseded = false;
    this.warnings = [];
    this.debug.forgetRun();
  }

  #startOver(): void {
    this.epoch++;
    this.log.clear();
    this.#keptTrees = [];
    this.inspector.forget();
    this.refusal.text = this.#stuckSession = null;
    // A search's trees do not depend on where the run stands.
    if ((this.selection.tree ?? 0) < FIRST_FOUND_TREE) this.selection.tree = null;
  }
}
