import { untrack } from 'svelte';
import { msg } from '../../kernel/message';
import type { Files, SourceLocation } from '../../kernel/source';
import type { Breakpoint, Cause, Pause, PauseRules, SearchResult } from '../../runtime/debug/protocol';
import { FIRST_FOUND_TREE } from '../../runtime/debug/protocol';
import type { Frame, Mode } from '../../runtime/protocol';
import type { Remote } from '../run/connection';
import { Edits } from '../run/edits';
import type { Refusal } from '../run/refusal.svelte';
import type { Selection } from '../run/selection.svelte';

/** What the debugger needs of a `RunState`. */
interface DebuggedRun {
  readonly code: Files;
  readonly started: { files: Files; mode: Mode } | null;
  readonly edits: Edits;
  readonly frame: Frame | null;
  readonly active: boolean;
  readonly seekable: boolean;
  readonly selection: Selection;
  readonly refusal: Refusal;
  command<Result>(call: (remote: Remote) => Promise<Result>): Promise<Result | undefined>;
}

/** A cause is looked for at least this far into a run. */
const LEAST_LOOKED_AT_MS = 60_000;

const USUAL_KINDS = { debugger: true, assert: true, exception: false, failure: false, timeout: false };

function isAt(one: SourceLocation, other: SourceLocation): boolean {
  return one.file === other.file && one.line === other.line;
}

function followed(breakpoints: Breakpoint[], edits: Edits): Breakpoint[] {
  return breakpoints.flatMap((breakpoint) => {
    const location = edits.follow(breakpoint);
    return location ? { ...breakpoint, ...location } : [];
  });
}

/** The debugger's side of a program's runs: its breakpoints, where it is paused, and its last search. */
export class DebugState {
  /** At their lines in the editor. */
  breakpoints: Breakpoint[] = $state.raw([]);
  kinds: PauseRules['kinds'] = $state({ ...USUAL_KINDS });
  view: 'call' | 'breakpoints' = $state('breakpoints');
  /** Whether anything has led to its tab, for this program. */
  wasShown = $state(false);
  /** A request to the list of breakpoints, which clears it. */
  conditionWanted: SourceLocation | null = $state.raw(null);
  /** It stays the same object for as long as the run stands there. */
  pause: Pause | null = $state.raw(null);
  /** The line of the paused call that is being looked at, in the code that ran. */
  line: SourceLocation | null = $state.raw(null);
  /** Whether the program that last ran has a `debugger` statement. */
  hasDebugger = $state(false);
  /** What was asked for after a Live run, which cannot be replayed. */
  unreachable: Cause | null = $state.raw(null);
  search: { text: string; skip: number; result: SearchResult | null } | null = $state.raw(null);
  /** The tuple that a search led to. */
  foundSpan: number | null = $state(null);
  #actions = '';

  constructor(private readonly run: DebuggedRun) {}

  /** At the lines of the code that ran. A line that has been added since has none there. */
  get rules(): PauseRules {
    const { code, started } = this.run;
    return {
      breakpoints: followed(this.breakpoints, new Edits(code, started?.files ?? code)),
      kinds: { ...this.kinds },
    };
  }

  toggle(location: SourceLocation): void {
    const others = this.breakpoints.filter((one) => !isAt(one, location));
    if (others.length < this.breakpoints.length) this.breakpoints = others;
    else this.setCondition(location, '');
  }

  setCondition({ file, line }: SourceLocation, condition: string): void {
    this.breakpoints = [
      ...this.breakpoints.filter((one) => !isAt(one, { file, line })),
      { file, line, condition },
    ].sort((one, other) => one.file.localeCompare(other.file) || one.line - other.line);
  }

  /** Takes the user to the field for its condition, and makes the breakpoint if there is none. */
  askForCondition(location: SourceLocation): void {
    if (!this.breakpoints.some((one) => isAt(one, location))) this.toggle(location);
    this.conditionWanted = location;
    this.show('breakpoints');
  }

  show(view: DebugState['view']): void {
    this.view = view;
    this.wasShown = true;
    this.run.selection.tab = 'debugger';
  }

  /** Two breakpoints whose lines have been joined become one. */
  followEdit(before: Files, after: Files): void {
    if (this.breakpoints.length === 0 || before === after) return;
    const moved = followed(this.breakpoints, new Edits(before, after));
    this.breakpoints = moved.filter((one, index) => moved.findIndex((other) => isAt(one, other)) === index);
  }

  /** Marks a line of the paused call in the editor, and scrolls to it. */
  showLine(line: SourceLocation | null): void {
    this.line = line;
    const now = untrack(() => this.run.edits.follow(line));
    if (now) this.run.selection.reveal(now);
  }

  step(direction: 1 | -1, by: 'event' | 'call' = 'event'): void {
    void this.run.command((remote) => remote.step(direction, by));
  }

  async goTo(cause: Cause, untilMs = 0): Promise<void> {
    const { run } = this;
    if (run.started?.mode === 'live') return void (this.unreachable = cause);
    if (!run.active && !run.seekable)
      return void (run.refusal.text = msg('That run can no longer be replayed. Press Run to make another.'));
    const lastMs = Math.max(untilMs, LEAST_LOOKED_AT_MS, run.frame?.furthestMs ?? 0);
    await run.command((remote) => remote.goTo($state.snapshot(cause) as Cause, lastMs));
    if (cause.kind !== 'moment' && run.active) this.show('call');
  }

  async find(text: string, skip = 0): Promise<void> {
    const asked = (this.search = { text, skip, result: null });
    this.#leaveFoundTree();
    this.run.selection.tab = 'tuples';
    if (this.run.started?.mode !== 'simulated') return;
    const result = await this.run.command((remote) => remote.search(text, skip));
    if (this.search === asked) this.search = result ? { ...asked, result } : null;
  }

  endSearch(): void {
    this.search = null;
    this.#leaveFoundTree();
  }

  hear(frame: Frame): void {
    const actions = JSON.stringify(frame.actions);
    // Other actions make another run.
    if (actions !== this.#actions && this.search?.result) this.endSearch();
    this.#actions = actions;
    const pause = frame.debug?.pause ?? null;
    if (JSON.stringify(pause) === JSON.stringify(this.pause)) return;
    this.pause = pause;
    this.showLine(pause?.location ?? null);
    if (pause) this.view = 'call';
    if (pause && pause.reason !== 'step') this.show('call');
  }

  forgetRun(): void {
    this.pause = this.line = this.unreachable = null;
    this.endSearch();
    this.hasDebugger = false;
  }

  /** When another program is opened. */
  reset(): void {
    this.breakpoints = [];
    this.wasShown = false;
    this.view = 'breakpoints';
    this.kinds = { ...USUAL_KINDS };
  }

  #leaveFoundTree(): void {
    const { selection } = this.run;
    if ((selection.tree ?? 0) >= FIRST_FOUND_TREE) selection.tree = null;
    this.foundSpan = null;
  }
}
