/** Checks on what a program passes in. Plain JavaScript is valid, so types alone cannot be relied on. */
import { msg, quotedNames } from './message';
import { ProgramError } from './source';
import { nearest, preview } from './text';

export interface NumberRule {
  min: number;
  max?: number;
  whole?: boolean;
}

/** `what` is the argument as code names it: "sleep(ms)", "partitions". */
export function checkNumber(
  what: string,
  value: unknown,
  { min, max = Infinity, whole = false }: NumberRule,
): number {
  const valid = typeof value === 'number' && (whole ? Number.isInteger(value) : Number.isFinite(value));
  if (valid && value >= min && value <= max) return value;
  const given = preview(value);
  throw new ProgramError(
    max === Infinity
      ? msg(
          '{what} must be {whole, select, true {a whole number} other {a number}} of {min} or more, not {given}.',
          { what, whole, min, given },
        )
      : msg(
          '{what} must be {whole, select, true {a whole number} other {a number}} from {min} to {max, number}, not {given}.',
          { what, whole, min, max, given },
        ),
  );
}

export function checkName(what: string, value: unknown): string {
  if (typeof value === 'string' && value !== '') return value;
  throw new ProgramError(
    msg('{what} must be a string that is not empty, not {given}.', { what, given: preview(value) }),
  );
}

export function checkStrings(what: string, value: unknown): string[] {
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return [...value];
  throw new ProgramError(
    msg("{what} must be an array of strings, such as [''word''], not {given}.", {
      what,
      given: preview(value),
    }),
  );
}

export function checkOptions(what: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    throw new ProgramError(
      msg('{what} takes an object with {known}, not {given}.', {
        what,
        known: quotedNames(known),
        given: preview(options),
      }),
    );
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw new ProgramError(
    msg("{what} has no option ''{unknown}''. Did you mean ''{nearest}''?", {
      what,
      unknown,
      nearest: nearest(unknown, known),
    }),
  );
}
