/** A processor is one step of a stream as it runs in a task. Several that follow one another share a bolt. */
import { msg } from '../../../kernel/message';
import type { Steps } from '../../../kernel/promises/async-function';
import { ProgramError } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import type { MaybeAsync } from '../../api/components';
import type { Value } from '../../api/tuple';
import type { Operation, TridentCollector } from '../api/operations';
import { TupleView } from '../api/trident-tuple';
import type { Row } from '../api/trident-tuple';
import type { BatchId } from '../batches/batch-id';

/** What a processor has to work with, for one attempt at one batch. */
export interface Surroundings {
  batch: BatchId;
  partition: number;
  partitions: number;
  /** The state that it writes or reads, if any. */
  state: Value;
  /** The number of the written operation that it is part of. */
  operation: number;
  /** Hands a row to all that follow. */
  pass(row: Row): void;
  /** Ends once all that was passed on has been dealt with. */
  passedOn(): Steps<void>;
  reportError(error: unknown): void;
}

export interface BatchWork {
  /** `input` says which of its streams the row is from. */
  execute(row: Row, input: number): MaybeAsync;
  /** Called once all the batch's tuples have come. */
  finish?(): Steps<void>;
}

export interface Processor {
  /** The objects that are to be prepared and cleaned up. */
  readonly operations: Operation[];
  start(around: Surroundings): BatchWork;
}

export function checkValues(given: unknown, fields: string[], exactly = false): Value[] {
  const values = given instanceof TupleView ? given.values : given;
  if (!Array.isArray(values)) {
    throw new ProgramError(
      msg('A tuple is an array with a value for each output field. Write [{given}].', {
        given: preview(given),
      }),
    );
  }
  if (values.length === fields.length || (values.length > fields.length && !exactly)) return values;
  throw new ProgramError(
    msg('{values} does not have one value for each of the output fields, which are {fields}.', {
      values: preview(values),
      fields: preview(fields),
    }),
  );
}

/** As in Storm, values beyond the fields that were named are dropped. */
export function extended(row: Row, given: unknown, fields: string[]): Row {
  return joined(row, checkValues(given, fields), fields.length);
}

/** `row`, and then the first `count` of `values`. It is quicker than a spread, and has no room to spare. */
export function joined(row: Row, values: Value[], count = values.length): Row {
  const longer = new Array<Value>(row.length + count);
  for (let place = 0; place < row.length; place++) longer[place] = row[place];
  for (let place = 0; place < count; place++) longer[row.length + place] = values[place];
  return longer;
}

export function collectorOf(
  { reportError }: Pick<Surroundings, 'reportError'>,
  take: (values: unknown) => void,
): TridentCollector {
  return {
    emit(values: unknown, extra?: unknown) {
      if (extra === undefined || typeof extra === 'number') return take(values);
      throw new ProgramError(
        msg('Trident has no anchors, message ids or named streams. Write collector.emit([values]).'),
      );
    },
    reportError,
    flush() {},
  };
}

/** Each way to pick one list from every side, run together. */
export function crossJoin(sides: Value[][][]): Value[][] {
  return sides.reduce((rows, side) => rows.flatMap((row) => side.map((values) => [...row, ...values])), [[]]);
}
