/** What a judge hands back. A pack's goals are a stranger's code, so the page reads it through these schemas. */
import * as v from 'valibot';
import type { Problem } from '../../kernel/source';
import { Amount, SentProblem, SentText } from '../../runtime/runner/job';
import type { TimedAction } from '../../world/action';
import { parseTimedAction } from '../../world/action-text';
import type { Params } from '../../world/param-values';
import { LONGEST_RUN_SECONDS } from '../pack/format';

const MOST_RUNS = 100;
const MOST_EVENTS = 20_000_000;

/** By then, every task has been made. */
export const START_SECONDS = 0.05;

const Name = v.pipe(v.string(), v.maxLength(300));

const PlannedRun = v.object({
  hidden: v.nullable(Name),
  seed: Amount,
  seconds: v.pipe(Amount, v.integer(), v.maxValue(LONGEST_RUN_SECONDS)),
  /** Null for the lesson's own. */
  actions: v.nullable(v.array(v.pipe(v.string(), v.transform(parseTimedAction)))),
  /** The settings that its hidden files fix. */
  params: v.record(Name, v.union([v.number(), v.boolean(), Name])),
  goals: v.array(Name),
});

export const PlanSchema = v.object({
  runs: v.pipe(v.array(PlannedRun), v.minLength(1), v.maxLength(MOST_RUNS)),
  eventBudget: v.pipe(Amount, v.maxValue(MOST_EVENTS)),
  /** The answers whose runs the text's figures are read from. */
  figuresOf: v.array(Name),
});

const Miss = v.object({ sentence: SentText, show: Name, atMs: Amount });

export const RulingSchema = v.object({
  /** The rule of all lessons that the run broke. No goal is judged then. */
  broken: v.nullable(v.object({ rule: Name, ...Miss.entries })),
  misses: v.array(v.object({ goal: Name, unreadable: v.boolean(), ...Miss.entries })),
  problem: v.nullable(SentProblem),
});

export const FiguresSchema = v.array(v.tuple([Name, v.union([v.number(), Name])]));

export type Plan = v.InferOutput<typeof PlanSchema>;
export type Ruling = v.InferOutput<typeof RulingSchema>;

/** One of the check's runs, at its telling moment. */
export interface CheckedRun {
  hidden: string | null;
  seed: number;
  params: Params;
  /** The trial's and the learner's. */
  actions: TimedAction[];
  atMs: number;
  /** A link's address for what shows the fault, as in `tab:log`. */
  show: string;
}

export interface Missed {
  sentence: v.InferOutput<typeof SentText>;
  run: CheckedRun;
  /** An exception that escaped the program in that run, which is often the real cause. */
  problem: Problem | null;
}

export interface Verdict {
  /** Why the program could not be run at all. */
  problem: Problem | null;
  /** The rule of all lessons that the answer broke. */
  broken: (Missed & { rule: string }) | null;
  /** None if there is a problem or a broken rule. */
  goals: { id: string; missed: (Missed & { unreadable: boolean }) | null }[];
  /** The goals whose runs had all been judged, even if a later run then had a problem or broke a rule. */
  settled: Verdict['goals'];
  events: number;
}

export function hasPassed({ goals }: Verdict): boolean {
  return goals.length > 0 && goals.every(({ missed }) => missed === null);
}
