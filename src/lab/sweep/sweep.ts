/** Runs a program once for each combination of some values, and says of each run whether it keeps up. */
import { MessageError } from '../../kernel/language';
import { msg, sentences } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { firstRepeated } from '../../kernel/totals';
import type { Job, JobResult } from '../../runtime/runner/job';
import type { Program } from '../../runtime/runner/runner';
import { changeNamed } from '../../world/change';
import { asTypeOf, valueOfText, wrongType } from '../../world/param-values';
import type { Params, ParamValue } from '../../world/param-values';
import { firstGrowing, type Growth } from './keeping-up';
import { LISTING, MEASURING } from './record';
import type { Figures, Measured, Settable } from './record';

export const SWEEP_LIMITS = { cells: 200, leastSeconds: 3, mostSeconds: 3600 } as const;
export const DEFAULT_SECONDS = 30;
/** With fewer, a Spark job shows no trend. */
const LEAST_BATCHES = 3;

export interface Axis {
  name: string;
  values: ParamValue[];
}

/** What all the runs share. */
export type Conditions = Required<Pick<Job, 'seed' | 'params' | 'actions' | 'seconds'>>;

export interface Cell extends Figures {
  /** Only those that are varied. */
  params: Params;
  keepsUp: boolean;
  /** How long it ran, if that was longer than was asked. */
  longerSeconds: number | null;
  /** The first backlog that grows. Null too for a run that fails to keep up because it finishes nothing. */
  growing: Growth | null;
  /** Why it could not run, or what it threw as it ran. */
  error: Text | null;
}

export interface Sweep {
  axes: Axis[];
  conditions: Conditions;
  /** In the order of `combinations`. Null until that run has ended. */
  cells: (Cell | null)[];
}

/** The sweep was asked for something that it cannot do. The program is not at fault. */
export class SweepRefused extends MessageError {}

const NO_FIGURES: Figures = {
  inputRate: null,
  throughput: null,
  lag: null,
  completeLatency: null,
  completeLatencyP99: null,
  capacity: null,
  size: null,
};

/** The last axis changes fastest. */
export function combinations(axes: Axis[]): Params[] {
  return axes.reduce<Params[]>(
    (all, { name, values }) => all.flatMap((params) => values.map((value) => ({ ...params, [name]: value }))),
    [{}],
  );
}

export function countCells(axes: Axis[]): number {
  return axes.reduce((count, { values }) => count * values.length, 1);
}

/** Reads "1, 2, 4". The values stay text until the program has said what type each has. */
export function axisOf(name: string, list: string): Axis {
  return { name, values: list.split(/[,，、]/).map((value) => value.trim()) };
}

function cellOf(params: Params, result: JobResult<Measured>, longerSeconds: number | null): Cell {
  if ('problem' in result)
    return {
      params,
      keepsUp: false,
      ...NO_FIGURES,
      longerSeconds,
      growing: null,
      error: result.problem.message,
    };
  const { figures, backlogs, emitted, error } = result.record;
  // A spout that reads no topic has no lag, so nothing grows when its topology is stuck.
  const isStuck = figures.throughput === 0 && (emitted > 0 || error !== null);
  const growing = firstGrowing(backlogs);
  return {
    params,
    keepsUp: !growing && !isStuck,
    ...figures,
    longerSeconds,
    growing,
    error,
  };
}

function jobOf(conditions: Conditions, params: Params): Job {
  return { ...conditions, params: { ...conditions.params, ...params }, mostEvents: Infinity };
}

/** One run, with these in place of the conditions' own parameters. A Spark job with long batches is given more time. */
export async function measure(program: Program, conditions: Conditions, params: Params): Promise<Cell> {
  const { mostSeconds } = SWEEP_LIMITS;
  for (let { seconds } = conditions; ; seconds = Math.min(2 * seconds, mostSeconds)) {
    const result = await program.run(jobOf({ ...conditions, seconds }, params), MEASURING);
    const isTooShort =
      'record' in result &&
      result.record.error === null &&
      (result.record.batches ?? Infinity) < LEAST_BATCHES;
    if (!isTooShort || seconds >= mostSeconds)
      return cellOf(params, result, seconds > conditions.seconds ? seconds : null);
  }
}

function whyRefused(axes: Axis[], seconds: number): Text | null {
  const { cells, leastSeconds, mostSeconds } = SWEEP_LIMITS;
  const twice = firstRepeated(axes, ({ name }) => name);
  if (twice) return msg("''{name}'' is varied twice.", { name: twice.name });
  if (!(seconds >= leastSeconds && seconds <= mostSeconds))
    return msg('Each run of a sweep lasts from {leastSeconds} to {mostSeconds, number} seconds.', {
      leastSeconds,
      mostSeconds,
    });
  const count = countCells(axes);
  if (count <= cells) return null;
  return msg('A sweep may have at most {cells, number} runs, and these values make {count, number}.', {
    cells,
    count,
  });
}

/** Evaluates the program to learn what it can be given. It may well refuse the values at one end of the sweep. */
async function listSettable(program: Program, conditions: Conditions, axes: Axis[]): Promise<Settable> {
  const all = combinations(axes);
  const list = (params: Params): Promise<JobResult<Settable>> =>
    program.run({ ...jobOf(conditions, params), actions: [], seconds: 0 }, LISTING);
  const first = await list(all[0]);
  const found = 'problem' in first && first.ending === 'refused' ? await list(all[all.length - 1]) : first;
  if ('record' in found) return found.record;
  const { message, location } = 'problem' in first ? first.problem : found.problem;
  throw new ProgramError(message, location);
}

function typed({ name, values: given }: Axis, { params, unused }: Settable): Axis {
  const change = changeNamed(name);
  const example = change?.what === 'repartition' ? 0 : params.find((param) => param.name === name)?.fallback;
  if (example === undefined) throw new SweepRefused(sentences(...unused));
  const values = given.map((text) => {
    const value = change?.what === 'setting' ? valueOfText(String(text)) : asTypeOf(example, text);
    if (value !== undefined) return value;
    throw new SweepRefused(wrongType(name, example, text));
  });
  const twice = firstRepeated(values);
  if (twice === undefined) return { name, values };
  throw new SweepRefused(
    msg("''{name}'' is given the value {value} twice.", { name, value: preview(twice) }),
  );
}

/**
 * `show` hears of each result as it comes. With `strict`, one of the conditions' parameters that has no effect is refused
 * too. Throws `SweepRefused`, or a `ProgramError` if the program cannot be run at all.
 */
export async function runSweep(
  program: Program,
  given: Axis[],
  conditions: Conditions,
  { show, strict = false }: { show?(partial: Sweep): void; strict?: boolean } = {},
): Promise<Sweep> {
  const refusal = whyRefused(given, conditions.seconds);
  if (refusal) throw new SweepRefused(refusal);
  program.spread();
  const settable = await listSettable(program, conditions, given);
  const axes = given.map((axis) => typed(axis, settable));
  if (strict && settable.unused.length > 0) throw new SweepRefused(sentences(...settable.unused));
  const all = combinations(axes);
  let sweep: Sweep = { axes, conditions, cells: all.map(() => null) };
  show?.(sweep);
  await Promise.all(
    all.map(async (params, place) => {
      const cell = await measure(program, conditions, params);
      sweep = { ...sweep, cells: sweep.cells.with(place, cell) };
      show?.(sweep);
    }),
  );
  return sweep;
}
