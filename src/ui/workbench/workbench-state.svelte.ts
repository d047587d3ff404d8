import { dequal } from 'dequal';
import { untrack } from 'svelte';
import type { Files, Problem } from '../../kernel/source';
import type { Cause } from '../../runtime/debug/protocol';
import type { Mode, Moment, ProgramGraph } from '../../runtime/protocol';
import { describe } from '../../runtime/sandbox/session-client';
import { sameFiles } from '../../workspace/files';
import type { LabReport } from '../../workspace/program';
import type { Params } from '../../world/param-values';
import type { EditableFiles } from '../editor/editable-files';
import { RunState } from '../run/run-state.svelte';
import { Scenario, type ScenarioHome } from '../scenario/scenario.svelte';

const TYPING_REST_MS = 600;

/** The program on the workbench: a draft of the playground's, or of a lesson's. */
export interface OpenProgram extends EditableFiles, ScenarioHome {
  readonly name?: string;
  readonly labReport?: LabReport;
  readonly readOnlyFiles?: readonly string[];
  /** The one to show when it is opened, if not the entry file. */
  readonly firstFile?: string;
  /** A stranger's code, which must not be evaluated until Run. */
  readonly foreign: boolean;
  /** Its graph when it was last evaluated, here or by its sender. */
  readonly graph: ProgramGraph | null;
  rememberGraph(graph: ProgramGraph): void;
  beforeRun(): void;
}

/** Joins a program to its runs, and keeps the graph in step with the code. Make it as a component starts. */
export class WorkbenchState {
  readonly run = new RunState();
  readonly scenario: Scenario;
  /** Why the code as it stands gives no graph. */
  previewProblem: Problem | null = $state.raw(null);
  previewing = $state(false);
  /** Aborts when another program takes the open one's place. */
  whileOpen: AbortSignal = $state.raw(AbortSignal.abort());
  /** Files that need no evaluating, or must not be: those that were opened, previewed or run last. */
  #settled: Files | null = null;
  #settledParams: Params = {};

