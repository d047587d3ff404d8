/**
 * Storm's default shuffle, which is not even. A hop to another worker costs more than one within it, so it sends
 * only to the nearest tasks for as long as they keep up, and among those it favours the emptier inboxes.
 */
import type { Random } from '../../kernel/random';
import { sumOf } from '../../kernel/totals';
import { ANYWHERE, SAME_WORKER } from './grouper';
import type { Grouper, Neighbourhood } from './grouper';

const FULL_WEIGHT = 100;
const NEARLY_AS_IDLE = 0.05;

export interface LoadBounds {
  lower: number;
  higher: number;
}

export class LoadAwareShuffle implements Grouper {
  private scope = SAME_WORKER;
  private readonly weights = new Map<number, number>();
  /** Each task in scope, as many times as its weight earns. It is shuffled as it is first dealt. */
  private readonly deck: Uint16Array;
  private deckWeights = '';
  private dealt = 0;
  private shuffled = 0;

  constructor(
    private readonly tasks: number[],
    private readonly neighbourhood: Neighbourhood,
    private readonly bounds: LoadBounds,
    private readonly random: Random,
  ) {
    this.deck = new Uint16Array(Math.max(1000, 5 * tasks.length));
    this.widenUntilOccupied();
    this.fillDeck();
  }

  choose(): number {
    if (this.dealt === this.shuffled) this.readyNextCard();
    return this.deck[this.dealt++];
  }

  refreshLoad(): void {
    const before = this.scope;
    this.widenUntilOccupied();
    if (this.meanLoad(this.scope) > this.bounds.higher) this.scope = Math.min(this.scope + 1, ANYWHERE);
    else if (this.meanLoad(this.scope - 1) < this.bounds.lower) this.scope--;
    if (this.scope !== before) this.weights.clear();

    // A weight is lost ten times faster than it is won back.
    const loads = this.within(this.scope).map((task) => [task, this.neighbourhood.loadOf(task)]);
    const lowest = Math.min(...loads.map(([, load]) => load));
    for (const [task, load] of loads) {
      const weight = this.weightOf(task) + (load <= lowest + NEARLY_AS_IDLE ? 1 : -10);
      this.weights.set(task, Math.max(0, Math.min(weight, FULL_WEIGHT)));
    }
    this.fillDeck();
  }

  private readyNextCard(): void {
    const { deck, dealt } = this;
    if (dealt === deck.length) return void (this.dealt = 0);
    const drawn = dealt + this.random.below(deck.length - this.shuffled++);
    const task = deck[drawn];
    deck[drawn] = deck[dealt];
    deck[dealt] = task;
  }

  private within(scope: number): number[] {
    return this.tasks.filter((task) => this.neighbourhood.distanceTo(task) <= scope);
  }

  private widenUntilOccupied(): void {
    while (this.within(this.scope).length === 0) this.scope++;
  }

  /** NaN, which is neither high nor low, if there is no task so near. */
  private meanLoad(scope: number): number {
    const tasks = this.within(scope);
    return sumOf(tasks, (task) => this.neighbourhood.loadOf(task)) / tasks.length;
  }

  private weightOf(task: number): number {
    return this.weights.get(task) ?? FULL_WEIGHT;
  }

  private fillDeck(): void {
    const { deck } = this;
    const shares = this.within(this.scope).map((task) => [task, this.weightOf(task)]);
    this.dealt = this.shuffled = 0;
    if (this.deckWeights === shares.join()) return;
    this.deckWeights = shares.join();
    const total = sumOf(shares, ([, weight]) => weight);
    let filled = 0;
    for (const [task, weight] of shares)
      deck.fill(task, filled, (filled += Math.floor((weight * deck.length) / total)));
    for (; filled < deck.length; filled++) deck[filled] = deck[this.random.below(filled)];
  }
}
