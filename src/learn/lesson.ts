/** A lesson as plain data. Its texts are Markdown. `docs/lessons.md` describes the folder that it is read from. */
import type { Catalog } from '../kernel/language';
import type { Files } from '../kernel/source';
import type { Mode } from '../runtime/protocol';
import type { Action, TimedAction } from '../world/action';
import type { ColumnId, ControlId, TableId, View } from './screen-parts';

/** What the course index needs. */
export interface LessonSummary {
  /** Its folder's name without the number, so that links and progress survive renumbering. */
  id: string;
  number: number;
  title: string;
  chapter: string;
  /** The controls that earlier lessons do without. */
  introduces: ControlId[];
  /** By language. The built-in course has none here, since its translations load with their language. */
  translations?: Record<string, Catalog>;
}

export interface Answer {
  files: Files;
  /** Those that the learner chose. */
  actions: TimedAction[];
}

export interface Goal {
  id: string;
  text: string;
  points: number;
}

/** What a check needs. */
export interface Exercise {
  starter: Files;
  readOnly: string[];
  /** Given components that an answer may replace, extend or rewire, and exports, stores and topics that it may use as it likes. */
  free: string[];
  /** Exports of read-only files, and their stores, that only those files may use. */
  secret?: string[];
  /** Whether an answer may ack a tuple while work that it began for that tuple is still going on. */
  mayNotAwait: boolean;
  /** Stand-ins for read-only files, by the name of their folder. */
  hidden: Record<string, Files>;
  solution: Answer | null;
  /** How long its run is, and what is done to it. */
  seconds: number;
  actions: TimedAction[];
  /** The kinds of action that are the learner's to choose, and so part of an answer. */
  choose: Action['kind'][];
  goals: Goal[];
  /** The source of its `goals.ts`. */
  check: string;
}

export interface Section {
  /** Empty for the text that a lesson opens with. */
  title: string;
  text: string;
}

export interface Prediction {
  /** How many of the lesson's steps come before it. */
  afterSteps: number;
  question: string;
  options: string[];
  /** An index into the options. */
  answer: number;
  because: string;
  /** How far the run must go to show the answer. */
  seconds: number;
}

export interface Lesson extends LessonSummary, Exercise {
  views: View[];
  hideFindings: boolean;
  /** The tables and columns that matter here. Where a list is left out, all are shown. */
  tables?: TableId[];
  columns?: ColumnId[];
  mode: Mode;
  /** Run time per real time, on the simulated clock. */
  speed: number;
  /** What is read before the task, one at a time. */
  steps: Section[];
  prediction: Prediction | null;
  task: string;
  hints: string[];
  ending: Section | null;
  /** In the students' copy of an assignment: what the checks that it leaves out are worth. */
  hiddenPoints?: number;
  /** Set as a pack's lesson is opened, and never stored. */
  pack?: { id: string; title: string; lessons: LessonSummary[] };
}

export interface CourseEntry extends LessonSummary {
  load(): Promise<Lesson>;
}
