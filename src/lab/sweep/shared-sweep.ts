/** A sweep as a link carries it. Whatever this has written must always open. The seed, actions and parameters are the link's own. */
import * as v from 'valibot';
import { inEnglish } from '../../kernel/language';
import { cut } from '../../kernel/strings';
import { SentText } from '../../runtime/runner/job';
import { ParamValue } from '../../workspace/formats/params';
import { BACKLOG_KINDS, FIGURES } from './record';
import { combinations, countCells, SWEEP_LIMITS } from './sweep';
import type { Axis, Cell, Sweep } from './sweep';

const LONGEST_ERROR = 600;

const Fields = v.object({
  seconds: v.pipe(v.number(), v.minValue(0), v.maxValue(SWEEP_LIMITS.mostSeconds)),
  axes: v.pipe(
    v.array(v.object({ name: v.string(), values: v.pipe(v.array(ParamValue), v.minLength(1)) })),
    v.minLength(1),
    v.maxLength(SWEEP_LIMITS.cells),
  ),
  cells: v.pipe(
    v.array(
      v.nullable(
        v.object({
          ...FIGURES,
          keepsUp: v.boolean(),
          longerSeconds: v.optional(v.nullable(v.number()), null),
          growing: v.nullable(
            v.object({
              kind: v.picklist(BACKLOG_KINDS),
              of: v.string(),
              untilSeconds: v.optional(v.number()),
            }),
          ),
          error: v.nullable(SentText),
        }),
      ),
    ),
    v.maxLength(SWEEP_LIMITS.cells),
  ),
});

export interface SweepResults {
  seconds: number;
  axes: Axis[];
  cells: (Cell | null)[];
}

export const SharedSweep = v.pipe(
  Fields,
  v.check(({ axes, cells }) => countCells(axes) === cells.length),
  v.check(({ axes }) => new Set(axes.map(({ name }) => name)).size === axes.length),
  v.transform(({ seconds, axes, cells }): SweepResults => {
    const all = combinations(axes);
    return { seconds, axes, cells: cells.map((cell, place) => cell && { ...cell, params: all[place] }) };
  }),
);

/** A long error goes as the start of its English. A message holds its own English, so any release can show it. */
export function shareSweep({ axes, conditions, cells }: Sweep): v.InferInput<typeof Fields> {
  return {
    seconds: conditions.seconds,
    axes,
    cells: cells.map((cell) => {
      if (!cell) return null;
      const { params, error, ...rest } = cell;
      const english = inEnglish(error ?? '');
      return { ...rest, error: english.length > LONGEST_ERROR ? cut(english, LONGEST_ERROR) : error };
    }),
  };
}
