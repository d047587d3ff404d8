/** What answers are marked by: the teacher's copy of an assignment, a pack's lesson, or one of the course. */
import course from 'virtual:course';
import { ASSIGNMENT_LESSON } from '../../classroom/assignment/assignment';
import { classroomDocumentIn } from '../../classroom/documents';
import { packedId } from '../../classroom/library';
import type { Library } from '../../classroom/library';
import { msg } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import type { Lesson } from '../../learn/lesson';
import { parseJson, unlessUnreadable } from '../../workspace/formats/versioned';
import { isTeacupFile } from '../../workspace/open/teacup-files';
import { translatedSummary } from '../lessons/translated';
import { when } from '../workspace/when';
import { sandboxedCopiesOf } from './sandboxed-copies';

export interface Source {
  /** The id that its answers have. */
  lesson: string;
  /** It changes when the source does. */
  key: string;
  title: Text;
  /** Null if this browser does not have it. */
  load: (() => Promise<Lesson>) | null;
}

/** The teacher's copy goes before the students' copy, which the teacher may have tried. */
export function sourcesOf(library: Library, lesson: string, title: string): Source[] {
  const own = library.assignments().filter(({ id }) => packedId(id, ASSIGNMENT_LESSON) === lesson);
  if (own.length > 0) {
    return own.map((kept) => ({
      lesson,
      key: kept.key,
      title:
        own.length > 1
          ? msg('{title} ({time})', { title: kept.title, time: when(kept.changedMs) })
          : kept.title,
      load: async () => (await sandboxedCopiesOf(await library.assignment(kept))).marking,
    }));
  }
  const packed = library.find(lesson);
  if (packed) {
    const { pack, id } = packed;
    const known = pack.lessons.find((one) => one.id === id)?.title ?? title;
    return [{ lesson, key: `${pack.key} ${id}`, title: known, load: () => library.lesson(pack, id) }];
  }
  const entry = course.find(({ id }) => id === lesson);
  return [
    { lesson, key: lesson, title: entry ? translatedSummary(entry).title : title, load: entry?.load ?? null },
  ];
}

/** Keeps a teacher's copy or a pack that this browser lacks, and never replaces one. Resolves to whether it did. */
export async function adopt(library: Library, file: File): Promise<boolean> {
  if (!/\.json$/i.test(file.name) || !(await isTeacupFile(file, /teacup-(pack|assignment)/))) return false;
  const text = await file.text().catch(() => '');
  const document = unlessUnreadable(() => classroomDocumentIn(parseJson(text)));
  const has = (kept: { id: string }[], { id }: { id: string }): boolean => kept.some((one) => one.id === id);
  if (document?.kind === 'assignment' && !has(library.assignments(), document.assignment))
    library.saveAssignment(document.assignment);
  else if (document?.kind === 'pack' && !has([...library.packs(), ...library.assignments()], document.pack))
    library.addPack(document.pack);
  else return false;
  return true;
}
