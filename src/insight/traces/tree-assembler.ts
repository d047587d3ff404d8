/**
 * Puts trace events together into trees. Workers report independently, so an event may speak of a tuple
 * whose sending has not been reported yet: it is noted against the span, and joins a tree later.
 */
import type { TraceEvent } from '../../storm/feed';
import type { TaskNames } from './task-names';
import type { LedgerStep, TracedTuple, Tree } from './tree';
import { TreeShelves } from './tree-shelves';

type EventOf<Kind extends TraceEvent['kind']> = TraceEvent & { kind: Kind };

const MAX_TUPLES_PER_TREE = 500;
const MAX_LEDGER_STEPS = 2 * MAX_TUPLES_PER_TREE;
/** What belongs to no kept tree is forgotten after between one and two sweeps. */
const LEAST_NOTES_PER_SWEEP = 8192;

/** Links are ids, not references: a window joins tree to tree, and would otherwise keep them all alive. */
interface Note {
  sweep: number;
  trees: number[];
}

export interface SpanNote extends Note {
  tuple: TracedTuple;
  children: number[];
  truncated: boolean;
}

interface LedgerNote extends Note {
  steps: LedgerStep[];
}

export function unsentTuple(span: number): TracedTuple {
  return {
    span,
    parents: [],
    anchored: false,
    afterAck: false,
    fromTask: 0,
    toTask: 0,
    stream: '',
    values: '',
    key: '',
    edge: null,
    remote: false,
    sentMs: 0,
    startedMs: null,
    finishedMs: null,
    ackedMs: null,
    failedMs: null,
    acks: 0,
    threwMs: null,
    lostMs: null,
    isWindowed: false,
  };
}

export function emptyTree(id: number, origin: Tree['origin'], task: number, startedMs: number): Tree {
  return {
    id,
    origin,
    outcome: 'untracked',
    task,
    component: '',
    root: null,
    messageId: null,
    values: '',
    startedMs,
    endedMs: null,
    tuples: [],
    ledger: [],
    truncated: false,
    untraced: false,
    failedBy: null,
    outageMs: null,
  };
}

export class TreeAssembler {
  readonly shelves = new TreeShelves();
  private readonly spans = new Map<number, SpanNote>();
  private readonly ledgers = new Map<string, LedgerNote>();
  private sweep = 0;
  private notesUntilSweep = LEAST_NOTES_PER_SWEEP;

  constructor(private readonly names: TaskNames) {}

  find(span: number): SpanNote | undefined {
    return this.spans.get(span);
  }

  treeOfRoot(root: string): number | undefined {
    return this.ledgers.get(root)?.trees[0];
  }

  /** The ledger gives away a tuple that was traced only as part of other trees, or not at all. */
  isTruncated({ id, truncated, tuples, ledger }: Tree): boolean {
    const isStranger = ({ message, span }: LedgerStep): boolean => {
      const trees = this.find(span)?.trees ?? [];
      return message !== 'init' && (span === 0 || (trees.length > 0 && !trees.includes(id)));
    };
    const spans = [id, ...tuples.map(({ span }) => span)];
    return truncated || spans.some((span) => this.find(span)?.truncated) || ledger.some(isStranger);
  }

  add(event: TraceEvent): void {
    if (this.notesUntilSweep <= 0) this.forgetStale();
    if (event.kind === 'ledger') return this.addLedgerStep(event);
    if (event.kind === 'ended') return this.end(event);
    const note = this.noteOf(event.span);
    const { tuple } = note;
    switch (event.kind) {
      case 'rooted':
        return this.begin(note, 'spout', event.task, event);
      case 'sent':
        return this.addSent(note, event);
      case 'adopted':
        describe(tuple, event);
        return this.begin(note, 'midway', event.toTask, { ...event, root: null, messageId: null });
      case 'started':
        tuple.startedMs ??= event.timeMs;
        return;
      case 'finished':
        tuple.finishedMs = event.timeMs;
        return;
      case 'acked':
        tuple.ackedMs ??= event.timeMs;
        tuple.acks++;
        return;
      case 'failed':
        tuple.failedMs ??= event.timeMs;
        return;
      case 'threw':
        tuple.threwMs = event.timeMs;
        return;
      case 'truncated':
        note.truncated = true;
    }
  }

