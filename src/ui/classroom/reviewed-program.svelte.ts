import { msg } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import type { Files } from '../../kernel/source';
import { chosenActions, filesToRun } from '../../learn/answer';
import type { CheckedRun } from '../../learn/check/verdict';
import type { Answer, Lesson } from '../../learn/lesson';
import type { RunSetup } from '../../workspace/program';
import type { TimedAction } from '../../world/action';
import { inOrder } from '../../world/scenario';
import type { OpenProgram } from '../workbench/workbench-state.svelte';

const READ_ONLY = msg('A student’s answer cannot be changed here.');

/** A student's answer on the workbench. It is held here alone, so that nothing of it reaches the saved work. */
export class ReviewedProgram implements OpenProgram {
  readonly opened = 0;
  readonly graph = null;
  readonly isBorrowed = true;
  files: Files;
  setup: RunSetup;

  /** With `foreign`, it is not evaluated until Run, as suits an answer that hangs. */
  constructor(
    private readonly lesson: Lesson,
    private readonly answer: Answer,
    readonly foreign: boolean,
  ) {
    const actions = inOrder(lesson.actions, chosenActions(lesson, answer.actions));
    this.files = $state.raw(filesToRun(lesson, answer.files));
    this.setup = $state.raw({ mode: 'simulated', seed: 1, params: {}, actions });
  }

  get readOnlyFiles(): string[] {
    return Object.keys(this.files);
  }

  get givenActions(): TimedAction[] {
    return this.setup.actions;
  }

  take({ hidden, seed, params, actions }: CheckedRun): void {
    this.files = filesToRun(this.lesson, this.answer.files, hidden);
    this.setup = { mode: 'simulated', seed, params, actions };
  }

  changeSetup(change: Partial<RunSetup>): void {
    this.setup = { ...this.setup, ...change };
  }

  addFile = (): Text => READ_ONLY;
  renameFile = (): Text => READ_ONLY;
  deleteFile = (): Text => READ_ONLY;
  edit(): void {}
  rememberGraph(): void {}
  beforeRun(): void {}
}
