/** Sorts out Trident's overloads, and says what is wrong with a call while its line is still known. */
import { checkStrings } from '../../../kernel/arguments';
import { checkArguments } from '../../../kernel/extra-arguments';
import { msg, quotedNames } from '../../../kernel/message';
import { ProgramError } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import { isClass } from '../../api/topology-builder';
import type { Value } from '../../api/tuple';

export function hasMethod(given: unknown, method: string): boolean {
  return typeof (given as Record<string, unknown> | null | undefined)?.[method] === 'function';
}

/** If it needs only one method, a plain function may stand for that. */
export function checkOperation<T>(call: string, given: T, methods: string[]): T {
  if (isClass(given)) {
    throw new ProgramError(
      msg('{call} takes an instance, not a class. Write new {name}().', { call, name: given.name }),
    );
  }
  if (typeof given === 'function' && methods.length === 1) return { [methods[0]]: given } as T;
  if (methods.every((method) => hasMethod(given, method))) return given;
  throw new ProgramError(
    msg(
      '{call} needs an object with {count, plural, one {the method} other {the methods}} {methods}, not {given}.',
      {
        call,
        count: methods.length,
        methods,
        given: nameOf(given) || preview(given),
      },
    ),
  );
}

/** The name of an object's class, or nothing if it has none of its own. Teacup's factories of states have a label. */
export function nameOf(given: unknown): string {
  const { label } = (given ?? {}) as { label?: unknown };
  if (typeof label === 'string' && hasMethod(given, 'makeState')) return label;
  const name = typeof given === 'object' && !Array.isArray(given) ? given?.constructor?.name : '';
  return !name || name === 'Object' ? '' : name;
}

export function checkDistinct(call: string, fields: string[]): string[] {
  const repeated = fields.find((field, position) => fields.indexOf(field) !== position);
  if (repeated === undefined) return fields;
  throw new ProgramError(
    msg(
      "{call} would make a stream with the duplicate field ''{repeated}''. Give the new field another name.",
      {
        call,
        repeated,
      },
    ),
  );
}

export function checkSelection(call: string, given: unknown, known: string[]): string[] {
  const fields = checkDistinct(call, checkStrings(`${call}(fields)`, given));
  const unknown = fields.find((field) => !known.includes(field));
  if (unknown === undefined) return fields;
  throw new ProgramError(
    msg("{call} is trying to select the non-existent field ''{unknown}''. This stream has {known}.", {
      call,
      unknown,
      known: quotedNames(known),
    }),
  );
}

export interface Call {
  /** Null where they were left out. */
  inputs: string[] | null;
  operation: Value;
  outputs: string[] | null;
}

/** Reads `(inputFields?, operation, outputFields?)`. */
export function parseCall(call: string, given: unknown[], known: string[]): Call {
  const hasInputs = given[0] === null || Array.isArray(given[0]) || typeof given[0] === 'string';
  const [inputs, operation, outputs] = hasInputs ? given : [null, ...given];
  checkArguments(call, given, hasInputs ? 3 : 2);
  return {
    inputs: inputs === null ? null : checkSelection(call, inputs, known),
    operation,
    outputs:
      outputs === undefined ? null : checkDistinct(call, checkStrings(`${call}(outputFields)`, outputs)),
  };
}

export function checkOutputs(call: string, outputs: string[] | null): string[] {
  if (outputs) return outputs;
  throw new ProgramError(
    msg("{call} needs the names of the fields that it makes as its last argument, such as [''count''].", {
      call,
    }),
  );
}
