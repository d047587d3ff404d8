import { Option, type Command } from 'commander';
import { msg, type Text } from '../kernel/message';
import { problemOf, ProgramError } from '../kernel/source';
import { smallestOf } from '../lab/sweep/smallest';
import { axisOf, DEFAULT_SECONDS, runSweep, SweepRefused } from '../lab/sweep/sweep';
import type { Axis, Cell, Sweep } from '../lab/sweep/sweep';
import { verdictOf } from '../lab/sweep/wording';
import { Stopped } from '../runtime/runner/runner';
import type { TimedAction } from '../world/action';
import type { Params } from '../world/param-values';
import { Failure, usageFailure } from './failure';
import { say, t } from './language';
import { LocalProgram } from './local-program';
import {
  doOption,
  secondsOption,
  seedOption,
  setOption,
  splitAssignment,
  warnOfLateActions,
} from './options';
import { table } from './report-text';
import { print, printError, showStatus } from './terminal';
import { threadRunner } from './thread-runner';

interface SweepOptions {
  vary: Axis[];
  seconds: number;
  seed: number;
  set?: Params;
  do?: TimedAction[];
  json?: boolean;
}

/** What a shell gives for a command that Ctrl+C ended. */
const EXIT_INTERRUPTED = 130;

/* eslint-disable teacup/no-loose-text -- These are typed just so in every language. */
const NAMES =
  'executors:ID, maxPending:ID, rate:TOPIC, partitions:TOPIC, connections:STORE,\n  setting:KEY, cluster:OPTION, spark:cores, spark:batchInterval';
const EXAMPLE = 'teacup sweep ingest.ts --vary executors:save=32,64,128 --vary maxPending:events=50,200';
/* eslint-enable teacup/no-loose-text */

export function addCommands(teacup: Command): void {
  const vary = new Option('--vary <NAME=A,B,C>', t('the values to try for a name; may be repeated'))
    .argParser((text: string, earlier: Axis[] = []) => [
      ...earlier,
      axisOf(
        ...splitAssignment(
          text,
          earlier.map(({ name }) => name),
        ),
      ),
    ])
    .makeOptionMandatory();
  teacup
    .command('sweep')
    .description(t('run a program with each combination of some values, and see which keep up'))
    .argument('<FILE>', t('the program, which may import files beside it'))
    .addOption(vary)
    .addOption(secondsOption(DEFAULT_SECONDS))
    .addOption(seedOption())
    .addOption(setOption())
    .addOption(doOption())
    .option('--json', t('print the report as one JSON object'))
    .addHelpText(
      'after',
      () =>
        `\n${t("A name is one of the program's parameters, or one of these:")}\n  ${NAMES}\n\n${t('Example:')}\n  ${EXAMPLE}`,
    )
    .action(sweep);
}

function setupOf({ params }: Cell): string {
  return Object.entries(params)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');
}

function verdictLine(cell: Cell): Text {
  return msg('{setup}: {verdict}', { setup: setupOf(cell), verdict: verdictOf(cell) });
}

/** A terminal gets each run's verdict as soon as it is known. */
function showProgress({ cells }: Sweep, earlier: Sweep | null): void {
  const done = cells.filter((cell) => cell !== null);
  if (process.stderr.isTTY)
    for (const cell of done.filter((one) => !earlier?.cells.includes(one))) printError(verdictLine(cell));
  showStatus(
    t('Finished {done, number} of {all, number} runs. Press Ctrl+C to stop.', {
      done: done.length,
      all: cells.length,
    }),
  );
}

function hasRemark({ error, longerSeconds }: Cell): boolean {
  return error !== null || longerSeconds !== null;
}

function tableOf(axes: Axis[], cells: Cell[]): string {
  const rounded = (value: number | null): Text | number | null =>
    value !== null && value < 100 ? msg('{value, number, ::.##}', { value }) : value;
  return table<Cell>(t('Sweep'), cells, [
    ...axes.map(({ name }): [string, (cell: Cell) => string] => [name, ({ params }) => String(params[name])]),
    [t('Throughput (/s)'), (cell) => rounded(cell.throughput)],
    [t('Lag'), (cell) => cell.lag],
    [t('p99 latency (ms)'), (cell) => rounded(cell.completeLatencyP99)],
    [t('Capacity'), (cell) => rounded(cell.capacity)],
    [t('Keeps up'), ({ keepsUp }) => (keepsUp ? t('Yes') : t('No'))],
    // The verdicts that say more than this are under the table.
    [t('Why not'), (cell) => (cell.keepsUp || hasRemark(cell) ? '' : verdictOf(cell))],
  ]);
}

/** A sweep that was stopped has only some of its rows, and names none as the smallest. */
function reportOf({ axes, cells: all }: Sweep, json: boolean): string {
  const cells = all.filter((cell) => cell !== null);
  const isWhole = cells.length === all.length;
  const smallest = isWhole ? smallestOf(axes, cells) : [];
  if (json) {
    const rows = cells.map((cell) => ({
      ...cell,
      error: cell.error && say(cell.error),
      smallest: smallest.includes(cell),
    }));
    return JSON.stringify({ rows });
  }
  return [
    tableOf(axes, cells),
    ...cells.filter(hasRemark).map((cell) => say(verdictLine(cell))),
    ...smallest.map((cell) => t('The smallest that keeps up: {params}', { params: setupOf(cell) })),
    ...(isWhole && !cells.some(({ keepsUp }) => keepsUp) ? [t('None of these keeps up.')] : []),
  ].join('\n');
}

async function sweep(path: string, options: SweepOptions): Promise<void> {
  const { vary, seconds, seed, set: params = {}, do: actions = [], json = false } = options;
  const both = vary.find(({ name }) => Object.hasOwn(params, name));
  if (both) throw usageFailure(msg("''{name}'' is given to both --set and --vary.", { name: both.name }));
  const program = new LocalProgram(path);
  warnOfLateActions(actions, seconds);
  const runner = threadRunner();
  let latest = null as Sweep | null;
  function show(partial: Sweep): void {
    showProgress(partial, latest);
    latest = partial;
  }
  process.once('SIGINT', () => runner.stop());
  try {
    await runSweep(
      runner.load(program.files),
      vary,
      { seed, params, actions, seconds },
      { show, strict: true },
    );
  } catch (error) {
    if (error instanceof SweepRefused) throw usageFailure(error.text);
    if (error instanceof ProgramError) throw new Failure(program.describe(problemOf(error)));
    if (!(error instanceof Stopped)) throw error;
    printError(msg('The sweep was stopped before all its runs had ended.'));
    process.exitCode = EXIT_INTERRUPTED;
  } finally {
    runner.stop();
    showStatus('');
  }
  if (latest) await print([reportOf(latest, json), '\n']);
}
