/**
 * How Storm knows that a tree is done, in the same few bytes however large the tree grows.
 *
 * Every tuple has a random edge id, which reaches the acker twice: once from the sender, with its own ack (or
 * the spout's init), and once from the receiver, with the ack of that tuple. The acker XORs all that it hears
 * about a tree into one number. Since x XOR x is 0 and order does not matter, that number is 0 just when every
 * tuple that was sent has also been acked. It could be 0 earlier by chance, once in 2^62.
 */
import type { AckerMessageKind } from '../feed';
import type { Rooted } from './root-table';
import { RotatingMap } from './rotating-map';

const NO_SPOUT = 0;

/** The acker forgets a tree silently, a period after the spout has timed it out. */
const GENERATIONS = 3;

export interface Tree extends Rooted {
  xorHigh: number;
  xorLow: number;
  spoutTask: number;
  /** The task that failed one of its tuples, or 0. */
  failedBy: number;
  readonly firstHeardMs: number;
}

function newTree(rootHigh: number, rootLow: number, firstHeardMs: number): Tree {
  return {
    rootHigh,
    rootLow,
    sameBucket: null,
    generation: 0,
    xorHigh: 0,
    xorLow: 0,
    spoutTask: NO_SPOUT,
    failedBy: 0,
    firstHeardMs,
  };
}

/** Messages overtake one another, so a bolt's ack can come first. Until the init there is nobody to answer. */
export function verdictOn(tree: Tree): 'ack' | 'fail' | null {
  if (tree.spoutTask === NO_SPOUT) return null;
  if (tree.xorHigh === 0 && tree.xorLow === 0) return 'ack';
  return tree.failedBy !== 0 ? 'fail' : null;
}

export interface LedgerEntry {
  kind: AckerMessageKind;
  sourceTask: number;
  rootHigh: number;
  rootLow: number;
  xorHigh: number;
  xorLow: number;
}

export class Ledger {
  readonly trees = new RotatingMap<Tree>(GENERATIONS);

  get size(): number {
    return this.trees.size;
  }

  /** Returns the tree as the entry leaves it. One that has a verdict is closed. */
  record({ kind, sourceTask, rootHigh, rootLow, xorHigh, xorLow }: LedgerEntry, nowMs: number): Tree {
    const { trees } = this;
    const tree = trees.get(rootHigh, rootLow) ?? trees.add(newTree(rootHigh, rootLow, nowMs));
    tree.xorHigh ^= xorHigh;
    tree.xorLow ^= xorLow;
    if (kind === 'init') tree.spoutTask = sourceTask;
    else if (kind === 'fail') tree.failedBy ||= sourceTask;
    else if (kind === 'reset') trees.renew(tree);
    if (verdictOn(tree) !== null) trees.remove(tree);
    return tree;
  }

  /** Call once a message timeout. */
  rotate(): void {
    this.trees.rotate();
  }
}
