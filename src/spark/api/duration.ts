import { checkArguments } from '../../kernel/extra-arguments';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { makeStrict } from './strict';

/** `given` is all the arguments of `call`. */
function millisecondsIn(call: string, given: ArrayLike<unknown>, unitMs: number): number {
  checkArguments(call, given, 1);
  const amount = given[0];
  // Seconds(1.1) is 1100.0000000000002 in floating point.
  const milliseconds = typeof amount === 'number' ? Number((amount * unitMs).toPrecision(15)) : NaN;
  if (Number.isSafeInteger(milliseconds) && milliseconds > 0) return milliseconds;
  throw new ProgramError(
    msg('{call}({given}) is not a duration. It must come to 1 or more whole milliseconds.', {
      call,
      given: preview(amount),
    }),
  );
}

/** A length of time. Make one with `Seconds`, `Milliseconds` or `Minutes`. */
export class Duration {
  constructor(readonly milliseconds: number) {
    millisecondsIn('Duration', arguments, 1);
  }

  toString(): string {
    return `${this.milliseconds} ms`;
  }
}

function maker(call: string, unitMs: number): (amount: number) => Duration {
  return function (...given: unknown[]) {
    return new Duration(millisecondsIn(call, given, unitMs));
  };
}

/** A duration in milliseconds, as in `Milliseconds(500)`. */
export const Milliseconds: (amount: number) => Duration = maker('Milliseconds', 1);
/** A duration in seconds, as in `Seconds(10)`. */
export const Seconds: (amount: number) => Duration = maker('Seconds', 1000);
/** A duration in minutes, as in `Minutes(1)`. */
export const Minutes: (amount: number) => Duration = maker('Minutes', 60_000);

/** The same, as Java writes them: `Durations.seconds(10)`. */
export const Durations = { milliseconds: Milliseconds, seconds: Seconds, minutes: Minutes };

/** @internal */
export function millisecondsOf(value: unknown, call: string): number {
  if (value instanceof Duration) return value.milliseconds;
  throw new ProgramError(
    msg('{call} needs a duration here, such as Seconds(10) or Milliseconds(500), not {given}.', {
      call,
      given: preview(value),
    }),
  );
}

makeStrict(Duration.prototype, 'Duration');
