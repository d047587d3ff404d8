/**
 * Finds out where a tree's open tuples are, whether or not it was traced. A spout asks about some of its trees when they
 * time out, or when they hold it at max spout pending. Every worker then looks through its queues and its bolts.
 */
import { after } from '../../../kernel/host';
import type { Host } from '../../../kernel/host';
import { preview } from '../../../kernel/text';
import type { Anchor } from '../../acking/anchor';
import { hex } from '../../acking/ids';
import { Tuple } from '../../api/tuple';
import type { Inquiry, Sighting } from '../../feed';
import type { WantedTree } from '../launch';
import type { MessageQueue } from '../message';
import type { PendingRoot } from '../pending-root';
import { Allowance } from './tracer';
import type { Tracer } from './tracer';

const TREES_EACH_TIME = 20;
const MOST_IN_ONE_SEARCH = 200;
const MOST_SIGHTINGS_OF_A_TREE = 5;
/** A search reads every queue, so the questions of a worker's spouts are gathered for this long. */
const GAP_MS = 200;
const FAILURES_PER_SECOND = 10;

/** One look through one worker. */
export class Search {
  readonly sightings: Sighting[] = [];
  private readonly wanted: Map<number, WantedTree & { left: number }>;

  constructor(trees: WantedTree[]) {
    this.wanted = new Map(trees.map((tree) => [tree.rootLow, { ...tree, left: MOST_SIGHTINGS_OF_A_TREE }]));
  }

  inQueue(queue: MessageQueue, place: 'queued' | 'unsent'): void {
    queue.forEach((message) => {
      const task = place === 'queued' ? message.targetTask : message.sourceTask;
      if (message instanceof Tuple) this.at(place, message.anchors, message, task, null);
      else this.sight(message, 'ack-waiting', null, task, null);
    });
  }

  at(
    place: Sighting['place'],
    anchors: Anchor | null,
    tuple: Tuple | null,
    task: number,
    sinceMs: number | null,
  ): void {
    for (let anchor = anchors; anchor !== null; anchor = anchor.next)
      this.sight(anchor, place, tuple, task, sinceMs);
  }

  private sight(
    { rootHigh, rootLow }: { rootHigh: number; rootLow: number },
    place: Sighting['place'],
    tuple: Tuple | null,
    task: number,
    sinceMs: number | null,
  ): void {
    const tree = this.wanted.get(rootLow);
    if (tree?.rootHigh !== rootHigh || tree.left-- <= 0) return;
    this.sightings.push({
      root: hex(rootHigh, rootLow),
      askedMs: tree.askedMs,
      place,
      task,
      sinceMs,
      tuple: describe(tuple),
    });
  }
}

function describe(tuple: Tuple | null): Sighting['tuple'] {
  if (!tuple) return null;
  const { sourceTask: fromTask, targetTask: toTask, stream, values } = tuple;
  return { fromTask, toTask, stream: stream.streamId, values: preview(values) };
}

/** One worker's questions, and its answers to everyone's. */
export class TreeSearch {
  private inquiries: Inquiry[] = [];
  private sightings: Sighting[] = [];
  private wanted: WantedTree[] = [];
  private askedMs = -Infinity;
  private readonly failures = {
    trees: new Allowance(FAILURES_PER_SECOND),
    tuples: new Allowance(2 * FAILURES_PER_SECOND),
  };

  constructor(
    private readonly host: Host,
    private readonly tracer: Tracer,
    private readonly askAllWorkers: (trees: WantedTree[]) => void,
  ) {}

  /** Asks about a few of these trees, spread evenly among them. */
  ask(outcome: 'timed-out' | 'open', roots: PendingRoot[]): void {
    const count = Math.min(roots.length, TREES_EACH_TIME, MOST_IN_ONE_SEARCH - this.wanted.length);
    if (count > 0 && this.wanted.length === 0)
      after(this.host, Math.max(this.askedMs + GAP_MS - this.host.nowMs, 0), this.send);
    for (let place = 0; place < count; place++) {
      const root = roots[Math.floor((place * roots.length) / count)];
      this.inquire(root, outcome, roots.length / count, null);
      this.wanted.push({ rootHigh: root.rootHigh, rootLow: root.rootLow, askedMs: this.host.nowMs });
    }
  }

  /** An explicit failure needs no search. The spout and the bolt each tell their side of it. */
  treeFailed(root: PendingRoot, byTask: number): void {
    if (this.failures.trees.take(this.host.nowMs)) this.inquire(root, 'failed', 1, byTask);
  }

  tupleFailed(tuple: Tuple): void {
    if (tuple.anchors === null || !this.failures.tuples.take(this.host.nowMs)) return;
    const root = hex(tuple.anchors.rootHigh, tuple.anchors.rootLow);
    const { targetTask: task } = tuple;
    this.sightings.push({
      root,
      askedMs: null,
      place: 'failed',
      task,
      sinceMs: this.host.nowMs,
      tuple: describe(tuple),
    });
  }

  found({ sightings }: Search): void {
    this.sightings.push(...sightings);
  }

  drain(): { inquiries: Inquiry[]; sightings: Sighting[] } {
    return { inquiries: this.inquiries.splice(0), sightings: this.sightings.splice(0) };
  }

  private inquire(
    root: PendingRoot,
    outcome: Inquiry['outcome'],
    standsFor: number,
    failedBy: number | null,
  ): void {
    this.inquiries.push({
      root: hex(root.rootHigh, root.rootLow),
      span: root.span || this.tracer.newSpan(),
      isTraced: root.span !== 0,
      task: root.task.id,
      messageId: preview(root.messageId),
      values: root.values && preview(root.values),
      emittedMs: root.emittedMs,
      askedMs: this.host.nowMs,
      outcome,
      standsFor,
      failedBy,
    });
  }

  private readonly send = (): void => {
    this.askedMs = this.host.nowMs;
    this.askAllWorkers(this.wanted.splice(0));
  };
}
