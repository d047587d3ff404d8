import { running } from '../../../kernel/actor';
import { deriveSeed } from '../../../kernel/random';
import type { Random } from '../../../kernel/random';
import type { ITaskHook } from '../../../storm/api/context';

/** Notices whether a program's tasks draw random numbers, and can give them other ones. */
export class Luck {
  private readonly startedAt = new Map<Random, number>();

  /** With 0, the run is left as it is. */
  constructor(private readonly luck: number) {}

  get isUsed(): boolean {
    return [...this.startedAt].some(([random, position]) => random.position !== position);
  }

  /** Call for a process once its top level, whose draws are part of the input, has run. */
  follow(random: Random): void {
    if (this.startedAt.has(random)) return;
    if (this.luck !== 0) random.reseed(deriveSeed(random.int32(), this.luck));
    this.startedAt.set(random, random.position);
  }

  hook(): ITaskHook {
    return { prepare: () => this.follow(running.actor.process.random) };
  }
}
