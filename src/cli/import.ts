import type { Command } from 'commander';
import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { msg, quotedNames } from '../kernel/message';
import { fileTooLarge, importFiles } from '../real-storm/import/import-files';
import { ImportError, MOST_FILE_BYTES } from '../real-storm/import/source-file';
import type { SourceFile } from '../real-storm/import/source-file';
import { curlCommands } from '../real-storm/import/storm-ui/curl-commands';
import { Failure, usageFailure } from './failure';
import { say, t } from './language';
import { isFile, readSource } from './local-program';
import { print, printError } from './terminal';

export function addCommands(teacup: Command): void {
  teacup
    .command('import')
    .description(
      t("print a program with the graph and parallelism of a Flux file, or of Storm UI's saved replies"),
    )
    .argument(
      '<FILE...>',
      t(
        'a Flux file with any .properties file, or a topology page and its visualization; - reads standard input',
      ),
    )
    .action(importProgram);
}

async function readGiven(path: string): Promise<SourceFile> {
  if (/^https?:\/\//i.test(path)) {
    const cause = t(
      'Teacup never calls your cluster. Save two replies with these commands, and import those files.',
    );
    throw usageFailure(`${cause}\n${curlCommands(path)}`);
  }
  return path === '-' ? { name: t('standard input'), text: await text(process.stdin) } : readFile(path);
}

function readFile(path: string): SourceFile {
  if (isFile(path) && statSync(path).size > MOST_FILE_BYTES) throw fileTooLarge(path);
  return { name: path, text: readSource(path, MOST_FILE_BYTES) };
}

/** Flux looks in the working directory or, for a resource, in the jar, whose root is most often beside the file or above it. */
function readInclude(included: string, from: string): SourceFile | null {
  const near = [included, join('..', included), basename(included)].map((path) => join(dirname(from), path));
  const found = [included, ...near].find((path) => isFile(path) && resolve(path) !== resolve(from));
  return found ? readFile(found) : null;
}

async function importProgram(paths: string[]): Promise<void> {
  try {
    const programs = importFiles(await Promise.all([...new Set(paths)].map(readGiven)), say, readInclude);
    if (programs.length > 1) {
      const names = quotedNames(programs.map(({ name }) => name));
      throw usageFailure(
        msg('These files hold several topologies: {names}. Import one at a time.', { names }),
      );
    }
    for (const note of programs[0].notes) printError(msg('note: {note}', { note }));
    await print([programs[0].source]);
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    const { file, line, text: cause } = error;
    const place = line === null ? file : `${file}:${line}`;
    throw new Failure(place === null ? cause : msg('{place}: {cause}', { place, cause }));
  }
}
