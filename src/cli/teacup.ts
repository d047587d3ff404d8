#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { LANGUAGES } from '../learn/translation/words';
import { inReadersLanguage } from './commander-words';
import { EXIT_USAGE, Failure } from './failure';
import { t } from './language';
import { printError } from './terminal';

const teacup = inReadersLanguage(new Command('teacup'))
  .description(t('Apache Storm in a browser tab: write a topology, run it, break it, and see why.'))
  .version(version, '-V, --version', t('output the version number'))
  .addOption(
    new Option('--lang <language>', t('the language of messages')).choices(LANGUAGES.map(({ code }) => code)),
  )
  .exitOverride();
const COMMANDS: [names: string[], load: () => Promise<{ addCommands(teacup: Command): void }>][] = [
  [['serve'], () => import('./serve')],
  [['run'], () => import('./run')],
  [['sweep'], () => import('./sweep')],
  [['break'], () => import('./break')],
  [['export'], () => import('./export')],
  [['import'], () => import('./import')],
  [['check', 'pack', 'translate'], () => import('./lessons')],
];

// Loading them all takes longer than a short run does.
const [first] = process.argv.slice(process.argv[2] === '--lang' ? 4 : 2);
const named = COMMANDS.filter(([names]) => names.includes(first));
for (const [, load] of named.length > 0 ? named : COMMANDS) (await load()).addCommands(teacup);

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// Setting the exit code, where `process.exit` would do, lets output that is still in a pipe drain.
try {
  await teacup.parseAsync();
} catch (error) {
  if (error instanceof Failure) {
    printError(error.text);
    process.exitCode = error.exitCode;
  } else if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT_USAGE;
  else throw error;
}
