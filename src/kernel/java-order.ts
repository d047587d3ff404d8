/** Java's `compareTo`, for values that `<` can compare. NaN comes last, or it would leave the others out of order too. */
export function javaOrder<T>(one: T, other: T): number {
  if (one < other) return -1;
  return one > other ? 1 : Number(Number.isNaN(one)) - Number(Number.isNaN(other));
}