  /**
   * The program that the page loads with is not evaluated, or code that hangs would hang again after a reload.
   * The exception is what `isStock` vouches for, such as an untouched example.
   */
  constructor(
    readonly program: OpenProgram,
    private readonly isStock: (files: Files) => boolean,
  ) {
    const { run } = this;
    this.scenario = new Scenario(program, run);
    const loadedWith = program.opened;
    $effect(() => {
      const atLoad = program.opened === loadedWith;
      const open = new AbortController();
      this.whileOpen = open.signal;
      untrack(() => this.#open(atLoad));
      return () => {
        open.abort();
        run.close();
      };
    });
    $effect.pre(() => {
      const { files } = program;
      untrack(() => run.debug.followEdit(run.code, files));
      run.code = files;
    });
    // Through JSON, so that the run hears only of real changes.
    const pauseRules = $derived(JSON.stringify(run.debug.rules));
    $effect(() => {
      void pauseRules;
      untrack(() => run.sendPauseRules());
    });
    $effect(() => this.#takeSetup());
    $effect(() => {
      const [{ files, foreign }, { params }] = [program, run];
      void program.opened;
      const isSettled = files === this.#settled && dequal(params, this.#settledParams);
      // What is stock may come to be known only after the page has loaded.
      const lacksGraph = isStock(files) && !untrack(() => run.graph);
      if (foreign || run.active || (isSettled && !lacksGraph)) return;
      const abandon = new AbortController();
      const timer = setTimeout(
        () => this.#preview(files, abandon.signal),
        this.#settled ? TYPING_REST_MS : 0,
      );
      return () => {
        clearTimeout(timer);
        abandon.abort();
        this.previewing = false;
      };
    });
    // Run leads to a link's moment, however often it is pressed, until the reader has played on from there.
    $effect(() => {
      const { moment } = program.setup;
      if (!moment || run.status !== 'running' || run.started?.mode !== 'simulated') return;
      if ((run.frame?.moment.timeMs ?? 0) > moment.timeMs)
        untrack(() => program.changeSetup({ moment: undefined }));
    });
    // The first error of a run is brought into view, unless it is read-only or the learner is already at work.
    const error = $derived(run.failure ?? run.frame?.problem ?? null);
    const hasError = $derived(error !== null);
    $effect(() => {
      if (!hasError) return;
      untrack(() => {
        const location = error?.location;
        if (!location || this.edited || program.readOnlyFiles?.includes(location.file)) return;
        run.selection.reveal(location);
      });
    });
  }

  /** Whether the code or a parameter has changed since the run on show began. */
  get edited(): boolean {
    const { started } = this.run;
    const { files, setup } = this.program;
    return started !== null && !(sameFiles(started.files, files) && dequal(started.params, setup.params));
  }

  /** A run that has stopped goes on from where it was, unless the code or the seed is no longer its own. */
  get steppable(): boolean {
    const { run } = this;
    return run.active || (run.seekable && !this.edited && run.started?.seed === run.seed);
  }

  step(): void {
    if (this.steppable) this.run.debug.step(1);
    else void this.start({ timeMs: 0 });
  }

  /** Runs the code as it stands. If it came with a moment, the run replays to there. */
  async start(moment: Moment | undefined = this.program.setup.moment): Promise<void> {
    const { program, run } = this;
    const { files } = program;
    program.beforeRun();
    this.scenario.forgetRun();
    this.#settled = files;
    this.#settledParams = run.params = program.setup.params;
    this.previewProblem = null;
    if (run.selection.pane !== 'tabs') run.selection.pane = 'graph';
    await run.start(files, { moment });
    if (run.started?.files !== files) return;
    if (run.failure && run.selection.pane === 'graph') run.selection.pane = 'code';
    if (run.active && run.graph) program.rememberGraph(run.graph);
  }

  /** A run in progress starts again on the other clock. */
  setMode(mode: Mode): void {
    this.program.changeSetup({ mode });
    this.run.mode = mode;
    if (this.run.active) void this.start();
  }

  /** Starts a run on the simulated clock, with the program's setup as it has just been changed. */
  startSimulated(moment?: Moment): Promise<void> {
    this.program.changeSetup({ mode: 'simulated' });
    this.#takeSetup();
    return this.start(moment);
  }

  /** Starts a simulated run, and pauses it at a cause, for which it looks as far as `untilMs`. */
  async debug(cause: Cause, untilMs?: number): Promise<void> {
    await this.startSimulated({ timeMs: 0 });
    if (this.run.active) await this.run.debug.goTo(cause, untilMs);
  }

  #takeSetup(): void {
    const { run } = this;
    ({ mode: run.mode, seed: run.seed, params: run.params, actions: run.actions } = this.program.setup);
  }

  #open(atLoad: boolean): void {
    const { files, graph } = this.program;
    this.run.reset();
    this.scenario.reset();
    this.run.graph = graph;
    if (this.program.firstFile) this.run.selection.file = this.program.firstFile;
    this.#settledParams = this.program.setup.params;
    if (this.program.labReport) this.run.selection.tab = 'lab';
    this.previewProblem = null;
    this.#settled = this.isStock(files) || (!atLoad && !graph) ? null : files;
  }

  async #preview(files: Files, signal: AbortSignal): Promise<void> {
    this.previewing = true;
    const { params } = this.run;
    const submission = await describe(files, signal, params).catch(() => null);
    if (!submission || signal.aborted) return;
    this.previewing = false;
    this.#settled = files;
    this.#settledParams = params;
    this.previewProblem = submission.ok ? null : submission.problem;
    if (!submission.ok) return;
    this.run.showEdited(submission.graph);
    this.run.targets = submission.targets;
    this.program.rememberGraph(submission.graph);
  }
}
