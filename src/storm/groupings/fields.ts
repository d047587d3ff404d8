import { floorMod, javaHash } from '../../kernel/java-hash';
import type { Value } from '../api/tuple';
import type { Grouper } from './grouper';

/**
 * The key's hash, modulo the number of tasks. Every sender works out the same task without asking anyone, and
 * for the same reason nearly every key moves if that number changes.
 */
export class Fields implements Grouper {
  private readonly firstPosition: number;
  private readonly otherPositions: number[];

  /** A component's tasks are numbered in a row. */
  constructor(
    private readonly firstTask: number,
    private readonly taskCount: number,
    keyPositions: number[],
  ) {
    [this.firstPosition, ...this.otherPositions] = keyPositions;
  }

  /** The key is hashed as Java hashes a list. */
  choose(values: Value[]): number {
    const { otherPositions } = this;
    let hash = (31 + javaHash(values[this.firstPosition])) | 0;
    for (let key = 0; key < otherPositions.length; key++)
      hash = (Math.imul(hash, 31) + javaHash(values[otherPositions[key]])) | 0;
    return this.firstTask + floorMod(hash, this.taskCount);
  }
}
