/** From an assignment to its two lessons: the one that is marked by, and the students' copy. Both need the solution's results. */
import { dequal } from 'dequal';
import { MessageError } from '../../kernel/language';
import { LIMITS } from '../../kernel/limits';
import { msg } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { problemOf } from '../../kernel/source';
import type { Files } from '../../kernel/source';
import { sumOf } from '../../kernel/totals';
import { answerRecording } from '../../learn/check/checker';
import type { Trial } from '../../learn/check/definition';
import { Run } from '../../learn/check/run';
import type { Lesson } from '../../learn/lesson';
import { LONGEST_RUN_SECONDS, readPack, storePack } from '../../learn/pack/format';
import type { Pack } from '../../learn/pack/format';
import { ASSIGNMENT_VIEWS } from '../../learn/screen-parts';
import type { Runner } from '../../runtime/runner/runner';
import { isSystemId } from '../../storm/graph';
import { refuseIfTooLarge } from '../../workspace/files';
import type { TimedAction } from '../../world/action';
import { formatTimedAction, parseTimedAction } from '../../world/action-text';
import { inOrder } from '../../world/scenario';
import { withPlace } from '../marking/mark';
import { ASSIGNMENT_LESSON, lockedIn, solutionOf, standInsOf, starterOf } from './assignment';
import type { Assignment, Check } from './assignment';
import { goalsSource, KINDS, sentenceOf } from './checks';
import type { SubjectKind } from './checks';

const SEEDS = { shown: 1, hidden: 2, again: 3 };
const MOST_SOLUTION_EVENTS = 1_000_000;
/** An answer may take this many times the solution's events, and never fewer than a lesson of the course allows. */
const EVENT_ALLOWANCE = 4;
const LEAST_EVENT_BUDGET = 150_000;

type TrialName = keyof typeof SEEDS;

export interface Copies {
  /** With every check, and the solution. */
  marking: Lesson;
  students: Pack;
}

interface Solved {
  run: Run;
  stores: string[];
  events: number;
}

function refuse(text: Text): never {
  throw new MessageError(text);
}

function secondsOf({ seconds }: Assignment): number {
  if (seconds !== null && Number.isInteger(seconds) && seconds >= 1 && seconds <= LONGEST_RUN_SECONDS)
    return seconds;
  refuse(
    msg('A run lasts a whole number of seconds, from 1 to {most, number}.', { most: LONGEST_RUN_SECONDS }),
  );
}

function actionsOf(assignment: Assignment, trial: TrialName): TimedAction[] {
  const text = (trial === 'hidden' ? assignment.hiddenScenario : null) ?? assignment.scenario;
  const actions = text.split('\n').flatMap((line) => {
    try {
      return line.trim() ? [parseTimedAction(line.trim())] : [];
    } catch (error) {
      refuse(
        msg('The scenario’s line “{line}” cannot be read. {cause}', {
          line,
          cause: problemOf(error).message,
        }),
      );
    }
  });
  const late = actions.find(({ atMs }) => atMs > secondsOf(assignment) * 1000);
  if (late)
    refuse(msg('The run is over before “{action}”. Make it longer.', { action: formatTimedAction(late) }));
  return inOrder(actions, []);
}

/** Throws a message for the teacher if it does not run. */
async function runSolution(
  files: Files,
  trial: TrialName,
  seconds: number,
  actions: TimedAction[],
  runner: Runner,
): Promise<Solved> {
  const [program, seed] = [runner.load(files), SEEDS[trial]];
  const job = { seed, seconds, actions, mostEvents: MOST_SOLUTION_EVENTS };
  const result = await program.run(job, answerRecording([])).finally(program.close);
  if ('problem' in result) {
    const cause = withPlace(result.problem);
    refuse(
      trial !== 'hidden'
        ? msg('Your solution does not run. {cause}', { cause })
        : msg('Your solution does not run with the hidden files. {cause}', { cause }),
    );
  }
  if (result.ending === 'events')
    refuse(
      msg(
        'Your solution takes more than {most, number} steps, which is too many to mark a class by. Make the run shorter, or the input smaller.',
        { most: MOST_SOLUTION_EVENTS },
      ),
    );
  return { run: new Run(result.record, seed, []), stores: result.record.stores, events: result.events };
}

function solve(assignment: Assignment, trial: TrialName, runner: Runner): Promise<Solved> {
  const files = { ...solutionOf(assignment), ...(trial === 'hidden' && standInsOf(assignment)) };
  return runSolution(files, trial, secondsOf(assignment), actionsOf(assignment, trial), runner);
}

/** What a solution has for checks to be about. */
export async function subjectsOf(solution: Files, runner: Runner): Promise<Record<SubjectKind, string[]>> {
  const { run, stores } = await runSolution(solution, 'shown', 0, [], runner);
  const components =
    run.program.engine === 'storm' ? run.program.components.filter(({ id }) => !isSystemId(id)) : [];
  return {
    store: stores,
    topic: run.topics.map(({ name }) => name),
    spout: components.filter(({ kind }) => kind === 'spout').map(({ id }) => id),
    component: components.map(({ id }) => id),
  };
}

