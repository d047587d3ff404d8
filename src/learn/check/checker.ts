/** Checks answers to one lesson. The runner runs each of its trials, and the judge, in another thread, says how they went. */
import * as v from 'valibot';
import { MessageError } from '../../kernel/language';
import { msg } from '../../kernel/message';
import { ENTRY_FILE, problemOf, ProgramError } from '../../kernel/source';
import type { JobResult, Recording } from '../../runtime/runner/job';
import { Stopped } from '../../runtime/runner/runner';
import type { Program, Runner } from '../../runtime/runner/runner';
import { inOrder } from '../../world/scenario';
import { chosenActions, filesToRun } from '../answer';
import type { Answer, Exercise } from '../lesson';
import type { Hearing, Judge } from './judge';
import type { RunRecord } from './record';
import { FiguresSchema, PlanSchema, RulingSchema, START_SECONDS } from './verdict';
import type { Missed, Plan, Ruling, Verdict } from './verdict';

/** A judge as it is reached from another thread. */
export type RemoteJudge = Pick<Judge, 'prepare' | 'hear' | 'figures'>;

/** Enough for the browser to have compiled the engine's busiest code. */
const WARM_UP_EVENTS = 12_000;

type PlannedRun = Plan['runs'][number];

/** The record is not checked, so whoever reads it must survive one of any shape, as the judge does. */
export function answerRecording(readOnly: string[]): Recording<RunRecord> {
  return { recorder: 'answer', options: readOnly, schema: v.unknown() } as Recording<RunRecord>;
}

export class Checker {
  private planned: Promise<Plan> | null = null;
  /** Holds the thread that has practised, which the next answer is to have. */
  private warm: Program | null = null;
  private checking = 0;
  private readonly loaded = new WeakMap<Program, Answer>();

  constructor(
    private readonly exercise: Exercise,
    private readonly runner: Runner,
    private readonly judge: RemoteJudge,
  ) {}

  /** Rejects if the lesson's goals cannot be evaluated. */
  plan(): Promise<Plan> {
    return (this.planned ??= this.makePlan().catch((error: unknown) => {
      this.planned = null;
      throw error;
    }));
  }

  /** A new thread runs the engine at a third of its speed, so this has one practise on the lesson's own code. */
  async warmUp(): Promise<void> {
    const { runs } = await this.plan();
    if (this.warm || this.checking > 0) return;
    const { starter, solution } = this.exercise;
    const answer = solution ?? { files: starter, actions: [] };
    // Each job brings its own files, since a starter need not compile.
    const program = (this.warm = this.runner.load({ [ENTRY_FILE]: '' }));
    for (const run of new Map(runs.map((one) => [one.hidden, one])).values()) {
      if (this.warm !== program) return;
      await this.start(program, answer, run, WARM_UP_EVENTS).catch(() => {});
    }
  }

  /** With `only`, it judges those goals alone, and stops at the first miss. Rejects only if it is stopped. */
  async check(answer: Answer, signal?: AbortSignal, only?: string[]): Promise<Verdict> {
    const program = this.warm ?? this.load(answer);
    this.warm = null;
    this.checking++;
    // Its thread can start while the judge's does.
    if (!this.planned) program.spread();
    signal?.addEventListener('abort', program.close);
    const settled: Verdict['goals'] = [];
    try {
      return await this.tryOut(program, answer, settled, only);
    } catch (error) {
      if (error instanceof Stopped || signal?.aborted) throw error;
      const { message, location } = problemOf(error);
      return { problem: { message, location }, broken: null, goals: [], settled, events: 0 };
    } finally {
      this.checking--;
      signal?.removeEventListener('abort', program.close);
      program.close();
    }
  }

  /** The lesson's own run of an answer, as Run gives it. Throws if the program is refused. */
  async runAsShown(answer: Answer, seconds = this.exercise.seconds): Promise<Hearing> {
    const program = this.load(answer);
    const run = { hidden: null, seed: 1, seconds, actions: null, params: {}, goals: [] };
    const { eventBudget } = await this.plan();
    const result = await this.start(program, answer, run, eventBudget).finally(program.close);
    return this.hearingOf(result, answer, run);
  }

  /** The rule that an answer has broken by the time that its tasks are made, if any. */
  async brokenAtStart(answer: Answer): Promise<string | undefined> {
    const hearing = await this.runAsShown(answer, START_SECONDS);
    return v.parse(RulingSchema, await this.judge.hear(hearing, [])).broken?.rule;
  }

