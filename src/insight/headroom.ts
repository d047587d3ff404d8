/** How advice turns what is needed into a number to give. */

/** It aims at this load, to leave room for bursts, for catching up, and for a forecast that is not exact. */
export const AIM = 0.8;

/** Up to a whole number of two figures. */
export function roundUp(value: number): number {
  let unit = 1;
  while (value / unit > 100 && value < Infinity) unit *= 10;
  return Math.ceil(value / unit - 1e-9) * unit;
}
