import { checkNumber, checkOptions, checkStrings } from '../../kernel/arguments';
import { EventQueue } from '../../kernel/event-queue';
import { checkArguments } from '../../kernel/extra-arguments';
import { showAs } from '../../kernel/inspect/holder';
import { msg } from '../../kernel/message';
import { callerLocation, ProgramError } from '../../kernel/source';
import type { Problem } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { sumOf } from '../../kernel/totals';
import { Topic } from '../../world/topic';
import { BaseRichSpout } from '../api/components';
import type { MaybeAsync, OutputFieldsDeclarer } from '../api/components';
import type { SourceStatus } from '../api/status';
import { doubtAboutFields, valuesOf } from './record-fields';

export interface TopicSpoutOptions {
  /** How often the acked prefix is committed. After a crash, all that is past it is read again. Default 1000. */
  offsetCommitPeriodMs?: number;
  /** The wait before a record's first retry. Default 0. */
  initialDelayMs?: number;
  /** As in KafkaSpout, the second retry waits twice this, and each one after twice as long again. Default 2. */
  delayPeriodMs?: number;
  /** The longest wait before a retry. Default 10,000. */
  maxDelayMs?: number;
  /** After this many retries a record is given up, and committed as if acked. Default: no limit. */
  maxRetries?: number;
  /** No new record is read from a partition that is this far past its commit. Default 10,000,000. */
  maxUncommittedOffsets?: number;
}

const DEFAULT_OPTIONS: Required<TopicSpoutOptions> = {
  offsetCommitPeriodMs: 1000,
  initialDelayMs: 0,
  delayPeriodMs: 2,
  maxDelayMs: 10_000,
  maxRetries: Infinity,
  maxUncommittedOffsets: 10_000_000,
};

/** A rate can change at any time, so it looks again this often. */
const LONGEST_NAP_MS = 100;

/** One partition's progress, in offsets: committed ≤ acked ≤ next. */
interface Cursor {
  partition: number;
  committed: number;
  /** All below this are acked. */
  acked: number;
  ackedAhead: Set<number>;
  next: number;
  /** The number, in the whole topic, of the record at `next`. */
  nextIndex: number;
}

/**
 * Reads a topic as KafkaSpout does. It emits the named properties of each record, with the record's number as
 * message id, replays failures, and commits the acked prefix. Partitions are dealt among its tasks.
 */
export class TopicSpout<T> extends BaseRichSpout {
  // A subclass may well have its own `failures` or `options`, so these are out of its reach.
  readonly #topic: Topic<T>;
  readonly #fields: string[];
  readonly #options: Required<TopicSpoutOptions>;
  readonly #location = callerLocation();
  #joined = false;
  #read = 0;
  readonly #cursors = new Map<number, Cursor>();
  readonly #failures = new Map<number, number>();
  readonly #retries = new EventQueue<number>();
  #commitAtMs = 0;

