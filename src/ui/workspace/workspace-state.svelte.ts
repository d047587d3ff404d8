/** The open draft. Every change to it is on its way to storage, and safe from a closed tab, when its method returns. */
import { dequal } from 'dequal';
import { msg, type Text } from '../../kernel/message';
import { ENTRY_FILE, type Files } from '../../kernel/source';
import type { ProgramGraph } from '../../runtime/protocol';
import { isLessonDraft, lessonDraftId, newDraft, timeAfter, type Draft } from '../../workspace/draft';
import type { Amendment, DraftStore, Revision } from '../../workspace/draft-store';
import {
  freeFileName,
  whyNotAdded,
  whyNotRemoved,
  whyNotRenamed,
  withFileRenamed,
  withoutFile,
} from '../../workspace/files';
import type { LessonProgress } from '../../workspace/lesson-progress';
import {
  programOf,
  type LabReport,
  type Program,
  type ProgramSource,
  type RunSetup,
} from '../../workspace/program';
import { SavedWork, type Places } from '../../workspace/saved-work';
import { TabMemory } from '../../workspace/tab-memory';
import { t } from '../common/language.svelte';
import { AddressLink } from './address-link.svelte';
import { askToKeepWork } from './browser-places';
import { Notices, type Notice } from './notices.svelte';

export class WorkspaceState {
  readonly notices = new Notices();
  readonly link = new AddressLink();
  /** Rises whenever another program takes the open one's place: time to stop the run and reset the editor. */
  opened = $state(0);
  /** The file that the editor is to show first, for that value of `opened`. */
  #first = { opened: -1, file: ENTRY_FILE };

  readonly #work: SavedWork;
  readonly #drafts: DraftStore;
  readonly #tab: TabMemory;
  readonly #starter: ProgramSource;
  #draft: Draft;
  /** The one that the playground last had open. */
  #playground: Draft;
  /** Rises with each write by any tab, to tell Svelte that what was read from storage is stale. */
  #writes = $state(0);
  /** Rises with each request to open something, so that a slow one gives way to a later one. */
  #requests = 0;
  /** An offer to undo a change to the open draft. It goes when another is opened. */
  #undoOffer: Notice | null = null;

  /** Opens the link in the address, else what this tab had open, else the newest draft, else `starter`. */
  static async open(starter: ProgramSource, places: Places): Promise<WorkspaceState> {
    const work = await SavedWork.open(places);
    const tab = new TabMemory(places.tab, work.drafts);
    const open = await tab.recall('open');
    const left = open?.lesson === null ? open : await tab.recall('playground');
    const playground = left ?? (await newestOr(starter, work.drafts));
    const workspace = new WorkspaceState(work, tab, starter, open ?? playground, playground);
    await workspace.link.follow((program) => workspace.receive(program, true));
    return workspace;
  }

