/** Holds a lesson's goals, and judges runs from their records. No answer ever runs in its thread. */
import { transform } from 'sucrase';
import type * as v from 'valibot';
import { MessageError } from '../../kernel/language';
import { msg } from '../../kernel/message';
import { problemOf } from '../../kernel/source';
import type { Files } from '../../kernel/source';
import { jobServer } from '../../runtime/runner/job-server';
import type { TimedAction } from '../../world/action';
import { changeName } from '../../world/change';
import type { Params } from '../../world/param-values';
import { filesToRun } from '../answer';
import * as goalsModule from '../goals';
import type { Exercise } from '../lesson';
import { givenIn } from './as-given';
import type { Given } from './as-given';
import type { CheckDefinition, GoalTest } from './definition';
import type { RunRecord } from './record';
import { ANSWER_RECORDERS } from './recorder';
import { Refusal } from './refusal';
import { RULES } from './rules';
import { Run } from './run';
import { START_SECONDS } from './verdict';
import type { PlanSchema, Ruling } from './verdict';

const GOALS_MODULE = 'teacup/goals';
const DEFAULT_SEEDS = [1, 2, 3];
const DEFAULT_EVENT_BUDGET = 150_000;

/** A run of an answer, as it is put before the judge. */
export interface Hearing {
  record: RunRecord;
  seed: number;
  hidden: string | null;
  chosen: TimedAction[];
  /** Whether it was given up for taking too many events. */
  givenUp: boolean;
}

function evaluateGoals(source: string): CheckDefinition {
  const { code } = transform(source, { transforms: ['typescript', 'imports'] });
  const require = (name: string): object => {
    if (name === GOALS_MODULE) return goalsModule;
    throw new MessageError(
      msg("goals.ts can import only ''{allowed}'', not ''{name}''.", { allowed: GOALS_MODULE, name }),
    );
  };
  const exports: { default?: CheckDefinition } = {};
  new Function('require', 'exports', code)(require, exports);
  if (exports.default?.trials && exports.default.goals) return exports.default;
  throw new MessageError(msg("goals.ts must end with export default defineCheck('{' trials, goals '}')."));
}

/** The first moment of one of the lesson's own programs. */
async function startOf(files: Files, { readOnly }: Exercise): Promise<RunRecord | null> {
  const job = { variant: files, seed: 1, actions: [], seconds: START_SECONDS, mostEvents: 20_000 };
  const { result } = await jobServer(ANSWER_RECORDERS).run(job, 'answer', readOnly);
  return 'record' in result ? (result.record as RunRecord) : null;
}

/** A starter may be refused at the submit, if mending that is the task. */
async function givenBy(exercise: Exercise): Promise<Given> {
  const starter = await startOf(exercise.starter, exercise);
  const solution = exercise.solution && (await startOf(exercise.solution.files, exercise));
  const either = starter ?? solution;
  return either
    ? givenIn(exercise, starter ?? either, solution ?? either)
    : { components: [], edges: [], operations: [] };
}

/** What a hidden file sets for the cluster is the point of its trial, so it goes over whatever the answer sets. */
async function fixedBy(hidden: string | null, exercise: Exercise): Promise<Params> {
  const standIns = Object.values((hidden !== null && exercise.hidden[hidden]) || {});
  if (!standIns.some((text) => /\bcluster\b/.test(text))) return {};
  const files = exercise.solution?.files ?? exercise.starter;
  const shown = (await startOf(files, exercise))?.clusterSettings ?? {};
  const record = await startOf(filesToRun(exercise, files, hidden), exercise);
  const fixed = Object.entries(record?.clusterSettings ?? {}).filter(([key, value]) => value !== shown[key]);
  return Object.fromEntries(fixed.map(([of, value]) => [changeName({ what: 'setting', of }), value]));
}

/** A goal reads whatever the answer emitted or stored, which may be of a shape that its author never imagined. */
function missOf(test: () => void, run: Run): Omit<Ruling['misses'][number], 'goal'> | null {
  try {
    test();
    return null;
  } catch (error) {
    if (error instanceof Refusal) {
      const { show, atMs = run.timeMs } = error.evidence;
      return { sentence: error.text, show, atMs: Math.max(Math.min(atMs, run.timeMs), 0), unreadable: false };
    }
    const sentence = msg(
      'The results are not of the kind that the task describes, so the check could not read them: {error}',
      {
        error: problemOf(error).message,
      },
    );
    return { sentence, show: 'tab:log', atMs: run.timeMs, unreadable: true };
  }
}

export class Judge {
  private exercise!: Exercise;
  private definition!: CheckDefinition;
  private given!: Given;

  /** Returns the runs that each answer is to make. Throws if the goals cannot be evaluated. */
  async prepare(exercise: Exercise): Promise<v.InferInput<typeof PlanSchema>> {
    const { trials, goals, figures = {}, eventBudget } = (this.definition = evaluateGoals(exercise.check));
    this.exercise = exercise;
    this.given = await givenBy(exercise);
    const runs: v.InferInput<typeof PlanSchema>['runs'] = [];
    for (const [name, trial] of Object.entries(trials)) {
      const { seconds = exercise.seconds, hidden = null, seeds = DEFAULT_SEEDS, actions = null } = trial;
      const judged = Object.entries(goals).filter(
        ([, goal]) => typeof goal === 'function' || goal.on.includes(name),
      );
      const run = { hidden, seconds, actions, params: await fixedBy(hidden, exercise) };
      runs.push(...seeds.map((seed) => ({ ...run, seed, goals: judged.map(([id]) => id) })));
    }
    return { runs, eventBudget: eventBudget ?? DEFAULT_EVENT_BUDGET, figuresOf: Object.keys(figures) };
  }

  async hear({ record, seed, hidden, chosen, givenUp }: Hearing, goals: string[]): Promise<Ruling> {
    const { exercise, given, definition } = this;
    const run = new Run(record, seed, chosen, hidden);
    const { problem } = run;
    const givenUpAt = givenUp ? (definition.eventBudget ?? DEFAULT_EVENT_BUDGET) : null;
    for (const [rule, test] of Object.entries(RULES)) {
      const miss = missOf(() => test({ exercise, given, record, chosen, givenUpAt }), run);
      if (miss) return { broken: { rule, ...miss }, misses: [], problem };
    }
    const misses = goals.flatMap((goal) => {
      const miss = missOf(() => this.testOf(goal)(run), run);
      return miss ? [{ goal, ...miss }] : [];
    });
    return { broken: null, misses, problem };
  }

  /** The figures that the text quotes from this answer's run. */
  async figures({ record, seed, chosen }: Hearing, answer: string): Promise<[string, number | string][]> {
    const run = new Run(record, seed, chosen);
    return Object.entries(this.definition.figures?.[answer] ?? {}).map(([name, read]) => [name, read(run)]);
  }

  private testOf(id: string): GoalTest {
    const goal = this.definition.goals[id];
    return typeof goal === 'function' ? goal : goal.judge;
  }
}
