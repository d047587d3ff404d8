import type { Text } from '../../kernel/message';
import type { Files } from '../../kernel/source';
import { chosenActions, filesToRun } from '../../learn/answer';
import type { CheckedRun } from '../../learn/check/verdict';
import type { Answer, Lesson } from '../../learn/lesson';
import type { ProgramGraph } from '../../runtime/protocol';
import { sameFiles } from '../../workspace/files';
import type { ProgramSource, RunSetup } from '../../workspace/program';
import type { TimedAction } from '../../world/action';
import { actionsBesides, inOrder } from '../../world/scenario';
import { t } from '../common/language.svelte';
import type { OpenProgram } from '../workbench/workbench-state.svelte';
import type { WorkspaceState } from '../workspace/workspace-state.svelte';

export function starterOf({ number, title, starter, mode, actions, pack }: Lesson): ProgramSource {
  const name = pack ? title : t('Lesson {number}: {title}', { number, title });
  return { name, files: starter, setup: { mode, actions } };
}

/** The open draft as a lesson runs it: with the lesson's own scaffolding and actions, or those of a check's run. */
export class LessonProgram implements OpenProgram {
  /** The run of the check's that is on show in place of the lesson's. */
  replayed: CheckedRun | null = $state.raw(null);
  /** The starter stands in for the draft while a prediction is tested, since the question is about that code. */
  showsStarter = $state(false);

  // Apart, so that `files` stays the same object while the rest of the draft changes.
  readonly #draftFiles: Files = $derived.by(() => this.workspace.files);
  readonly #hidden: string | null = $derived(this.replayed?.hidden ?? null);

  readonly files: Files = $derived.by(() =>
    this.showsStarter ? this.lesson.starter : filesToRun(this.lesson, this.#draftFiles, this.#hidden),
  );

  readonly setup: RunSetup = $derived.by(() => {
    const { replayed, lesson, workspace } = this;
    if (this.showsStarter)
      return { ...workspace.setup, ...starterOf(lesson).setup, seed: 1, params: {}, moment: undefined };
    if (replayed)
      return { mode: 'simulated', seed: replayed.seed, params: replayed.params, actions: replayed.actions };
    return {
      ...workspace.setup,
      actions: inOrder(lesson.actions, actionsBesides(lesson.actions, workspace.setup.actions)),
    };
  });

  readonly answer: Answer = $derived.by(() => ({
    files: filesToRun(this.lesson, this.#draftFiles),
    actions: chosenActions(this.lesson, this.workspace.setup.actions),
  }));

  constructor(
    private readonly lesson: Lesson,
    private readonly workspace: WorkspaceState,
  ) {}

  get opened(): number {
    return this.workspace.opened;
  }

  get foreign(): boolean {
    return this.workspace.foreign;
  }

  get graph(): ProgramGraph | null {
    return this.workspace.graph;
  }

  get readOnlyFiles(): string[] {
    return this.showsStarter ? Object.keys(this.lesson.starter) : this.lesson.readOnly;
  }

  /** Whether Run would give the very run that the lesson's text describes. */
  get isUntouched(): boolean {
    const { seed, params, actions: all } = this.workspace.setup;
    const hasOwnSetup = actionsBesides(this.lesson.actions, all).length + Object.keys(params).length > 0;
    return sameFiles(this.answer.files, this.lesson.starter) && seed === 1 && !hasOwnSetup;
  }

  get givenActions(): TimedAction[] {
    return this.replayed?.actions ?? this.lesson.actions;
  }

  get isBorrowed(): boolean {
    return this.replayed !== null || this.showsStarter;
  }

  edit(file: string, text: string): void {
    if (!this.readOnlyFiles.includes(file)) this.workspace.edit(file, text);
  }

  addFile(name: string): Text | null {
    return this.workspace.addFile(name);
  }

  renameFile(from: string, to: string): Text | null {
    return this.workspace.renameFile(from, to);
  }

  deleteFile(name: string): Text | null {
    return this.workspace.deleteFile(name);
  }

  rememberGraph(graph: ProgramGraph): void {
    if (!this.replayed && !this.showsStarter) this.workspace.rememberGraph(graph);
  }

  /** Any change of setup is one to the lesson's own run, and so leads back to it. */
  changeSetup(change: Partial<RunSetup>): void {
    this.replayed = null;
    this.showsStarter = false;
    this.workspace.changeSetup(change);
  }

  choose(actions: TimedAction[]): void {
    this.changeSetup({ actions: inOrder(this.lesson.actions, actions), moment: undefined });
  }

  beforeRun(): void {
    this.workspace.beforeRun();
  }
}
