/** The classes that are being marked. Their answers stay in this browser until the teacher discards them. */
import { SvelteMap } from 'svelte/reactivity';
import { Library } from '../../classroom/library';
import type { Mark } from '../../classroom/marking/mark';
import { Marker } from '../../classroom/marking/marker';
import { fileTogether, keptElsewhere, lessonsAnswered, Pile, tableOf } from '../../classroom/marking/pile';
import type { Filed } from '../../classroom/marking/pile';
import { isRepeat, rowsOf } from '../../classroom/marking/sheet';
import type { Row } from '../../classroom/marking/sheet';
import { submissionsIn } from '../../classroom/marking/submissions';
import type { Submission } from '../../classroom/marking/submissions';
import { msg } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { problemOf } from '../../kernel/source';
import { openChecker } from '../../learn/check/check-client';
import type { Lesson } from '../../learn/lesson';
import { Database } from '../../workspace/storage/database';
import { Shelf } from '../../workspace/storage/shelf';
import type { WorkspaceState } from '../workspace/workspace-state.svelte';
import type { Dropped } from './dropped-files';
import { adopt, sourcesOf } from './sources';
import type { Source } from './sources';

/** Sandboxes share their memory, so more at once would gain little and risk more. */
const MOST_LANES = 4;
const NAME = 'teacup-marking';
const TABLE_ON_SHOW = 'marks';

interface Session {
  key: string;
  marker: Marker | null;
  begun: WeakSet<Filed>;
  close?(): void;
}

/** This file's name changes with each build, so a new release marks afresh. */
function markerOf({ key }: Session): string {
  return `${import.meta.url} ${key}`;
}

export class MarkingState {
  /** Of every table. */
  submissions: Filed[] = $state.raw([]);
  readonly marks = new SvelteMap<Filed, Mark>();
  /** How many drops are still being read. */
  reading = $state(0);
  lesson: Lesson | null = $state.raw(null);
  /** Why nothing can be marked. */
  fault: Text | null = $state.raw(null);
  /** Whether the browser has refused to store something. The tables then last only as long as this tab. */
  isUnsaved = $state(false);
  /** The one that was opened last, so that the table can come back to its row. */
  reviewed: Filed | null = null;
  readonly #pile = new Pile(new Database(NAME));
  readonly #shelf = new Shelf(() => localStorage);
  readonly #otherTabs = new BroadcastChannel(NAME);
  #chosen: { lesson: string | null; key?: string } = $state.raw({ lesson: this.#shelf.get(TABLE_ON_SHOW) });
  #session: Session | null = null;
  #queue: Promise<void> = Promise.resolve();

  /** Those that the answers are to, the most answered first. */
  readonly sources: Source[] = $derived.by(() =>
    lessonsAnswered(this.submissions).flatMap(({ id, title }) =>
      sourcesOf(new Library(this.workspace.saved), id, title),
    ),
  );

  readonly source: Source | undefined = $derived(
    this.sources.find(({ key }) => key === this.#chosen.key) ??
      this.sources.find(({ lesson }) => lesson === this.#chosen.lesson) ??
      this.sources[0],
  );

  readonly rows: Row<Filed>[] = $derived.by(() => {
    const lesson = this.source?.lesson ?? null;
    return rowsOf(tableOf(this.submissions, lesson), lesson, this.marks);
  });

  constructor(private readonly workspace: WorkspaceState) {
    this.reading++;
    void this.#inTurn(() => this.#read()).then(() => this.reading--);
    this.#otherTabs.onmessage = () => void this.#inTurn(() => this.#read());
  }

  choose(chosen: { lesson: string | null; key?: string }): void {
    this.#chosen = chosen;
    this.#shelf.set(TABLE_ON_SHOW, chosen.lesson ?? '');
  }

  /** Shows the table that they went to. Resolves once they are stored. */
  add(submissions: Submission[]): Promise<void> {
    return this.#change(() => {
      const filed = fileTogether(submissions, this.source?.lesson ?? null);
      if (filed.length > 0 && filed[0].table !== this.source?.lesson) this.choose({ lesson: filed[0].table });
      return this.#put(filed);
    });
  }

  async addFiles(dropped: Dropped[]): Promise<void> {
    this.reading++;
    const { saved, notices } = this.workspace;
    const found: Submission[] = [];
    try {
      for (const { file, path } of dropped) {
        // Never from a zip or a folder, so that no student's file can change what the class is marked by.
        if (path === file.name && (await adopt(new Library(saved), file)))
          notices.post({ tone: 'done', text: msg('Kept {name}, to mark answers by.', { name: path }) });
        else for await (const submission of submissionsIn(file, path)) found.push(submission);
      }
    } finally {
      await this.add(found);
      this.reading--;
    }
  }

