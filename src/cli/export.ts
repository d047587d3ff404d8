import type { Command } from 'commander';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { msg } from '../kernel/message';
import { projectOf } from '../real-storm/export/project';
import { survey } from '../real-storm/export/survey';
import { Failure, systemCause, usageFailure } from './failure';
import { t } from './language';
import { isFile, LocalProgram } from './local-program';
import { print, printError } from './terminal';

export function addCommands(teacup: Command): void {
  teacup
    .command('export')
    .description(
      t('write a Maven project that runs a program on Apache Storm 2.8; like node, it trusts the file'),
    )
    .argument('<FILE>', t('the program, which may import files beside it'))
    .requiredOption('--out <DIR>', t('a folder that is new or empty'))
    .action(exportProgram);
}

async function exportProgram(path: string, { out }: { out: string }): Promise<void> {
  const program = new LocalProgram(path);
  const found = survey(program.files);
  if (!found.ok) throw new Failure(found.obstacles.map((obstacle) => program.describe(obstacle)).join('\n'));
  // An earlier export may have been edited since, above all its outside-world.cjs.
  if (existsSync(out) && (isFile(out) || readdirSync(out).length > 0)) {
    throw usageFailure(
      msg('{out} is not an empty folder, and nothing is overwritten. Choose another.', { out }),
    );
  }
  for (const [file, text] of Object.entries(projectOf(program.files, found).files)) {
    try {
      mkdirSync(dirname(join(out, file)), { recursive: true });
      writeFileSync(join(out, file), text);
    } catch (error) {
      throw usageFailure(msg('Cannot write {path}: {cause}', { path: out, cause: systemCause(error) }));
    }
  }
  for (const note of found.notes) printError(msg('note: {note}', { note }));
  await print([t('Wrote {out}. Its README.md says how to run it.', { out }), '\n']);
}
