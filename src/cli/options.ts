/** The flags that several commands share. */
import { InvalidArgumentError, Option } from 'commander';
import { problemOf } from '../kernel/source';
import type { TimedAction } from '../world/action';
import { parseTimedAction } from '../world/action-text';
import type { Params } from '../world/param-values';
import { say, t } from './language';
import { printError } from './terminal';

/** A parser for a flag that takes a whole number. */
export function wholeNumberUpTo(max: number, min = 0): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(
      t('It must be a whole number from {min} to {max}.', { min, max: String(max) }),
    );
  };
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (text.trim() !== '' && seconds >= 0 && Number.isFinite(seconds)) return seconds;
  throw new InvalidArgumentError(t('It must be a number of 0 or more.'));
}

function addAction(text: string, earlier: TimedAction[] = []): TimedAction[] {
  try {
    return [...earlier, parseTimedAction(text)];
  } catch (error) {
    throw new InvalidArgumentError(say(problemOf(error).message));
  }
}

/** Reads "NAME=VALUE". `taken` are the names that have been given already. */
export function splitAssignment(text: string, taken: string[]): [name: string, value: string] {
  const split = text.indexOf('=');
  if (split < 1) throw new InvalidArgumentError(t('Write a name, then =, then a value, as in rate=500.'));
  const name = text.slice(0, split);
  if (taken.includes(name)) throw new InvalidArgumentError(t("''{name}'' is given twice.", { name }));
  return [name, text.slice(split + 1)];
}

/** `--set`, whose value is a `Params`. */
export function setOption(): Option {
  return new Option('--set <NAME=VALUE>', t('set a parameter; may be repeated')).argParser(
    (text: string, earlier: Params = {}): Params => {
      const [name, value] = splitAssignment(text, Object.keys(earlier));
      return { ...earlier, [name]: value };
    },
  );
}

export function secondsOption(fallback: number): Option {
  return new Option('--seconds <N>', t('simulated seconds to run for'))
    .argParser(parseSeconds)
    .default(fallback);
}

export function seedOption(description = t('the same seed gives the same run')): Option {
  return new Option('--seed <N>', description).argParser(wholeNumberUpTo(2 ** 32 - 1)).default(1);
}

/** `--do`, whose value is a list of `TimedAction`. */
export function doOption(description = t('act at that time; may be repeated')): Option {
  return new Option('--do <"SECONDS ACTION">', description).argParser(addAction);
}

export function warnOfLateActions(actions: TimedAction[], seconds: number): void {
  for (const { atMs } of actions.filter(({ atMs }) => atMs > seconds * 1000)) {
    printError(
      t(
        'warning: The action at {at, number} s never happens, because the run ends at {seconds, number} s. Raise --seconds.',
        { at: atMs / 1000, seconds },
      ),
    );
  }
}
