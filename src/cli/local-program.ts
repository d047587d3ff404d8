import { isUtf8 } from 'node:buffer';
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, resolve, sep } from 'node:path';
import { isDataFile, whyTooMuchData } from '../kernel/data-files';
import { LIMITS } from '../kernel/limits';
import { msg } from '../kernel/message';
import { resolveImport } from '../kernel/resolve-import';
import { ENTRY_FILE, type Files, type Problem } from '../kernel/source';
import { Failure, systemCause, usageFailure } from './failure';
import { importsOf } from './imports-of';
import { say } from './language';
import { whyNotAProgram } from './not-a-program';

/** A file on disk and those that it imports, as a program that begins in `main.ts`. */
export class LocalProgram {
  readonly files: Files = {};
  /** Each file's path as the user would write it, by its name in the program. */
  private readonly paths = new Map<string, string>();

  constructor(private readonly entryPath: string) {
    const refusal = whyNotAProgram(entryPath, startOf(entryPath));
    if (refusal) throw usageFailure(refusal);
    const entry = basename(entryPath);
    const { texts, imported } = this.readFrom(entry);
    // Renaming the entry would break an import of it, or of another file named main.ts. Then nothing is renamed:
    // the files go into a folder, and a main.ts of one line leads to the entry.
    const renamable = entry === ENTRY_FILE || !(imported.has(entry) || imported.has(ENTRY_FILE));
    // Of the folders above, it has only those that imports climb out of, since an export shows their names.
    const climbed = Math.max(
      ...[...texts.keys()].map((file) => file.split('/').filter((step) => step === '..').length),
    );
    const folder = [
      'program',
      ...(climbed > 0 ? resolve(dirname(entryPath)).split(sep).slice(-climbed) : []),
    ];
    const nameOf = (file: string): string =>
      renamable ? (file === entry ? ENTRY_FILE : file) : posix.join('.', ...folder, file);
    if (!renamable) this.files[ENTRY_FILE] = `import ${JSON.stringify(`./${nameOf(entry)}`)};`;
    for (const [file, text] of texts) {
      this.files[nameOf(file)] = text;
      this.paths.set(nameOf(file), this.pathOf(file));
    }
  }

  /** `FILE:LINE: cause`. What has no line of its own is blamed on the entry's first. */
  describe({ message, location }: Problem): string {
    return `${this.paths.get(location?.file ?? '') ?? this.entryPath}:${location?.line ?? 1}: ${say(message)}`;
  }

  private readFrom(entry: string): { texts: Map<string, string>; imported: Set<string> } {
    const exists = (file: string): boolean => isFile(this.pathOf(file));
    const texts = new Map([[entry, readSource(this.entryPath)]]);
    const imported = new Set<string>();
    for (const [file, text] of texts) {
      if (isDataFile(file)) continue;
      for (const specifier of importsOf(text)) {
        const found = resolveImport(file, specifier, exists);
        if (found === null) continue;
        imported.add(found);
        if (!texts.has(found)) texts.set(found, readImported(this.pathOf(found)));
      }
    }
    return { texts, imported };
  }

  private pathOf(file: string): string {
    return file === basename(this.entryPath) ? this.entryPath : join(dirname(this.entryPath), file);
  }
}

function readImported(path: string): string {
  if (!isDataFile(path)) return readSource(path);
  const refusal = whyTooMuchData([{ name: path, size: statSync(path).size }]);
  if (refusal) throw new Failure(refusal);
  return readSource(path, LIMITS.dataFileBytes);
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Enough to tell what kind of file it is, however large. Why one cannot be read is for `readSource` to say. */
function startOf(path: string): string {
  try {
    if (!isFile(path)) return '';
    const [file, bytes] = [openSync(path, 'r'), Buffer.alloc(200)];
    const length = readSync(file, bytes);
    closeSync(file);
    return bytes.toString('utf8', 0, length);
  } catch {
    return '';
  }
}

export function readSource(path: string, mostBytes: number = LIMITS.sourceBytes): string {
  let bytes: Buffer | null;
  try {
    bytes = statSync(path).size > mostBytes ? null : readFileSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EISDIR')
      throw usageFailure(msg('{path} is a folder. Name a file in it.', { path }));
    throw usageFailure(msg('Cannot read {path}: {cause}.', { path, cause: systemCause(error) }));
  }
  if (!bytes)
    throw new Failure(
      msg('{path}:1: A program may have at most {megabytes, number} MB of source.', {
        path,
        megabytes: LIMITS.sourceBytes / 2 ** 20,
      }),
    );
  if (!isUtf8(bytes))
    throw new Failure(msg('{path}:1: This file is not UTF-8 text. Save it as UTF-8.', { path }));
  return bytes.toString();
}
