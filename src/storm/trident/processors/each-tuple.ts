/** The steps that look at one tuple at a time. */
import { msg } from '../../../kernel/message';
import { ProgramError } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import type { Value } from '../../api/tuple';
import { hasMethod } from '../api/arguments';
import type { Consumer, Filter, FlatMapFunction, Function, MapFunction } from '../api/operations';
import type { Projection, Row } from '../api/trident-tuple';
import { andThen } from '../../api/waiting';
import { collectorOf, extended } from './processor';
import type { BatchWork, Processor, Surroundings } from './processor';

export class Each implements Processor {
  constructor(
    private readonly inputs: Projection,
    readonly operations: [Function],
    private readonly outputs: string[],
  ) {}

  start(around: Surroundings): BatchWork {
    const { inputs, outputs } = this;
    const [operation] = this.operations;
    let current: Row;
    const collector = collectorOf(around, (values) => around.pass(extended(current, values, outputs)));
    return { execute: (row) => operation.execute(inputs.tupleOf((current = row)), collector) };
  }
}

export class Keep implements Processor {
  constructor(
    private readonly inputs: Projection,
    readonly operations: [Filter],
  ) {}

  start({ pass }: Surroundings): BatchWork {
    const [filter] = this.operations;
    const decide = (row: Row, keep: Value): void => {
      if (typeof keep !== 'boolean' && (keep === undefined || hasMethod(keep, 'isKeep'))) {
        throw new ProgramError(
          msg('A filter must return true or false, but this one returned {given}.', { given: preview(keep) }),
        );
      }
      if (keep) pass(row);
    };
    return {
      execute: (row) => andThen(filter.isKeep(this.inputs.tupleOf(row)), (keep) => decide(row, keep)),
    };
  }
}

export class Peek implements Processor {
  constructor(
    private readonly inputs: Projection,
    readonly operations: [Consumer],
  ) {}

  start({ pass }: Surroundings): BatchWork {
    const [consumer] = this.operations;
    return { execute: (row) => andThen(consumer.accept(this.inputs.tupleOf(row)), () => pass(row)) };
  }
}

/** `map` and `flatMap`. */
export class Replace implements Processor {
  constructor(
    private readonly inputs: Projection,
    readonly operations: [MapFunction | FlatMapFunction],
    private readonly outputs: string[],
    private readonly isFlat: boolean,
  ) {}

  start({ batch, pass }: Surroundings): BatchWork {
    const [operation] = this.operations;
    const head = [batch.id];
    const passOne = (values: Value): void => pass(extended(head, values, this.outputs));
    const passAll = (tuples: Value): void => {
      if (typeof tuples?.[Symbol.iterator] !== 'function' || typeof tuples === 'string') {
        throw new ProgramError(
          msg("flatMap must return an array of tuples, such as [[''a''], [''b'']], not {given}.", {
            given: preview(tuples),
          }),
        );
      }
      for (const values of tuples) passOne(values);
    };
    const take = this.isFlat ? passAll : passOne;
    return { execute: (row) => andThen<Value, void>(operation.execute(this.inputs.tupleOf(row)), take) };
  }
}

/** `project` and `merge`, which pick fields from each of their streams. */
export class Pick implements Processor {
  readonly operations = [];

  constructor(private readonly inputs: Projection[]) {}

  start({ batch, pass }: Surroundings): BatchWork {
    return { execute: (row, input) => pass([batch.id, ...this.inputs[input].valuesOf(row)]) };
  }
}