  static {
    showAs<TopicSpout<unknown>>(this, (spout) => ({ partitions: spout.#cursors, failures: spout.#failures }));
  }

  /** If records are not objects, name one field: it holds the whole record. */
  constructor(
    topic: Topic<T>,
    fields: (T extends object ? keyof T & string : string)[],
    options: TopicSpoutOptions = {},
  ) {
    super();
    checkArguments('TopicSpout', arguments, 3);
    if (!(topic instanceof Topic)) {
      throw new ProgramError(
        msg('TopicSpout takes what topic() returned, not {given}.', { given: preview(topic) }),
      );
    }
    this.#topic = topic;
    this.#fields = checkStrings('TopicSpout(fields)', fields);
    checkOptions('TopicSpout', options, Object.keys(DEFAULT_OPTIONS));
    this.#options = { ...DEFAULT_OPTIONS, ...options };
    for (const [name, value] of Object.entries(this.#options)) {
      if (value !== Infinity) checkNumber(name, value, { min: name === 'maxUncommittedOffsets' ? 1 : 0 });
    }
  }

  /** @internal */
  blankCopy(): object {
    return new TopicSpout(this.#topic, this.#fields as never, this.#options);
  }

  override declareOutputFields(declarer: OutputFieldsDeclarer): void {
    declarer.declare(this.#fields);
  }

  warningsAtSubmit(): Problem[] {
    const message = doubtAboutFields(this.#topic, this.#fields);
    return message === null ? [] : [{ message, location: this.#location }];
  }

  nextTuple(): MaybeAsync {
    if (!this.#joined) return this.#join();
    const nowMs = this.context.runTimeMs();
    if (nowMs >= this.#commitAtMs) this.#commit();
    if (this.#retries.firstTimeMs <= nowMs) return this.emitRecord(this.#retries.pop());
    const cursor = this.#earliestCursor();
    if (!cursor || cursor.nextIndex >= this.#topic.produced()) return;
    const index = cursor.nextIndex;
    cursor.nextIndex = this.#topic.recordAt(cursor.partition, ++cursor.next);
    this.#read++;
    return this.emitRecord(index);
  }

  override ack(index: number): MaybeAsync {
    const cursor = this.#cursors.get(this.#topic.partitionOf(index)) as Cursor;
    const offset = this.#topic.offsetOf(index);
    if (this.#failures.size > 0) this.#failures.delete(index);
    if (offset !== cursor.acked) return void cursor.ackedAhead.add(offset);
    do cursor.acked++;
    while (cursor.ackedAhead.delete(cursor.acked));
  }

  override fail(index: number): MaybeAsync {
    const { maxRetries, initialDelayMs, delayPeriodMs, maxDelayMs } = this.#options;
    const failures = (this.#failures.get(index) ?? 0) + 1;
    if (failures > maxRetries) return TopicSpout.prototype.ack.call(this, index);
    this.#failures.set(index, failures);
    const delayMs = failures === 1 ? initialDelayMs : delayPeriodMs * (1 << Math.min(failures - 1, 30));
    this.#retries.push(this.context.runTimeMs() + Math.min(delayMs, maxDelayMs), index);
  }

  override deactivate(): MaybeAsync {
    return this.#commit();
  }

  override close(): MaybeAsync {
    return this.#commit();
  }

  idleUntilMs(): number | null {
    // A subclass's own `nextTuple` may have other things to do.
    if (this.nextTuple !== TopicSpout.prototype.nextTuple) return null;
    const cursor = this.#earliestCursor();
    const arrivalMs = cursor ? this.#topic.arrivalMs(cursor.nextIndex) : Infinity;
    const latestMs = this.context.runTimeMs() + LONGEST_NAP_MS;
    return Math.min(arrivalMs, this.#retries.firstTimeMs, this.#commitAtMs, latestMs);
  }

  /** It is done here and not in `open`, which a subclass is free to override. */
  #join(): Promise<void> {
    const { context } = this;
    const group = context.getThisComponentId();
    const tasks = context.getComponentTasks(group).length;
    this.#joined = true;
    context.publishStatus(() => this.#status());
    return this.#topic.committed(group).then((offsets) =>
      offsets.forEach((committed, partition) => {
        if (partition % tasks !== context.getThisTaskIndex()) return;
        this.#cursors.set(partition, {
          partition,
          committed,
          acked: committed,
          ackedAhead: new Set(),
          next: committed,
          nextIndex: this.#topic.recordAt(partition, committed),
        });
      }),
    );
  }

  #status(): SourceStatus {
    const { name, partitions } = this.#topic;
    const { maxRetries, maxUncommittedOffsets } = this.#options;
    const cursors = [...this.#cursors.values()];
    const produced = this.#topic.produced();
    const unread = sumOf(cursors, (cursor) =>
      Math.max(this.#topic.countIn(cursor.partition, produced) - cursor.next, 0),
    );
    const cappedAt = cursors.every((cursor) => this.#mayRead(cursor)) ? null : maxUncommittedOffsets;
    return { kind: 'source', topic: name, partitions, read: this.#read, unread, maxRetries, cappedAt };
  }

  #mayRead({ next, committed }: Cursor): boolean {
    return next - committed < this.#options.maxUncommittedOffsets;
  }

  #earliestCursor(): Cursor | null {
    let earliest: Cursor | null = null;
    for (const cursor of this.#cursors.values()) {
      if (this.#mayRead(cursor) && (!earliest || cursor.nextIndex < earliest.nextIndex)) earliest = cursor;
    }
    return earliest;
  }

  /** Override it to emit something else for a record. The message id must stay `index`. */
  protected emitRecord(index: number): void {
    this.collector.emit(valuesOf(this.#topic.record(index), this.#fields), index);
  }

  #commit(): void {
    this.#commitAtMs = this.context.runTimeMs() + this.#options.offsetCommitPeriodMs;
    const moved = [...this.#cursors.values()].filter(({ acked, committed }) => acked > committed);
    if (moved.length === 0) return;
    const offsets = moved.map((cursor): [number, number] => [
      cursor.partition,
      (cursor.committed = cursor.acked),
    ]);
    this.#topic.commit(this.context.getThisComponentId(), offsets);
  }
}