  async figures(name: string, answer: Answer): Promise<[string, number | string][]> {
    return v.parse(FiguresSchema, await this.judge.figures(await this.runAsShown(answer), name));
  }

  private async makePlan(): Promise<Plan> {
    const { goals, hidden } = this.exercise;
    const plan = v.parse(PlanSchema, await this.judge.prepare(this.exercise));
    const judged = new Set(plan.runs.flatMap((run) => run.goals));
    const id = goals.find((goal) => !judged.delete(goal.id))?.id ?? [...judged][0];
    if (id !== undefined)
      throw new MessageError(
        msg('The goal {id} needs both a sentence in lesson.md and a trial in goals.ts.', { id }),
      );
    const name = plan.runs.find((run) => run.hidden !== null && !Object.hasOwn(hidden, run.hidden))?.hidden;
    if (name)
      throw new MessageError(msg('A trial asks for hidden/{name}, and there is no such folder.', { name }));
    return plan;
  }

  private async tryOut(
    program: Program,
    answer: Answer,
    settled: Verdict['goals'],
    only?: string[],
  ): Promise<Verdict> {
    const plan = await this.plan();
    const runs = plan.runs.filter(({ goals }) => goals.some((id) => only?.includes(id) ?? true));
    const results = runs.map((run) => this.start(program, answer, run, plan.eventBudget));
    // Those that are not needed in the end are stopped.
    for (const result of results) result.catch(() => {});
    const goals: Verdict['goals'] = this.exercise.goals.map(({ id }) => ({ id, missed: null }));
    const verdict = { problem: null, broken: null, goals, settled, events: 0 };
    for (const [index, run] of runs.entries()) {
      const open = goals.filter(({ id, missed }) => !missed && (only?.includes(id) ?? true));
      if (open.length < (only?.length ?? 1)) break;
      const result = await results[index];
      const asked = run.goals.filter((goal) => open.some(({ id }) => id === goal));
      const ruling = v.parse(RulingSchema, await this.judge.hear(this.hearingOf(result, answer, run), asked));
      verdict.events += 'events' in result ? result.events : 0;
      const { broken, misses } = ruling;
      if (broken)
        return {
          ...verdict,
          goals: [],
          broken: { ...this.missed(broken, ruling, answer, run), rule: broken.rule },
        };
      for (const goal of open) {
        const miss = misses.find((one) => one.goal === goal.id);
        if (miss) goal.missed = { ...this.missed(miss, ruling, answer, run), unreadable: miss.unreadable };
      }
      settled.push(
        ...goals.filter(({ id }) => runs.findLastIndex((one) => one.goals.includes(id)) === index),
      );
    }
    return verdict;
  }

  private load(answer: Answer): Program {
    const program = this.runner.load(filesToRun(this.exercise, answer.files));
    this.loaded.set(program, answer);
    return program;
  }

  private start(
    program: Program,
    answer: Answer,
    run: PlannedRun,
    mostEvents: number,
  ): Promise<JobResult<RunRecord>> {
    const { exercise } = this;
    const { hidden, seed, seconds, params } = run;
    const isLoaded = hidden === null && this.loaded.get(program) === answer;
    const variant = isLoaded ? undefined : filesToRun(exercise, answer.files, hidden);
    const actions = this.actionsOf(answer, run);
    return program.run(
      { variant, seed, seconds, params, actions, mostEvents },
      answerRecording(exercise.readOnly),
    );
  }

  private actionsOf(answer: Answer, { actions }: PlannedRun): Answer['actions'] {
    return inOrder(actions ?? this.exercise.actions, chosenActions(this.exercise, answer.actions));
  }

  private hearingOf(result: JobResult<RunRecord>, answer: Answer, { seed, hidden }: PlannedRun): Hearing {
    if ('problem' in result) throw new ProgramError(result.problem.message, result.problem.location);
    const chosen = chosenActions(this.exercise, answer.actions);
    return { record: result.record, seed, hidden, chosen, givenUp: result.ending === 'events' };
  }

  private missed(
    { sentence, show, atMs }: Omit<NonNullable<Ruling['broken']>, 'rule'>,
    { problem }: Ruling,
    answer: Answer,
    run: PlannedRun,
  ): Missed {
    const { hidden, seed, params } = run;
    return {
      sentence,
      problem,
      run: { hidden, seed, params, actions: this.actionsOf(answer, run), atMs, show },
    };
  }
}
