import { bytesHash, javaHash } from '../../kernel/java-hash';
import type { Value } from '../api/tuple';
import { NOBODY } from './grouper';
import type { Grouper, Targets } from './grouper';
import { JavaRandom } from './java-random';

const encoder = new TextEncoder();

/** The hash of the bytes that Storm makes of a key: four for each field's hash or, with no fields, the first value's text. */
function seedOf(values: Value[], keyPositions: number[]): number {
  if (keyPositions.length === 0) return bytesHash(encoder.encode(String(values[0])));
  let seed = 1;
  for (const position of keyPositions) {
    const hash = javaHash(values[position]);
    for (let byte = 0; byte < 4; byte++) seed = (Math.imul(seed, 31) + ((hash << (8 * byte)) >> 24)) | 0;
  }
  return seed;
}

/**
 * Each key has two tasks, and goes to whichever this sender has used less. A hot key is thus split in two,
 * so something downstream has to add the halves together.
 */
export class PartialKey implements Grouper {
  private readonly sent: Float64Array;

  constructor(
    private readonly tasks: number[],
    private readonly keyPositions: number[],
  ) {
    this.sent = new Float64Array(tasks.length);
  }

  choose(values: Value[]): Targets {
    const { tasks, sent } = this;
    if (values.length === 0) return NOBODY;
    const random = new JavaRandom(seedOf(values, this.keyPositions));
    const first = random.nextInt(tasks.length);
    let second = random.nextInt(tasks.length);
    if (second === first) second = (second + 1) % tasks.length;
    const chosen = sent[second] < sent[first] ? second : first;
    sent[chosen]++;
    return tasks[chosen];
  }
}
