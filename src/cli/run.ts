import type { Command } from 'commander';
import { msg } from '../kernel/message';
import type { TimedAction } from '../world/action';
import { USAGE } from '../world/action-text';
import type { Params } from '../world/param-values';
import { Failure, usageFailure } from './failure';
import { t } from './language';
import { LocalProgram } from './local-program';
import { doOption, secondsOption, seedOption, setOption, warnOfLateActions } from './options';
import { reportJson } from './report-json';
import { logText, reportText } from './report-text';
import { runSimulation } from './simulation';
import { print, printError, showStatus } from './terminal';

interface RunOptions {
  seconds: number;
  seed: number;
  sys?: boolean;
  json?: boolean;
  do?: TimedAction[];
  set?: Params;
}

// eslint-disable-next-line teacup/no-loose-text -- It is typed just so in every language.
const EXAMPLE = 'teacup run word-count.ts --seconds 120 --do "10 stop worker:1"';

function actionsHelp(): string {
  const targets = t('A target is nimbus, zookeeper, node:N, supervisor:N, worker:N or store:NAME.');
  const actions = [t('Actions:'), ...Object.values(USAGE), targets].join('\n  ');
  return `\n${actions}\n\n${t('Example:')}\n  ${EXAMPLE}`;
}

export function addCommands(teacup: Command): void {
  teacup
    .command('run')
    .description(t('run a program on the simulated clock; like node, it trusts the file'))
    .argument('<FILE>', t('the program, which may import files beside it'))
    .addOption(secondsOption(60))
    .addOption(seedOption())
    .option('--sys', t('include system components and streams'))
    .option('--json', t('print the report as one JSON object'))
    .addOption(doOption())
    .addOption(setOption())
    .addHelpText('after', actionsHelp)
    .action(run);
}

async function run(
  path: string,
  { seconds, seed, sys = false, json, do: actions = [], set: params }: RunOptions,
): Promise<void> {
  const program = new LocalProgram(path);
  warnOfLateActions(actions, seconds);
  const outcome = await runSimulation(
    { files: program.files, seed, params, actions, seconds, sys, withoutState: !json },
    {
      onWarning({ message, location }) {
        const warning = msg('warning: {message}', { message });
        printError(location ? program.describe({ message: warning, location }) : warning);
      },
      onProgress: (timeMs) =>
        showStatus(
          t('Simulated {done, number} of {seconds, number} s. Press Ctrl+C to stop.', {
            done: Math.floor(timeMs / 1000),
            seconds,
          }),
        ),
    },
  );
  showStatus('');
  if (outcome.kind === 'problem') {
    const lines = (outcome.log ?? []).map(logText);
    if (json) for (const line of lines) printError(line.trimEnd());
    else await print(lines);
    throw new Failure(program.describe(outcome.problem));
  }
  if (outcome.kind !== 'report') throw usageFailure(outcome.message);
  await print(json ? reportJson(outcome.report) : reportText(outcome.report));
}