function refuseIfUnfinished(assignment: Assignment): void {
  const { title, text, files, checks } = assignment;
  if (!title.trim()) refuse(msg('Give the assignment a title.'));
  if (!text.trim()) refuse(msg('Write the task, so that students know what to do.'));
  if (!files.some(({ role }) => role === 'edited')) refuse(msg('Let students edit at least one file.'));
  if (!checks.some(({ hidden }) => !hidden)) refuse(msg('Add at least one check that is not hidden.'));
  refuseIfTooLarge(starterOf(assignment));
}

function codeOf(check: Check, number: number, { run }: Solved): string {
  const { about, limit, code } = KINDS[check.kind];
  try {
    if (check.points === null || check.points < 0) refuse(msg('Its points must be a number of 0 or more.'));
    if (limit && (check.limit === null || check.limit < 0))
      refuse(msg('Its limit must be a number of 0 or more.'));
    if (about && !check.subject) refuse(msg('Choose what it is about.'));
    return code(check, run);
  } catch (error) {
    refuse(msg('Check {number}: {cause}', { number, cause: problemOf(error).message }));
  }
}

/**
 * Results can depend on more than the input: on the order of tuples, on replays, or on a spout's own random numbers. A
 * right answer would then miss them. A run with another seed shows it, unless that also gives the topics other records.
 */
export async function cautionsOfChance(assignment: Assignment, runner: Runner): Promise<Text[]> {
  if (!assignment.checks.some(({ kind }) => KINDS[kind].wantSame)) return [];
  const { run } = await solve(assignment, 'shown', runner);
  const { run: again } = await solve(assignment, 'again', runner);
  if (!run.topics.every(({ name }) => dequal(run.records(name), again.records(name)))) return [];
  return assignment.checks.flatMap(({ kind, subject }, index) => {
    try {
      KINDS[kind].wantSame?.(again, subject, run);
      return [];
    } catch {
      return msg(
        "Check {number} may refuse right answers, because with another seed your own solution gives ''{subject}'' other results. Compare a result that depends only on the input.",
        { number: index + 1, subject },
      );
    }
  });
}

/** Throws a message for the teacher. `say` words the checks that the teacher has not. */
export async function copiesOf(
  assignment: Assignment,
  runner: Runner,
  say: (text: Text) => string,
): Promise<Copies> {
  refuseIfUnfinished(assignment);
  const { id, text, checks } = assignment;
  const title = assignment.title.trim();
  const shown = await solve(assignment, 'shown', runner);
  const hidden = checks.some((check) => check.hidden) ? await solve(assignment, 'hidden', runner) : null;
  const goals = checks.map((check, index) => ({
    id: `check-${index + 1}`,
    text: check.text.trim() || say(sentenceOf(check)),
    points: check.points ?? 0,
    trial: check.hidden ? 'hidden' : 'shown',
    code: codeOf(check, index + 1, (check.hidden && hidden) || shown),
  }));
  const trials: Record<string, Trial> = { shown: { seeds: [SEEDS.shown] } };
  const hiddenActions = hidden && actionsOf(assignment, 'hidden').map(formatTimedAction);
  const hiddenTrial = hiddenActions && {
    hidden: { seeds: [SEEDS.hidden], hidden: 'hidden', actions: hiddenActions },
  };
  const budgetFor = (events: number): number => Math.max(LEAST_EVENT_BUDGET, EVENT_ALLOWANCE * events);
  const check = goalsSource(
    { ...trials, ...hiddenTrial },
    goals,
    budgetFor(Math.max(shown.events, hidden?.events ?? 0)),
  );
  if (check.length > LIMITS.sourceBytes)
    refuse(
      msg(
        'The results that answers are compared with come to more than {megabytes, number} MB. Use less data, or compare a smaller result.',
        { megabytes: LIMITS.sourceBytes / 2 ** 20 },
      ),
    );
  const open = goals.filter(({ trial }) => trial === 'shown');
  const lesson: Lesson = {
    id: ASSIGNMENT_LESSON,
    number: 1,
    title,
    chapter: '',
    introduces: [],
    views: [...ASSIGNMENT_VIEWS],
    hideFindings: false,
    mode: 'simulated',
    speed: 1,
    seconds: secondsOf(assignment),
    actions: actionsOf(assignment, 'shown'),
    choose: [],
    starter: starterOf(assignment),
    readOnly: lockedIn(assignment),
    free: [],
    mayNotAwait: false,
    hidden: {},
    solution: null,
    check: goalsSource(trials, open, budgetFor(shown.events)),
    steps: [],
    prediction: null,
    task: text,
    goals: open,
    hints: [],
    ending: null,
    ...(hidden && { hiddenPoints: sumOf(goals, (goal) => (goal.trial === 'hidden' ? goal.points : 0)) }),
  };
  // Reading it back leaves only what the format has, and refuses now what Open would refuse later.
  const students = readPack(storePack({ id, title, lessons: [lesson] }));
  const marking: Lesson = {
    ...lesson,
    hiddenPoints: undefined,
    hidden: { hidden: standInsOf(assignment) },
    solution: { files: solutionOf(assignment), actions: [] },
    check,
    goals: goals.map(({ trial, code, ...goal }) => goal),
  };
  return { marking, students };
}