  private constructor(
    work: SavedWork,
    tab: TabMemory,
    starter: ProgramSource,
    open: Draft,
    playground: Draft,
  ) {
    [this.#work, this.#drafts, this.#tab, this.#starter] = [work, work.drafts, tab, starter];
    this.#playground = playground;
    this.#draft = $state.raw(open);
    this.#hold(open);
    work.store.onChange = () => void this.#writes++;
    work.store.onRead = () => this.#noticeOtherTabs();
    // Room may have been made meanwhile, and a tab in the background may have missed a message.
    addEventListener('focus', () => void work.store.refresh());
    addEventListener('beforeunload', (event) => this.#drafts.holdsUnsavedEdits && event.preventDefault());
  }

  get id(): string {
    return this.#draft.id;
  }

  get name(): string {
    return (this.saved.drafts.get(this.id) ?? this.#draft).name;
  }

  get files(): Files {
    return this.#draft.files;
  }

  get firstFile(): string {
    return this.#first.opened === this.opened ? this.#first.file : ENTRY_FILE;
  }

  /** The mode, seed, timed actions and moment to run with. */
  get setup(): RunSetup {
    return this.#draft.setup;
  }

  /** Code that came from someone else and has not been run. It must not be evaluated: draw `graph`. */
  get foreign(): boolean {
    return this.#draft.foreign;
  }

  /** Its graph when it was last evaluated, here or by its sender. */
  get graph(): ProgramGraph | null {
    return this.#draft.graph;
  }

  /** The lesson that the open draft answers: as that lesson's own draft, or as a link shared from it. */
  get lesson(): string | null {
    return this.#draft.lesson;
  }

  get labReport(): LabReport | undefined {
    return this.#draft.labReport;
  }

  /** The saved work, read so that Svelte reads it again after each write. */
  get saved(): SavedWork {
    void this.#writes;
    return this.#work;
  }

  /** Opens an example, say, as a new draft. It joins the saved ones at its first edit. */
  open(source: ProgramSource): void {
    this.notices.dismissErrors();
    this.#switchTo(newDraft(programOf(source), false));
  }

  nameIfUnsaved(name: string): void {
    const isUnsaved = this.lesson === null && this.#drafts.versionsOf(this.id).length === 0;
    if (isUnsaved && name !== this.#draft.name) this.#hold({ ...this.#draft, name });
  }

  /** Opens a program from a link or a file as a draft of its own. Plain source keeps the mode now chosen. */
  receive(program: Program, foreign: boolean): void {
    const setup = foreign ? program.setup : { ...program.setup, mode: this.setup.mode };
    this.#switchTo(this.#drafts.receive({ ...program, setup }, foreign));
    if (!foreign) askToKeepWork();
  }

  /** Opens a draft as it is saved. If it has been deleted, it opens the newest. */
  async openDraft(id: string): Promise<void> {
    const stored = this.#drafts.get(id);
    const upToDate = id === this.id && stored && !this.#drafts.isBehind(this.#draft);
    const request = ++this.#requests;
    if (upToDate) return this.#hold({ ...this.#draft, setup: stored.setup, settingsMs: stored.settingsMs });
    const draft = await (stored ? this.#drafts.open(id) : newestOr(this.#starter, this.#drafts));
    if (request !== this.#requests) return;
    if (draft) this.#switchTo(draft);
    else
      this.notices.post({
        tone: 'error',
        text: msg("The draft could not be read from this browser's storage."),
      });
  }

  /** Goes back to the draft that the playground had, as on leaving a lesson. */
  openPlayground(): void {
    const draft = this.#playground;
    this.#switchTo(draft);
    if (draft.edited || this.#drafts.versionsOf(draft.id).length > 0) void this.openDraft(draft.id);
  }

  /** Opens the lesson's one draft, which starts as `starter`. */
  openLesson(lesson: string, starter: ProgramSource): void {
    const id = lessonDraftId(lesson);
    const fresh = { ...newDraft({ ...programOf(starter), lesson }, false), id };
    // The mode and seed that were chosen before a reload.
    if (id === this.id) fresh.setup = { ...this.setup, actions: fresh.setup.actions };
    this.#switchTo(this.#drafts.atHand(id) ?? fresh);
  }

  /** Puts the starter's files and setup back in the open draft. */
  reset(starter: ProgramSource): void {
    const program = programOf(starter);
    const { files, setup } = program;
    const text = msg('Went back to the starter.');
    if (this.#drafts.contentOf(program) !== this.#drafts.contentOf(this.#draft))
      return this.replaceContent({ files, setup }, text);
    this.changeSetup({ ...setup, moment: undefined });
    this.opened++;
    this.notices.post({ tone: 'done', text });
  }

  /** For a change that the editor's own undo cannot take back. What was there is kept as an earlier version. */
  replaceContent(revision: Revision, text: Text, shownFile = ENTRY_FILE): void {
    const { files, setup, graph, foreign } = this.#draft;
    this.#revise(revision, true);
    this.#first = { opened: ++this.opened, file: shownFile };
    const replaced = this.#drafts.contentOf(this.#draft);
    this.#offerUndo(text, () => {
      const back = { files, setup, graph, foreign: foreign || this.foreign };
      if (this.#drafts.contentOf(this.#draft) !== replaced)
        return this.replaceContent(
          back,
          msg('Undone. What you wrote since then is kept under Earlier versions.'),
        );
      this.#revise(back, true);
      this.opened++;
    });
  }

  recordProgress(lesson: string, reached: Partial<LessonProgress>): void {
    this.#work.progress.record(lesson, reached);
    askToKeepWork();
  }

  edit(file: string, text: string): void {
    if (this.files[file] !== text) this.#reviseFiles({ ...this.files, [file]: text });
  }

  /** Returns why not, if it is refused. So do `renameFile` and `deleteFile`. */
  addFile(name: string): Text | null {
    const refusal = whyNotAdded(name, this.files);
    if (!refusal) this.edit(name, '');
    return refusal;
  }

  renameFile(from: string, to: string): Text | null {
    if (from === to) return null;
    const refusal = whyNotRenamed(from, to, this.files);
    if (!refusal) this.#reviseFiles(withFileRenamed(this.files, from, to));
    return refusal;
  }

  deleteFile(name: string): Text | null {
    const refusal = whyNotRemoved(name);
    if (refusal) return refusal;
    const { files, foreign } = this.#draft;
    this.#reviseFiles(withoutFile(files, name));
    this.#offerUndo(msg('Deleted {name}.', { name }), () => this.#putFileBack(name, files[name], foreign));
    return null;
  }

  /** Remembers a choice of mode, seed or timed actions, or forgets the moment that came with the program. */
  changeSetup(change: Partial<RunSetup>): void {
    const setup = { ...this.setup, ...change };
    const [before, after] = [this.setup, setup].map(({ actions, moment, ...settings }) => settings);
    const settingsMs = dequal(before, after) ? this.#draft.settingsMs : timeAfter(this.#draft.settingsMs);
    if (!dequal(setup.actions, this.setup.actions)) return this.#revise({ setup, settingsMs });
    if (dequal(before, after) && setup.moment === this.setup.moment) return;
    this.#amend({ setup, settingsMs });
    this.link.leave();
  }

  rememberGraph(graph: ProgramGraph): void {
    if (!dequal(graph, this.graph)) this.#amend({ graph });
  }

  /** Call when Run is pressed, before anything is evaluated. From then on the code is the learner's own. */
  beforeRun(): void {
    if (this.#work.store.fault) void this.#work.store.refresh();
    if (this.foreign) this.#amend({ foreign: false });
  }

  #switchTo(draft: Draft): void {
    this.#requests++;
    this.notices.dismiss(this.#undoOffer);
    if (draft.lesson !== null) this.#tab.remember('playground', this.#playground);
    this.#hold(draft);
    this.link.leave();
    this.opened++;
  }

  #hold(draft: Draft): void {
    this.#draft = draft;
    if (draft.lesson === null) this.#playground = draft;
    this.#tab.remember('open', draft);
  }

  /** A moment is a point in the run of other code, so an edit drops it. */
  #reviseFiles(files: Files, foreign = this.foreign): void {
    const { moment, ...setup } = this.setup;
    this.#revise({ files, setup, foreign });
  }

  #revise(revision: Revision, keep = false): void {
    if (!isLessonDraft(this.#draft) && this.#drafts.isBehind(this.#draft)) this.#carryOnInCopy();
    this.#hold(this.#drafts.revise(this.#draft, revision, keep));
    this.link.leave();
    askToKeepWork();
  }

  #amend(change: Amendment): void {
    if (!this.#drafts.isBehind(this.#draft)) this.#drafts.amend(this.id, change);
    this.#hold({ ...this.#draft, ...change });
  }

  #offerUndo(text: Text, undo: () => void): void {
    this.#undoOffer = this.notices.post({ tone: 'done', text, undo });
  }

  /** A file that has taken its name since then stays as it is. */
  #putFileBack(name: string, text: string, foreign: boolean): void {
    const free = this.files[name] === '' || this.files[name] === text ? name : freeFileName(name, this.files);
    const refusal = Object.hasOwn(this.files, free) ? null : whyNotAdded(free, this.files);
    if (refusal) return void this.notices.post({ tone: 'error', text: refusal });
    this.#reviseFiles({ ...this.files, [free]: text }, foreign || this.foreign);
    if (free === name) return;
    const told = msg('There is a new {name}, so the one that you deleted is back as {free}.', { name, free });
    this.notices.post({ tone: 'done', text: told });
  }

  #carryOnInCopy(): void {
    const { name } = this;
    this.#hold(this.#drafts.copy(this.#draft, t('{name} (copy)', { name })));
    const text = msg(
      '“{name}” was changed in another tab. Both versions are kept: this one is now “{copy}”.',
      {
        name,
        copy: this.name,
      },
    );
    this.notices.post({ tone: 'warning', text });
  }

  /** A lesson has one draft, so each tab shows its newest version. Any other draft stays as its tab has it. */
  #noticeOtherTabs(): void {
    const overtaken = this.#drafts.wasOvertaken(this.#draft);
    if (!isLessonDraft(this.#draft)) return void (overtaken && this.#carryOnInCopy());
    const newest = this.#drafts.isBehind(this.#draft) && this.#drafts.atHand(this.id);
    if (!newest) return;
    this.#hold(newest);
    const text = msg(
      'This lesson was changed in another tab. What you wrote here is kept under Earlier versions.',
    );
    if (overtaken) this.notices.post({ tone: 'warning', text });
  }
}

async function newestOr(starter: ProgramSource, drafts: DraftStore): Promise<Draft> {
  const [newest] = await drafts.load(() => [drafts.named().find(({ lesson }) => lesson === null)]);
  return newest ?? newDraft(programOf(starter), false);
}
