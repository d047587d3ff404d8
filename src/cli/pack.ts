/** `teacup pack`: proves a folder of lessons as the course's own are proved, and writes it as one file. */
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import course from 'virtual:course';
import { packFile, packIdOf } from '../classroom/documents';
import { MessageError, type Catalog } from '../kernel/language';
import { msg } from '../kernel/message';
import type { Text } from '../kernel/message';
import { problemOf } from '../kernel/source';
import type { Lesson } from '../learn/lesson';
import { readPack, storePack } from '../learn/pack/format';
import type { Pack } from '../learn/pack/format';
import { proofsOf } from '../learn/pack/proofs';
import { lessonFolders, readFolder } from '../learn/pack/read-folder';
import type { LessonFolder } from '../learn/pack/read-folder';
import { lessonEntries } from '../learn/translation/entry';
import { translationFaults } from '../learn/translation/faults';
import { catalogOf, readPo, writePo } from '../learn/translation/po-file';
import { LANGUAGES } from '../learn/translation/words';
import { refuseIfTooLarge } from '../workspace/files';
import { Failure, systemCause, usageFailure } from './failure';
import { t } from './language';
import { isFile } from './local-program';
import { print, printError, showStatus } from './terminal';
import { withChecker } from './thread-checker';

function foldersIn(root: string): string[] {
  if (!existsSync(root) || !statSync(root).isDirectory())
    throw usageFailure(msg('{path} is not a folder.', { path: root }));
  const folders = isFile(join(root, 'lesson.md')) ? [root] : lessonFolders(root);
  const lacking = readdirSync(root, { withFileTypes: true }).find(
    (entry) =>
      entry.isDirectory() && /^\d+-/.test(entry.name) && !isFile(join(root, entry.name, 'lesson.md')),
  );
  if (lacking)
    throw new Failure(
      msg('{folder} is named like a lesson, but it has no lesson.md.', { folder: lacking.name }),
    );
  if (folders.length > 0) return folders;
  throw usageFailure(
    msg('{path} holds no lessons. Each is a folder with a lesson.md in it, such as 01-my-lesson.', {
      path: root,
    }),
  );
}

/** From the PO files in a lesson's folder, each of which is named after its language. */
function translationsIn(folder: string, lesson: Lesson): Record<string, Catalog> {
  const catalogs = LANGUAGES.flatMap(({ code, locale }) => {
    const path = join(folder, `${code}.po`);
    if (!existsSync(path)) return [];
    const translations = readPo(path);
    const [first] = translationFaults(lessonEntries(lesson), translations, locale);
    if (first)
      throw new MessageError(
        msg('{path}: “{english}” {fault}', { path, english: first.english, fault: first.fault }),
      );
    return [[code, catalogOf(translations)]];
  });
  return Object.fromEntries(catalogs);
}

/** Gives each lesson a PO file to fill in, or brings the one that it has into line with its English. */
export async function translate(language: string, root: string): Promise<void> {
  for (const folder of foldersIn(root)) {
    const path = join(folder, `${language}.po`);
    try {
      writePo(path, language, lessonEntries(readFolder(folder).lesson));
    } catch (error) {
      throw new Failure(problemOf(error).message);
    }
    await print([path, '\n']);
  }
}

function readAll(root: string, title: string): { folders: LessonFolder[]; whole: Pack } {
  const paths = foldersIn(root);
  try {
    const folders = paths.map(readFolder);
    const lessons = folders.map(({ lesson }, index) => ({
      ...lesson,
      translations: translationsIn(paths[index], lesson),
    }));
    for (const { starter } of lessons) refuseIfTooLarge(starter);
    return { folders, whole: readPack(storePack({ id: packIdOf(title), title, lessons })) };
  } catch (error) {
    throw new Failure(problemOf(error).message);
  }
}

async function faultsOf(folder: LessonFolder, numbers: number[]): Promise<Text[]> {
  const faults: Text[] = [];
  const causeOf = (error: unknown): Text[] => [problemOf(error).message];
  return withChecker(folder.lesson, async (checker) => {
    for (const { name, prove } of proofsOf({ ...folder, checker, numbers })) {
      for (const fault of await prove().catch(causeOf))
        faults.push(msg('Not proved: {claim}. {fault}', { claim: name, fault }));
    }
    return faults;
  }).catch(causeOf);
}

export async function pack(root: string, options: { title?: string; out?: string }): Promise<void> {
  const { folders, whole } = readAll(root, options.title?.trim() || basename(resolve(root)).normalize());
  const numbers = [...whole.lessons, ...course].map(({ number }) => number);
  let unproved = 0;
  for (const folder of folders) {
    showStatus(t('Proving {folder}…', { folder: folder.name }));
    const faults = await faultsOf(folder, numbers);
    for (const problem of faults) printError(msg('{folder}: {problem}', { folder: folder.name, problem }));
    if (faults.length > 0) unproved++;
  }
  showStatus('');
  if (unproved > 0)
    throw new Failure(
      msg('{unproved, plural, one {# lesson is} other {# lessons are}} not proved, so no pack was written.', {
        unproved,
      }),
    );
  const file = packFile(whole);
  const path = options.out ?? file.name;
  try {
    writeFileSync(path, await file.text());
  } catch (error) {
    throw usageFailure(msg('Cannot write {path}: {cause}', { path, cause: systemCause(error) }));
  }
  const count = folders.length;
  await print([
    t('Proved {count, plural, one {# lesson} other {# lessons}}, and wrote {path}.', { count, path }),
    '\n',
  ]);
}
