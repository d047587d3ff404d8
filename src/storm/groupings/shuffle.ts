import type { Random } from '../../kernel/random';
import type { Grouper } from './grouper';

/** Shuffles the tasks once, then deals round that order for ever: no task gets more than one ahead of another. */
export class Shuffle implements Grouper {
  private readonly order: number[];
  private next = 0;

  constructor(tasks: number[], random: Random) {
    this.order = random.shuffle([...tasks]);
  }

  choose(): number {
    if (this.next === this.order.length) this.next = 0;
    return this.order[this.next++];
  }
}
