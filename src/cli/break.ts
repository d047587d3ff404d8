import type { Command } from 'commander';
import { msg, type Text } from '../kernel/message';
import { ProgramError, problemOf } from '../kernel/source';
import type { BreakResult, Failure as Found } from '../lab/break/result';
import { breakIt, MOST_RUNS, USUAL_RUNS } from '../lab/break/search';
import {
  checkedText,
  hintText,
  NOT_A_PROOF,
  omissionText,
  reasonText,
  triedText,
} from '../lab/break/wording';
import type { Params } from '../world/param-values';
import { EXIT_FOUND, Failure } from './failure';
import { say, t } from './language';
import { LocalProgram } from './local-program';
import { seedOption, setOption, wholeNumberUpTo } from './options';
import { print, printError, showStatus } from './terminal';
import { threadRunner } from './thread-runner';

interface BreakFlags {
  runs?: number;
  seed: number;
  set?: Params;
  json?: boolean;
}

export function addCommands(teacup: Command): void {
  teacup
    .command('break')
    .description(t('run a program under many faults, and look for one that breaks it'))
    .argument('<FILE>', t('the program, which may import files beside it'))
    .option(
      '--runs <N>',
      t('runs with faults to try (default: {runs}, or fewer for a busy program)', { runs: USUAL_RUNS }),
      wholeNumberUpTo(MOST_RUNS, 1),
    )
    .addOption(seedOption(t('the first of the seeds to try')))
    .addOption(setOption())
    .option('--json', t('print the result as one JSON object'))
    .action(run);
}

/** As a POSIX shell reads it back. */
function quoted(word: string): string {
  if (/^[\w./:=-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

function replayCommand(path: string, { seed, seconds, actions }: Found, params: Params = {}): string {
  const sets = Object.entries(params).flatMap(([name, value]) => ['--set', `${name}=${value}`]);
  const words = [
    path,
    '--seed',
    `${seed}`,
    '--seconds',
    `${seconds}`,
    ...sets,
    ...actions.flatMap((one) => ['--do', one]),
  ];
  return ['teacup', 'run', ...words.map(quoted)].join(' ');
}

function statusOf({ stage, runs, wantedRuns }: BreakResult): string {
  if (stage === 'studying') return t('Running it without faults. Press Ctrl+C to stop.');
  if (stage === 'shrinking') return t('Found a failure, and making it simpler. Press Ctrl+C to stop.');
  return t('Tried {runs, number} of {wantedRuns, number} runs. Press Ctrl+C to stop.', { runs, wantedRuns });
}

function omissionLines({ omissions }: BreakResult, program: LocalProgram): string[] {
  return omissions
    .map(omissionText)
    .map(({ text, location }) => (location ? program.describe({ message: text, location }) : say(text)));
}

async function search(program: LocalProgram, { runs, seed, set: params }: BreakFlags): Promise<BreakResult> {
  const runner = threadRunner();
  const onProgress = (result: BreakResult): void => showStatus(statusOf(result));
  try {
    return await breakIt(runner.load(program.files), { seed, runs, params, strictParams: true, onProgress });
  } catch (error) {
    throw error instanceof ProgramError ? new Failure(program.describe(problemOf(error))) : error;
  } finally {
    runner.stop();
    showStatus('');
  }
}

async function run(path: string, flags: BreakFlags): Promise<void> {
  const program = new LocalProgram(path);
  const result = await search(program, flags);
  const { runs, failure } = result;
  if (failure) process.exitCode = EXIT_FOUND;
  if (flags.json) {
    if (failure)
      printError(msg('To see it: {command}', { command: replayCommand(path, failure, flags.set) }));
    else for (const line of omissionLines(result, program)) printError(line);
    const found = failure && {
      seed: failure.seed,
      actions: failure.actions,
      reason: say(reasonText(failure)),
    };
    return print([`${JSON.stringify({ runs, failure: found })}\n`]);
  }
  const paragraphs: (Text | null)[] = failure
    ? [
        msg('It broke in run {runs, number}.', { runs }),
        failure.symptom.location
          ? program.describe({ message: reasonText(failure), location: failure.symptom.location })
          : reasonText(failure),
        hintText(failure),
        msg('To see it: {command}', { command: replayCommand(path, failure, flags.set) }),
      ]
    : [
        msg('No failure was found in {runs, plural, one {# run} other {# runs}}.', { runs }),
        triedText(result),
        checkedText(result),
        omissionLines(result, program).join('\n'),
        NOT_A_PROOF,
      ];
  await print([`${paragraphs.flatMap((text) => (text ? say(text) : [])).join('\n\n')}\n`]);
}
