import type { Random } from '../../kernel/random';

/**
 * A tuple's part in one tree. `xorHigh` and `xorLow` are the two halves of what its ack will tell the acker: at first its own edge id,
 * and then, XORed in, the edge id of each tuple anchored to it. So emitting sends the acker nothing.
 */
export class Anchor {
  constructor(
    readonly rootHigh: number,
    readonly rootLow: number,
    public xorHigh: number,
    public xorLow: number,
    readonly next: Anchor | null,
  ) {}
}

interface Tuple {
  anchors: Anchor | null;
}

/** Draws an edge from `parent` to a new tuple, and returns that tuple's anchors. */
export function anchorTo(parent: Tuple, random: Random): Anchor | null {
  if (parent.anchors === null) return null;
  const high = random.int31();
  const low = random.int31();
  let anchors: Anchor | null = null;
  for (let tree: Anchor | null = parent.anchors; tree; tree = tree.next) {
    tree.xorHigh ^= high;
    tree.xorLow ^= low;
    anchors = new Anchor(tree.rootHigh, tree.rootLow, high, low, anchors);
  }
  return anchors;
}

/** Draws an edge from each parent. Edges into the same tree share one anchor, and so one ack message. */
export function anchorToAll(parents: Tuple[], random: Random): Anchor | null {
  const byRootLow = new Map<number, Anchor>();
  let anchors: Anchor | null = null;
  for (const parent of parents) {
    for (let edge = anchorTo(parent, random); edge; edge = edge.next) {
      const known = byRootLow.get(edge.rootLow);
      if (known?.rootHigh === edge.rootHigh) {
        known.xorHigh ^= edge.xorHigh;
        known.xorLow ^= edge.xorLow;
      } else {
        anchors = new Anchor(edge.rootHigh, edge.rootLow, edge.xorHigh, edge.xorLow, anchors);
        byRootLow.set(edge.rootLow, anchors);
      }
    }
  }
  return anchors;
}
