import type { Grouper } from './grouper';

/** Global grouping, and also what a shuffle comes to when there is one task to choose from. */
export class OneTask implements Grouper {
  constructor(private readonly task: number) {}

  choose(): number {
    return this.task;
  }
}
