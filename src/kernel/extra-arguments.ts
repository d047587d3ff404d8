/** JavaScript drops an argument too many without a word, so `sleep(5, 'SECONDS')` would sleep for 5 ms. */
import { msg } from './message';
import { ProgramError } from './source';
import { preview } from './text';

/** Lets pass what `map` or `forEach` adds to each item, and any `undefined` at the end. */
export function checkArguments(call: string, given: ArrayLike<unknown>, most: number): void {
  if (given.length <= most) return;
  const all = Array.from(given);
  const [item, index, items] = all;
  if (Array.isArray(items) && typeof index === 'number' && items[index] === item) return;
  const extra = all.slice(most).find((value) => value !== undefined);
  if (extra === undefined) return;
  throw new ProgramError(
    msg(
      'In Teacup, {call} takes {most, plural, =0 {no arguments} one {one argument} other {at most # arguments}}, so it cannot use {extra}.',
      { call, most, extra: preview(extra) },
    ),
  );
}

/** Makes each of these methods refuse more than its number of arguments. It is too slow for the path of a tuple. */
export function limitArguments<Target extends object>(
  target: Target,
  counts: { [Method in keyof Target]?: number },
): void {
  for (const [name, most] of Object.entries<number>(counts as Record<string, number>)) {
    const method = target[name as keyof Target] as (...given: unknown[]) => unknown;
    const value = function (this: unknown, ...given: unknown[]): unknown {
      checkArguments(name, given, most);
      return method.apply(this, given.slice(0, most));
    };
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}