  /** Marks whatever is not yet marked. Call it when `source` or `submissions` changes. */
  update(): void {
    const { source } = this;
    if (source?.key !== this.#session?.key) this.#begin(source);
    const session = this.#session;
    if (!session?.marker) return;
    for (const { submission, fits } of this.rows) {
      if (!fits || session.begun.has(submission)) continue;
      session.begun.add(submission);
      const kept = this.#pile.markOf(submission, markerOf(session));
      if (kept) this.marks.set(submission, kept);
      else void this.mark(submission);
    }
  }

  async mark(submission: Filed): Promise<void> {
    const session = this.#session;
    if (!session?.marker || !submission.handIn) return;
    this.marks.delete(submission);
    try {
      const mark = await session.marker.mark(submission.handIn);
      if (this.#session !== session) return;
      this.marks.set(submission, mark);
      await this.#inTurn(async () => {
        if (this.submissions.includes(submission))
          await this.#pile.keepMark(submission, markerOf(session), mark);
      });
    } catch (error) {
      if (this.#session === session) this.fault = problemOf(error).message;
    }
  }

  /** `text` says what was discarded. */
  async discard(discarded: Filed[], text: Text): Promise<void> {
    const lesson = this.source?.lesson ?? null;
    const kept = keptElsewhere(this.submissions, discarded, lesson);
    await this.#swap(discarded, kept);
    const undo = (): void => {
      this.choose({ lesson });
      void this.#swap(kept, discarded);
    };
    this.workspace.notices.post({ tone: 'done', text, undo });
  }

  #swap(leaving: Filed[], coming: Filed[]): Promise<void> {
    return this.#change(async () => {
      this.submissions = this.submissions.filter((one) => !leaving.includes(one));
      await this.#put(coming);
      await this.#pile.discard(leaving);
    });
  }

  #put(filed: Filed[]): Promise<void> {
    const all = [...this.submissions];
    for (const one of filed) {
      if (!all.some((other) => (one.handIn || one.table === other.table) && isRepeat(one, other)))
        all.push(one);
    }
    const added = all.slice(this.submissions.length);
    const repeats = filed.length - added.length;
    const text = msg('{repeats, plural, one {# answer was} other {# answers were}} in the table already.', {
      repeats,
    });
    if (repeats > 0) this.workspace.notices.post({ tone: 'done', text });
    this.submissions = all;
    return this.#pile.add(added);
  }

  async #read(): Promise<void> {
    if (!this.isUnsaved) this.submissions = await this.#pile.read(this.submissions);
  }

  /** One at a time, so that a read never undoes a change that is on its way to the database. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(work).catch(() => void (this.isUnsaved = true)));
  }

  async #change(work: () => Promise<void>): Promise<void> {
    await this.#inTurn(work);
    this.#otherTabs.postMessage(null);
  }

  #begin(source: Source | undefined): void {
    this.#session?.close?.();
    this.marks.clear();
    this.lesson = null;
    this.fault = null;
    const session = (this.#session = source ? { key: source.key, marker: null, begun: new WeakSet() } : null);
    if (!source || !session) return;
    this.#prepare(source, session).catch((error: unknown) => {
      const [{ title }, cause] = [source, problemOf(error).message];
      if (this.#session === session)
        this.fault = msg('“{title}” cannot be marked. {cause}', { title, cause });
    });
  }

  async #prepare({ load, title }: Source, session: Session): Promise<void> {
    if (!load) {
      this.fault = msg(
        'These answers are to “{title}”, which is not in this browser. If it is an assignment, add the teacher’s copy here. If it is from a lesson pack, add the pack.',
        { title },
      );
      return;
    }
    const [lesson] = await Promise.all([load(), this.#inTurn(() => this.#read())]);
    if (this.#session !== session) return;
    const lanes = Math.min(navigator.hardwareConcurrency, MOST_LANES);
    const { checker, close } = openChecker(lesson, lanes);
    session.close = close;
    await checker.plan();
    if (this.#session !== session) return;
    session.marker = new Marker(lesson, checker, lanes);
    this.lesson = lesson;
    this.update();
  }
}

let marking: MarkingState | undefined;

export function markingOf(workspace: WorkspaceState): MarkingState {
  // In a root of its own, since it outlives the page that first asks for it.
  if (!marking) $effect.root(() => void (marking = new MarkingState(workspace)));
  return marking as MarkingState;
}
