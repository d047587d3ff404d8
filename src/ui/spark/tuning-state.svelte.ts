/** What the user has done in the Tuning tab. It outlasts the tab, which they leave to watch a run, but not the program. */
import { adviceOf } from '../../insight/spark/diagnoses';
import type { Remedy } from '../../insight/spark/plan';
import type { RecipeInput } from '../../insight/spark/recipe';
import type { SettingLines } from '../../insight/spark/tuning';
import type { Files } from '../../kernel/source';
import { changeName } from '../../world/change';
import type { Params } from '../../world/param-values';
import type { OpenProgram } from '../workbench/workbench-state.svelte';
import { applyRemedies, settingsOf } from './apply-remedies';
import type { Applied } from './apply-remedies';

export class TuningState {
  /** The figures typed over the job's own. */
  typed: Partial<RecipeInput> = $state.raw({});
  recipeIsOpen = $state(false);
  #last: (Applied & { before: Files; dropped: Params }) | null = $state.raw(null);

  constructor(
    readonly program: OpenProgram,
    readonly opened: number,
  ) {}

  /** The last change, while the files that it touched are as it left them. Only then can Undo lose nothing. */
  get applied(): Applied | null {
    const untouched = Object.entries(this.#last?.files ?? {}).every(
      ([file, text]) => this.program.files[file] === text,
    );
    return untouched ? this.#last : null;
  }

  preview(lines: SettingLines, remedies: Remedy[]): Applied {
    const { files, readOnlyFiles = [] } = this.program;
    const editable = Object.entries(files).filter(([file]) => !readOnlyFiles.includes(file));
    return applyRemedies(Object.fromEntries(editable), lines, remedies);
  }

  /** The values that a sweep or a trial has set beside the code, and that would overrule these settings. */
  overruling({ done }: Applied): Params {
    const keys = done.flatMap((remedy) => Object.keys(settingsOf(remedy) ?? {}));
    const written = [
      ...adviceOf(done).map(changeName),
      ...keys.map((of) => changeName({ what: 'setting', of })),
    ];
    return Object.fromEntries(
      Object.entries(this.program.setup.params).filter(([name]) => written.includes(name)),
    );
  }

  apply(applied: Applied): void {
    const { program } = this;
    const dropped = this.overruling(applied);
    const params = Object.fromEntries(
      Object.entries(program.setup.params).filter(([name]) => !(name in dropped)),
    );
    this.#last = { ...applied, before: program.files, dropped };
    for (const [file, text] of Object.entries(applied.files)) program.edit(file, text);
    if (Object.keys(dropped).length > 0) program.changeSetup({ params });
  }

  undo(): void {
    const last = this.applied && this.#last;
    this.#last = null;
    if (!last) return;
    for (const file of Object.keys(last.files)) this.program.edit(file, last.before[file]);
    if (Object.keys(last.dropped).length > 0)
      this.program.changeSetup({ params: { ...last.dropped, ...this.program.setup.params } });
  }
}

let latest: TuningState | null = null;

export function tuningStateOf(program: OpenProgram): TuningState {
  const { opened } = program;
  if (latest?.program !== program || latest.opened !== opened) latest = new TuningState(program, opened);
  return latest;
}
