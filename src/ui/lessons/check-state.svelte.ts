import { dequal } from 'dequal';
import { prefersReducedMotion } from 'svelte/motion';
import type { Problem } from '../../kernel/source';
import { openChecker } from '../../learn/check/check-client';
import type { Missed, Verdict } from '../../learn/check/verdict';
import type { Answer, Exercise } from '../../learn/lesson';

/** The goals tick off one by one within this time, however many there are. */
const REVEAL_MS = 280;
/** Someone who has already waited this long since pressing Check is shown them at once. */
const REVEALED_BY_MS = 700;

export type GoalStatus = 'open' | 'checking' | 'met' | 'missed';

/** The latest check of an answer. Its goals are revealed one by one. */
export class CheckState {
  verdict: Verdict | null = $state.raw(null);
  busy = $state(false);
  /** The answer that the verdict is about. */
  checked: Answer | null = $state.raw(null);
  #revealed = $state(0);
  #abandon = new AbortController();

  readonly #sandboxes: ReturnType<typeof openChecker>;

  /** One lane leaves the other core of a small laptop to the judge, and costs no second start. */
  constructor(private readonly exercise: Exercise) {
    this.#sandboxes = openChecker(exercise, 1);
  }

  get metCount(): number {
    return this.exercise.goals.filter((_, index) => this.statusOf(index) === 'met').length;
  }

  get passed(): boolean {
    return this.metCount === this.exercise.goals.length;
  }

  statusOf(index: number): GoalStatus {
    const goal = index < this.#revealed ? this.verdict?.goals[index] : undefined;
    if (!goal) return this.busy ? 'checking' : 'open';
    return goal.missed ? 'missed' : 'met';
  }

  missOf(index: number): Missed | null {
    return this.statusOf(index) === 'missed' ? (this.verdict?.goals[index].missed ?? null) : null;
  }

  /** One exception often lies behind several misses, and is worth showing only under the first. */
  newProblemOf(index: number): Problem | null {
    const problems = this.verdict?.goals.map(({ missed }) => missed?.problem ?? null) ?? [];
    const problem = problems[index];
    return problems.slice(0, index).some((other) => dequal(other?.message, problem?.message))
      ? null
      : problem;
  }

  isStaleFor(answer: Answer): boolean {
    return this.verdict !== null && !dequal(answer, this.checked);
  }

  /** Resolves to whether it passed. */
  async check(answer: Answer): Promise<boolean> {
    this.clear();
    const { signal } = (this.#abandon = new AbortController());
    this.busy = true;
    this.checked = answer;
    const startMs = performance.now();
    const verdict = await this.#sandboxes.checker.check(answer, signal).catch(() => null);
    if (!verdict || signal.aborted) return false;
    this.verdict = verdict;
    const revealMs = Math.min(REVEAL_MS, startMs + REVEALED_BY_MS - performance.now());
    const judged = Math.min(verdict.goals.length, this.exercise.goals.length);
    while (++this.#revealed < judged) {
      if (revealMs > 0 && !prefersReducedMotion.current)
        await new Promise((resolve) => setTimeout(resolve, revealMs / judged));
      if (signal.aborted) return false;
    }
    this.busy = false;
    this.warmUp();
    return this.passed;
  }

  /** Readies the sandboxes, so that the first Check is quick. It evaluates the lesson's own code. */
  warmUp(): void {
    // If this fails, Check tries again and says why.
    this.#sandboxes.checker.warmUp().catch(() => {});
  }

  close(): void {
    this.clear();
    this.#sandboxes.close();
  }

  /** Also stops a check that is under way. */
  clear(): void {
    this.#abandon.abort();
    this.verdict = null;
    this.busy = false;
    this.#revealed = 0;
  }
}
