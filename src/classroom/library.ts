/** The packs and assignments that this browser keeps. They are part of the saved work, so other tabs and exports have them too. */
import * as v from 'valibot';
import { msg } from '../kernel/message';
import type { Lesson, LessonSummary } from '../learn/lesson';
import { readPack, StoredSummary, storePack } from '../learn/pack/format';
import type { Pack } from '../learn/pack/format';
import { newId, timeAfter } from '../workspace/draft';
import { parseJson, unlessUnreadable, Unreadable, validateVersioned } from '../workspace/formats/versioned';
import { KEPT_KEY } from '../workspace/saved-work';
import type { SavedWork } from '../workspace/saved-work';
import { ASSIGNMENT_LESSON, readAssignment, storeAssignment } from './assignment/assignment';
import type { Assignment } from './assignment/assignment';

const LABEL_VERSION = 1;

/** Enough to list it without reading it. */
const Label = v.object({
  kind: v.picklist(['pack', 'assignment']),
  id: v.string(),
  title: v.string(),
  changedMs: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  lessons: v.array(StoredSummary),
});

export type Kept = v.InferOutput<typeof Label> & { key: string };

/** A pack's lesson goes by this in addresses, drafts, progress and answers, so that it can never be taken for another's. */
export function packedId(pack: string, lesson: string | number): string {
  return `${pack}/${lesson}`;
}

/** Of its translations, only those of its title and its chapter. */
function summaryOf({ id, number, title, chapter, introduces, translations = {} }: Lesson): LessonSummary {
  const headings = Object.entries(translations).map(([code, texts]) => [
    code,
    texts.filter(([text]) => text === title || text === chapter),
  ]);
  return { id, number, title, chapter, introduces, translations: Object.fromEntries(headings) };
}

/** A pack's lessons, under their full ids. */
export function summariesOf({ id, lessons }: Kept): LessonSummary[] {
  return lessons.map((lesson) => ({ ...lesson, id: packedId(id, lesson.id) }));
}

/** Whether a pack, with its lessons under their full ids, is the students' copy of an assignment. */
export function isAssignment({ id, lessons }: { id: string; lessons: LessonSummary[] }): boolean {
  return lessons.length === 1 && lessons[0].id === packedId(id, ASSIGNMENT_LESSON);
}

export class Library {
  constructor(private readonly saved: SavedWork) {}

  /** The newest version of each, by title. */
  packs(): Kept[] {
    const all = this.all('pack');
    const newest = all.filter((pack) => all.find(({ id }) => id === pack.id) === pack);
    return newest.sort((one, other) => one.title.localeCompare(other.title, undefined, { numeric: true }));
  }

  /** Newest first. One that was changed in two tabs, or in two browsers, is there twice. */
  assignments(): Kept[] {
    return this.all('assignment');
  }

  /** `name` is a pack's id and then a lesson's id or number. */
  find(name: string): { pack: Kept; id: string } | null {
    for (const pack of this.packs()) {
      const isNamed = (part: string | number): boolean => packedId(pack.id, part) === name;
      const lesson =
        pack.lessons.find(({ id }) => isNamed(id)) ?? pack.lessons.find(({ number }) => isNamed(number));
      if (lesson) return { pack, id: lesson.id };
    }
    return null;
  }

  /** It takes the place of any other version. */
  addPack(pack: Pack): Kept {
    const lessons = pack.lessons.map(summaryOf);
    return this.put(
      { kind: 'pack', id: pack.id, title: pack.title, lessons },
      storePack(pack),
      this.versionsOf(pack.id),
    );
  }

  saveAssignment(assignment: Assignment, before?: Kept): Kept {
    const { id, title } = assignment;
    return this.put(
      { kind: 'assignment', id, title, lessons: [] },
      storeAssignment(assignment),
      before ? [before] : [],
    );
  }

  /** Resolves to what undoes it. Drafts and progress stay. */
  async remove(kept: Kept): Promise<() => void> {
    const { key, ...label } = kept;
    const text = (await this.saved.store.texts([key])).get(key);
    const replaces = (kept.kind === 'pack' ? this.versionsOf(kept.id) : [kept]).map((version) => version.key);
    this.saved.store.change({ key: newId(), record: null, replaces });
    return () => void (text && this.put(label, JSON.parse(text), []));
  }

  /** These throw `Unreadable`. */
  async pack(kept: Kept): Promise<Pack> {
    return readPack(await this.read(kept));
  }

  async assignment(kept: Kept): Promise<Assignment> {
    return readAssignment(await this.read(kept));
  }

  /** Under its full id, and with the other lessons of its pack. */
  async lesson(kept: Kept, id: string): Promise<Lesson> {
    const { lessons } = await this.pack(kept);
    const lesson = lessons.find((one) => one.id === id) ?? lessons[0];
    return {
      ...lesson,
      id: packedId(kept.id, lesson.id),
      pack: { id: kept.id, title: kept.title, lessons: summariesOf(kept) },
    };
  }

  private async read({ key }: Kept): Promise<unknown> {
    const text = (await this.saved.store.texts([key])).get(key);
    if (text !== undefined) return parseJson(text);
    throw new Unreadable('unknown', msg('It could not be read from this browser’s storage.'));
  }

  private versionsOf(pack: string): Kept[] {
    return this.all('pack').filter(({ id }) => id === pack);
  }

  private all(kind: Kept['kind']): Kept[] {
    return [...this.saved.store.records]
      .flatMap(([key, { json }]) => {
        if (!key.startsWith(KEPT_KEY)) return [];
        const label = unlessUnreadable(() => validateVersioned(Label, parseJson(json), LABEL_VERSION));
        return label?.kind === kind ? [{ ...label, key }] : [];
      })
      .sort((one, other) => other.changedMs - one.changedMs);
  }

  private put(about: Omit<Kept, 'key' | 'changedMs'>, stored: object, replaced: Kept[]): Kept {
    const key = KEPT_KEY + newId();
    const label = { ...about, changedMs: timeAfter(replaced[0]?.changedMs ?? 0) };
    const json = JSON.stringify({ version: LABEL_VERSION, ...label });
    this.saved.keep(
      key,
      json,
      JSON.stringify(stored),
      replaced.map((version) => version.key),
    );
    return { ...label, key };
  }
}
