/** Teacup's own translations: which PO files each language has, and what belongs in each. This runs in Node. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Language, type Catalog } from '../../kernel/language';
import type { Text } from '../../kernel/message';
import { lessonFolders, readFolder } from '../pack/read-folder';
import { GLOSSARY } from '../text/course-glossary';
import { glossaryEntries, lessonEntries, messagesIn, type Entry } from './entry';
import type { Words } from './words';
import { catalogOf, readPo } from './po-file';

const SOURCE = /\.(ts|svelte)$/;
const NOT_SHIPPED = /\.test\.ts$|(^|\/)testing\/|\/examples\/.+\//;

export interface Sheet {
  /** Where a language keeps it. */
  pathFor(language: string): string;
  entries: Entry[];
}

export function languagesIn(root: string): string[] {
  return readdirSync(join(root, 'translations')).filter((name) => !name.includes('.'));
}

function appEntries(root: string): Entry[] {
  return readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => SOURCE.test(path) && !NOT_SHIPPED.test(path))
    .sort()
    .flatMap((path) => messagesIn(readFileSync(join(root, path), 'utf8'), path));
}

export function sheetsIn(root: string): Sheet[] {
  const named = (name: string) => (language: string) => join(root, 'translations', language, name);
  return [
    { pathFor: named('app.po'), entries: appEntries(root) },
    { pathFor: named('glossary.po'), entries: glossaryEntries(GLOSSARY.terms) },
    ...lessonFolders(join(root, 'lessons')).map((folder) => ({
      pathFor: (language: string) => join(folder, `${language}.po`),
      entries: lessonEntries(readFolder(folder).lesson),
    })),
  ];
}

/** The texts in English and in each other language, by its code. They cannot have numbers, which need its locale. */
export function inEachLanguage(root: string, texts: Text[]): Record<string, string[]> {
  return Object.fromEntries(
    ['en', ...languagesIn(root)].map((code) => {
      const language = new Language('en', catalogOf(readPo(join(root, 'translations', code, 'app.po'))));
      return [code, texts.map((text) => language.say(text))];
    }),
  );
}

/** What the build makes of a language's files. A text that reads as the English does is left out. */
export function wordsOf(root: string, language: string): Words {
  const read = (...path: string[]): Catalog =>
    catalogOf(readPo(join(...path))).filter(([english, text]) => english !== text);
  return {
    messages: read(root, 'translations', language, 'app.po'),
    glossary: read(root, 'translations', language, 'glossary.po'),
    lessons: Object.fromEntries(
      lessonFolders(join(root, 'lessons')).map((folder) => [
        basename(folder).replace(/^\d+-/, ''),
        read(folder, `${language}.po`),
      ]),
    ),
  };
}
