import { checkNumber } from '../../kernel/arguments';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { sleep } from '../../world/waiting';

/** @internal */
export const NANOS_PER_MS = 1e6;

/** Java's units of time, as in `new Duration(5, TimeUnit.SECONDS)`. As in Java, a conversion drops any fraction. */
export class TimeUnit {
  static readonly NANOSECONDS: TimeUnit = new TimeUnit('NANOSECONDS', 1);
  static readonly MICROSECONDS: TimeUnit = new TimeUnit('MICROSECONDS', 1e3);
  static readonly MILLISECONDS: TimeUnit = new TimeUnit('MILLISECONDS', NANOS_PER_MS);
  static readonly SECONDS: TimeUnit = new TimeUnit('SECONDS', 1e9);
  static readonly MINUTES: TimeUnit = new TimeUnit('MINUTES', 60e9);
  static readonly HOURS: TimeUnit = new TimeUnit('HOURS', 3600e9);
  static readonly DAYS: TimeUnit = new TimeUnit('DAYS', 86_400e9);

  private constructor(
    private readonly name: string,
    /** @internal */ readonly nanos: number,
  ) {}

  /** How many of this unit a length in another one makes. */
  convert(length: number, unit: TimeUnit): number {
    const [from, to] = [checkUnit(unit).nanos, this.nanos];
    const size = checkNumber('length', Math.abs(length), { min: 0 });
    return Math.sign(length) * Math.floor(from >= to ? size * (from / to) : size / (to / from));
  }

  toNanos(length: number): number {
    return TimeUnit.NANOSECONDS.convert(length, this);
  }

  toMicros(length: number): number {
    return TimeUnit.MICROSECONDS.convert(length, this);
  }

  toMillis(length: number): number {
    return TimeUnit.MILLISECONDS.convert(length, this);
  }

  toSeconds(length: number): number {
    return TimeUnit.SECONDS.convert(length, this);
  }

  toMinutes(length: number): number {
    return TimeUnit.MINUTES.convert(length, this);
  }

  toHours(length: number): number {
    return TimeUnit.HOURS.convert(length, this);
  }

  toDays(length: number): number {
    return TimeUnit.DAYS.convert(length, this);
  }

  /** `await TimeUnit.SECONDS.sleep(1)` is `await sleep(1000)`. */
  sleep(length: number): Promise<void> {
    return sleep(checkNumber('sleep(length)', length, { min: 0 }) * msIn(this));
  }

  toString(): string {
    return this.name;
  }
}

/** A unit's name will do too. */
function checkUnit(given: unknown): TimeUnit {
  const unit: unknown = typeof given === 'string' ? Reflect.get(TimeUnit, given) : given;
  if (unit instanceof TimeUnit) return unit;
  throw new ProgramError(
    msg('A unit of time is a TimeUnit, such as TimeUnit.SECONDS, not {given}.', { given: preview(given) }),
  );
}

/** @internal */
export function msIn(unit: unknown): number {
  return checkUnit(unit).nanos / NANOS_PER_MS;
}