  private noteOf(span: number): SpanNote {
    let note = this.spans.get(span);
    if (!note) {
      note = { sweep: this.sweep, trees: [], tuple: unsentTuple(span), children: [], truncated: false };
      this.spans.set(span, note);
      this.notesUntilSweep--;
    }
    return note;
  }

  private ledgerOf(root: string): LedgerNote {
    let note = this.ledgers.get(root);
    if (!note) {
      note = { sweep: this.sweep, trees: [], steps: [] };
      this.ledgers.set(root, note);
      this.notesUntilSweep--;
    }
    return note;
  }

  private begin(
    note: SpanNote,
    origin: Tree['origin'],
    task: number,
    { timeMs, root, messageId }: Pick<EventOf<'rooted'>, 'timeMs' | 'root' | 'messageId'>,
  ): void {
    const ledger = root === null ? null : this.ledgerOf(root);
    const tree: Tree = {
      ...emptyTree(note.tuple.span, origin, task, timeMs),
      outcome: root === null ? 'untracked' : 'open',
      component: this.names.componentOf(task),
      root,
      messageId,
      ledger: ledger?.steps ?? [],
    };
    ledger?.trees.push(tree.id);
    this.shelves.put(tree);
    this.join(note, tree);
  }

  private addSent(note: SpanNote, event: EventOf<'sent'>): void {
    const { tuple } = note;
    describe(tuple, event);
    tuple.parents = event.parents;
    tuple.anchored = event.anchored;
    tuple.key = event.key;
    tuple.edge = event.edge;
    tuple.remote = event.remote;
    if (event.parents.length === 0)
      this.begin(note, 'tick', event.toTask, { ...event, root: null, messageId: null });
    for (const span of event.parents) {
      const parent = this.noteOf(span);
      tuple.afterAck ||= event.anchored && parent.tuple.acks > 0;
      if (parent.children.length <= MAX_TUPLES_PER_TREE) parent.children.push(event.span);
      for (const id of parent.trees) {
        const tree = this.shelves.get(id);
        if (tree) this.join(note, tree);
      }
    }
  }

  /** Brings a span into a tree, with whatever descendants were reported before it. */
  private join(note: SpanNote, tree: Tree): void {
    if (note.trees.includes(tree.id)) return;
    if (tree.tuples.length >= MAX_TUPLES_PER_TREE) {
      tree.truncated = true;
      return;
    }
    note.trees.push(tree.id);
    const isEmit = tree.origin === 'spout' && note.tuple.span === tree.id;
    if (!isEmit && tree.tuples.push(note.tuple) === 1) tree.values = note.tuple.values;
    for (const span of note.children) {
      const child = this.spans.get(span);
      if (child) this.join(child, tree);
    }
  }

  private addLedgerStep(event: EventOf<'ledger'>): void {
    const { steps } = this.ledgerOf(event.root);
    if (steps.length < MAX_LEDGER_STEPS) steps.push(event);
  }

  private end(event: EventOf<'ended'>): void {
    const tree = this.shelves.get(event.span);
    if (tree?.outcome !== 'open') return;
    tree.outcome = event.outcome;
    tree.endedMs = event.timeMs;
    this.shelves.put(tree);
  }

  private forgetStale(): void {
    this.shelves.thinOpen();
    const isKept = (id: number): boolean => this.shelves.get(id) !== undefined;
    for (const notes of [this.spans, this.ledgers] as Map<number | string, Note>[]) {
      notes.forEach((note, key) => {
        if (note.sweep < this.sweep && !note.trees.some(isKept)) notes.delete(key);
      });
    }
    this.sweep++;
    // The more there is to look through, the more seldom, so that the cost of a note stays flat.
    this.notesUntilSweep = Math.max(LEAST_NOTES_PER_SWEEP, this.spans.size / 4);
  }
}

function describe(tuple: TracedTuple, event: EventOf<'sent' | 'adopted'>): void {
  tuple.fromTask = event.fromTask;
  tuple.toTask = event.toTask;
  tuple.stream = event.stream;
  tuple.values = event.values;
  tuple.sentMs = event.timeMs;
}
