/** Plain JavaScript is valid, and it would pass over an argument too many or call a missing method "not a function". */
import { checkNumber } from '../../kernel/arguments';
import { limitArguments } from '../../kernel/extra-arguments';
import { LIMITS } from '../../kernel/limits';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { lacking, MISSING_METHODS } from './unsupported';

export function checkPartitions(call: string, partitions: unknown): number {
  return checkNumber(`${call}: partitions`, partitions, { min: 1, max: LIMITS.partitions, whole: true });
}

export function checkCount(call: string, n: unknown): number {
  return checkNumber(`${call}: n`, n, { min: 0, whole: true });
}

export function checkFlag(call: string, flag: unknown): boolean {
  if (typeof flag === 'boolean') return flag;
  throw new ProgramError(
    msg('{call} takes true or false here, not {given}.', { call, given: preview(flag) }),
  );
}

/** For the constructor of a class whose instances only Teacup makes. */
export function checkMadeByTeacup(name: string, genuine: boolean, example: string): void {
  if (genuine) return;
  throw new ProgramError(
    msg('A program cannot make a {name} with new. It gets one from a call such as <code>{example}</code>.', {
      name,
      example,
    }),
  );
}

/**
 * Makes each method of `target` refuse more arguments than it declares, so none may have a default value.
 * Adds the methods that Spark's class has and Teacup's lacks, which say so.
 */
export function makeStrict(target: object, sparkClass?: keyof typeof MISSING_METHODS): void {
  const counts = Object.entries(Object.getOwnPropertyDescriptors(target))
    .filter(([name, { value }]) => typeof value === 'function' && name !== 'constructor')
    .map(([name, { value }]) => [name, value.length]);
  limitArguments(target, Object.fromEntries(counts));
  for (const name of sparkClass ? MISSING_METHODS[sparkClass].split(/\s+/) : []) {
    const value = (): never => {
      throw lacking(name);
    };
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}
