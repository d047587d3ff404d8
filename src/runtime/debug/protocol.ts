/** The debugger's part of what crosses between the page and a simulated run. */
import type { Tree } from '../../insight/traces/tree';
import type { Shown } from '../../kernel/inspect/shown';
import type { Text } from '../../kernel/message';
import type { Problem, SourceLocation } from '../../kernel/source';
import type { CallbackName } from '../../kernel/thread-status';

/** A point in a simulated run. Events can share a time, so only `events` pins one down after stepping. */
export interface Moment {
  timeMs: number;
  events?: number;
}

export interface Breakpoint extends SourceLocation {
  /** An expression, or empty. */
  condition: string;
}

export type Mishap = 'exception' | 'failure' | 'timeout';

/** Where a playing run pauses by itself. */
export interface PauseRules {
  breakpoints: Breakpoint[];
  /** Each `debugger` and failed `console.assert`, but only the first mishap of each kind. */
  kinds: Record<'debugger' | 'assert' | Mishap, boolean>;
}

/** Something in a run to go to. Where several things fit, it is the first at or after `fromMs`. */
export type Cause = { fromMs?: number } & (
  | { kind: 'moment'; moment: Moment }
  | { kind: Mishap; component?: string | null; location?: SourceLocation | null }
  | { kind: 'log'; text: string; component?: string | null; task?: number | null }
  | { kind: 'write'; store: string; key: string | number }
  /** Whatever a task does or, with `begins`, a call that it begins. With `emitted`, it is shown at the line that emits those values. */
  | { kind: 'call'; task: number; begins: boolean; emitted?: string }
);

/** One call from the engine into the program, with all that follows its awaits. */
export interface CallId {
  component: string | null;
  task: number | null;
  callback: CallbackName;
  beganMs: number;
  /** Tells apart the calls that Spark's driver begins at one time. */
  order?: number;
  /** Whether it began in an earlier event. */
  isResumed: boolean;
}

/** Why a run stands where it does, which is just after the event in question. */
export interface Pause {
  reason: 'breakpoint' | 'debugger' | 'assert' | 'log' | 'write' | 'step' | Mishap;
  sentence: Text;
  moment: Required<Moment>;
  location: SourceLocation | null;
  /** Which of the run's incidents it is for, counting from 1. */
  incident: number | null;
  /** Null if none of the program's code ran, as in an acker. */
  call: CallId | null;
  /** The values of the emit that it is for. */
  emitted?: string;
}

export interface DebugFrame {
  pause: Pause | null;
  /** When the first mishap of each kind came, if it has by now. */
  firstsMs: Partial<Record<Mishap, number>>;
  /** What is wrong with a breakpoint, at its line. */
  troubles: Problem[];
  /** How far the replay for a call or a search has got, from 0 to 1, while one is under way. */
  progress: number | null;
}

/** One tuple on the way to a call. */
export interface Ancestor {
  values: string;
  /** Those of its values that are short texts or numbers, to search for. */
  words: string[];
  isTick: boolean;
  fromTask: number;
  toTask: number;
  sentMs: number;
  /** Set if a spout emitted it. */
  spout: { messageId: string | null } | null;
  /** How many other tuples led to it besides the next in the list, and whether some between the two are left out. */
  otherParents: number;
  followsGap: boolean;
}

export type Deed =
  | { kind: 'emit'; values: string; stream: string; toTasks: number[]; isAnchored: boolean }
  | { kind: 'ack' | 'fail'; values: string; isInput: boolean }
  | { kind: 'write'; store: string; key: string; value: string; adds: boolean }
  | { kind: 'log'; text: Text }
  | { kind: 'exception'; message: Text };

/** The variables as a line was reached. */
export interface Visit {
  location: SourceLocation;
  variables: Shown;
  /** Those whose declarations had not yet run. */
  unset: string[];
  /** Whether a breakpoint there would have stopped the run. */
  isHit: boolean;
}

/** One entry of a task's state that a call changed. A side is null where the entry was not there. */
export interface StateChange {
  path: string[];
  before: string | null;
  after: string | null;
}

/** The first so many of something, and how many there were. */
export interface Excerpt<Item> {
  items: Item[];
  count: number;
}

/** All that one call did. */
export interface CallRecord {
  /** The tuple that it took, and then what led to that, back to a spout or a tick. */
  ancestry: Ancestor[];
  input: { stream: string; fields: Shown } | null;
  /** The message whose tree has ended, for a spout's `ack` or `fail`. */
  messageId: string | null;
  visits: Excerpt<Visit>;
  hits: number;
  /** The place in `visits` of the one that the run paused for. */
  visitOfPause: number;
  deeds: Excerpt<Deed>;
  /** Null for code that is no task's own. `isWhole` is false if the state was too large to compare all of it. */
  state: { before: Shown; after: Shown; changes: Excerpt<StateChange>; isWhole: boolean } | null;
  /** Null if it had not ended a minute later, or its worker ended first. */
  endedMs: number | null;
}

/** A tuple, or a write to a store, that carried a value. */
export interface Match {
  timeMs: number;
  task: number | null;
  what:
    | { kind: 'tuple'; values: string; toTask: number }
    | { kind: 'write'; store: string; key: string | number; value: string };
  /** The tuple, or the one that was being executed at the write, and its tree. Both are null if there was none. */
  span: number | null;
  tree: number | null;
}

export interface SearchResult {
  matches: Excerpt<Match>;
  trees: Tree[];
  untilMs: number;
}

/** A search's trees have ids from here up, which no traced tree has. */
export const FIRST_FOUND_TREE = 2 ** 31;
export const MATCHES_PER_PAGE = 200;

/** On the Live clock these do nothing. */
export interface DebugSession {
  setPauseRules(rules: PauseRules): void;
  /** Pauses, and goes to the next or the last event that can be told in a sentence; or else call of the paused task. */
  step(direction?: 1 | -1, by?: 'event' | 'call'): Promise<void>;
  /** Looks as far as `untilMs`. If it finds nothing, the run stays where it was, and says so. */
  goTo(cause: Cause, untilMs: number): Promise<void>;
  /** The call that the run is paused at. Both of these give null if they are asked again before they have answered. */
  recordCall(): Promise<CallRecord | null>;
  /** Through the run as far as it has been, leaving out the first `skip` matches. */
  search(text: string, skip: number): Promise<SearchResult | null>;
}
