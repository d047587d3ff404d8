/**
 * Notices a component changing values that are no longer its own. It copies the contents of a few traced tuples,
 * and compares them whenever its executor's code starts or stops running. So a change is always blamed on the
 * one who made it, however many share the object and however their awaits interleave.
 */
import { handOver } from '../../../kernel/actor';
import type { Watch } from '../../../kernel/actor';
import { contentsOf, isObject } from '../../../kernel/contents';
import type { SourceLocation } from '../../../kernel/source';
import type { SymptomKind } from '../../../kernel/reporter';
import { preview } from '../../../kernel/text';
import { sumOf } from '../../../kernel/totals';
import type { Value } from '../../api/tuple';
import type { Targets } from '../../groupings/grouper';
import { listOf } from '../../groupings/grouper';
import type { WorkerState } from '../worker-state';

const MOST_WATCHED = 4;
const MOST_CONTENTS = 200;
/** A tuple is let go once so many values have been compared for it. The rarer tuples are, the more each is allowed. */
const COMPARISONS = { least: 2000, perMsOfGap: 50, most: 200_000 };
/** With no object among its values, only the array can change. A component that reuses one does so from the start. */
const PLAIN_TUPLES_WATCHED = { first: 16, thenOneIn: 64 };

interface Copy {
  holder: object;
  size: number;
  contents: unknown[];
}

interface Watched {
  symptom: SymptomKind;
  values: Value[];
  copies: Copy[];
  checksLeft: number;
  location: SourceLocation | null;
}

function sizeOf(holder: object): number {
  if (Array.isArray(holder)) return holder.length;
  return holder instanceof Map || holder instanceof Set ? holder.size : 0;
}

/** A shallow copy of each object that the values lead to, nearest first. */
function copiesOf(values: Value[]): Copy[] {
  const holders = new Set<object>([values]);
  const copies: Copy[] = [];
  let copied = 0;
  for (const holder of holders) {
    const contents = contentsOf(holder, MOST_CONTENTS);
    copies.push({ holder, size: sizeOf(holder), contents });
    if ((copied += contents.length) >= MOST_CONTENTS) break;
    for (const value of contents) if (isObject(value)) holders.add(value);
  }
  return copies;
}

function differs({ holder, size, contents }: Copy): boolean {
  if (sizeOf(holder) !== size) return true;
  const isArray = Array.isArray(holder);
  const now = isArray ? holder : contentsOf(holder, MOST_CONTENTS);
  if (!isArray && now.length !== contents.length) return true;
  for (let place = 0; place < contents.length; place++)
    if (!Object.is(now[place], contents[place])) return true;
  return false;
}

/** Objects that went to several tasks of one worker. A sole receiver may do as it likes with what it is given. */
const shared = new WeakSet<object>();

export class MutationWatch implements Watch {
  isWatching = false;
  private watched: Watched[] = [];
  private plainTuples = 0;
  private lastTupleMs = -Infinity;

  constructor(
    private readonly worker: WorkerState,
    private readonly component: string,
  ) {}

  emitted(values: Value[], targets: Targets): void {
    const tasks = listOf(targets);
    if (tasks.length === 0) return;
    const { inboxes } = this.worker.peers;
    if (tasks.length > 1 && tasks.filter((task) => inboxes[task] !== null).length > 1)
      for (const value of [values, ...values]) if (isObject(value)) shared.add(value);
    const { first, thenOneIn } = PLAIN_TUPLES_WATCHED;
    const comparisons = this.allowance();
    if (!values.some(isObject) && ++this.plainTuples > first && this.plainTuples % thenOneIn !== 0) return;
    this.add(
      'changed-emitted',
      values,
      comparisons,
      this.worker.reporter.locationIfWanted('changed-emitted', this.component),
    );
  }

  received(values: Value[]): void {
    const theirs = shared.has(values) ? values : values.filter((value) => shared.has(value));
    if (theirs.length > 0) this.add('changed-shared', theirs, this.allowance(), null);
  }

  /** After a failure the record is the spout's again, to amend and retry. */
  forget(): void {
    this.close();
    this.watched = [];
    this.isWatching = false;
  }

  open(): void {
    if (this.watched.length > 0) this.check(false);
  }

  close(): void {
    if (this.watched.length > 0) this.check(true);
  }

  private allowance(): number {
    const gapMs = this.worker.host.nowMs - this.lastTupleMs;
    this.lastTupleMs = this.worker.host.nowMs;
    return Math.min(COMPARISONS.least + COMPARISONS.perMsOfGap * gapMs, COMPARISONS.most);
  }

  private add(
    symptom: SymptomKind,
    values: Value[],
    comparisons: number,
    location: SourceLocation | null,
  ): void {
    this.isWatching = true;
    handOver(this);
    // The oldest keeps its place, for a change that comes long after.
    if (this.watched.length === MOST_WATCHED) this.watched.splice(1, 1);
    const copies = copiesOf(values);
    const cost = 10 + sumOf(copies, ({ contents }) => contents.length);
    this.watched.push({ symptom, values, copies, checksLeft: comparisons / cost, location });
    this.isWatching = true;
  }

  /** Lets go of what has changed. `byThisComponent` says whose code has run since the last check. */
  private check(byThisComponent: boolean): void {
    const { watched } = this;
    for (let place = watched.length - 1; place >= 0; place--) {
      const one = watched[place];
      const changed = one.copies.some(differs);
      if (changed && byThisComponent)
        this.worker.reporter.note(one.symptom, this.component, () => preview(one.values), one.location);
      if (changed || --one.checksLeft <= 0) watched.splice(place, 1);
    }
    this.isWatching = watched.length > 0;
  }
}
