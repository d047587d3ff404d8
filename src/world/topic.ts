import { running } from '../kernel/actor';
import { checkName } from '../kernel/arguments';
import { declare } from '../kernel/evaluation';
import { checkArguments } from '../kernel/extra-arguments';
import { NO_EXECUTOR, ProgramPromise } from '../kernel/promises/promise';
import { deriveSeed, Random } from '../kernel/random';
import { callerLocation } from '../kernel/source';
import { arrivalMs, firstPassing, producedBy } from './arrivals';
import type { Arrivals, Pace } from './arrivals';
import { Curve, Timetable } from './paces';
import { copyPlain } from './plain-data';
import { worldAccess } from './port';
import { layOut } from './record-layout';
import type { KeyedPartitions, RecordLayout } from './record-layout';
import { readTopicOptions } from './topic-options';
import type { TopicOptions } from './topic-options';

const recordRandom = new Random(0);

/** A log of records, as in Kafka. It outlives workers. Records are numbered from 0, in the order of their arrival. */
export class Topic<T = unknown> {
  readonly name: string;
  readonly partitions: number;
  /** @internal */ readonly backlog: number;
  /** @internal */ readonly limit: number;
  /** @internal When its records arrive, until an action changes its rate. */
  readonly declaredArrivals: Arrivals;
  /** @internal */ readonly pace: Pace | undefined;
  /** @internal */ readonly location = callerLocation();
  private readonly keyed: KeyedPartitions | undefined;
  private readonly make: (i: number) => T;
  private readonly access = worldAccess();
  private readonly seed: number;

  /** @internal */
  constructor(name: string, options: TopicOptions<T>) {
    this.name = checkName('topic(name)', name);
    const { rate, source, partitions, backlog, limit } = readTopicOptions(name, options);
    const { location, access } = this;
    const { creator, port } = access;
    const seed = (this.seed = deriveSeed(access.seed, name));
    let layout: RecordLayout | undefined;
    if (typeof source === 'function') {
      this.make = source;
    } else {
      layout = creator
        ? layOut(source, (message) => creator.warn({ message, location }))
        : port.arrivals(name).layout;
      const places = layout?.timed?.places;
      // A copy, since a replay must not see what a bolt has done to the record.
      this.make = (i) => copyPlain(source.records[places?.[i] ?? i]);
    }
    if (typeof rate === 'function') this.pace = new Curve({ topic: name, location, rate, backlog, seed });
    else this.pace = rate === undefined && layout?.timed ? new Timetable(layout.timed.timesMs) : undefined;
    const stretches = typeof rate === 'number' ? [{ fromMs: 0, count: backlog, perSecond: rate }] : [];
    this.declaredArrivals = { stretches, limit, layout };
    this.keyed = layout?.keyed;
    this.partitions = partitions;
    this.backlog = backlog;
    this.limit = limit;
  }

  /** How many records it has had so far. */
  produced(): number {
    return producedBy(this.access.port.arrivals(this.name), running.actor.process.host.nowMs, this.pace);
  }

  /** When record `i` arrives, in ms since the submit, if no action changes the rate. */
  arrivalMs(i: number): number {
    return arrivalMs(this.access.port.arrivals(this.name), i, running.actor.process.host.nowMs, this.pace);
  }

  /** The partition that record `i` lies in. */
  partitionOf(i: number): number {
    return this.keyed ? this.keyed.partitionOf[i] : i % this.partitions;
  }

  /** The place of record `i` within its partition. */
  offsetOf(i: number): number {
    return this.keyed ? this.keyed.offsetOf[i] : Math.floor(i / this.partitions);
  }

  /** The number of the record at an offset of a partition. Infinity if the keys put none there. */
  recordAt(partition: number, offset: number): number {
    return this.keyed
      ? (this.keyed.members[partition][offset] ?? Infinity)
      : offset * this.partitions + partition;
  }

  /** How many of the topic's first `records` lie in a partition. */
  countIn(partition: number, records: number): number {
    const members = this.keyed?.members[partition];
    if (members) return firstPassing(members.length, (offset) => members[offset] >= records);
    return Math.ceil((records - partition) / this.partitions) || 0;
  }

  /** For each partition, the first offset that a reader has not committed. A `group` names the reader. */
  committed(group: string): Promise<number[]> {
    const offsets = new ProgramPromise<number[]>(NO_EXECUTOR);
    this.access.port.request({ kind: 'join', topic: this.name, group }, (reply) =>
      offsets.resolve((reply as { value: number[] }).value),
    );
    return offsets;
  }

  /** Marks all before these offsets as done. The group must have asked for `committed` first. */
  commit(group: string, offsets: [partition: number, offset: number][]): void {
    this.access.port.request({ kind: 'commit', topic: this.name, group, offsets });
  }

  /** Record `i`. */
  record(i: number): T {
    const { process } = running.actor;
    const { random } = process;
    const { pinnedClockMs } = running;
    recordRandom.reseed(this.seed + i);
    process.random = recordRandom;
    running.pinnedClockMs = Math.min(this.arrivalMs(i), process.host.nowMs);
    try {
      return this.make(i);
    } finally {
      process.random = random;
      running.pinnedClockMs = pinnedClockMs;
    }
  }
}

/** Creates a Kafka-like log. Read it with a `TopicSpout`, or in Spark with `receiverStream` or `directStream`. */
export function topic<T>(name: string, options: TopicOptions<T>): Topic<T> {
  checkArguments('topic', arguments, 2);
  const created = new Topic(name, options);
  declare(created, 'topic()');
  worldAccess().creator?.create(created);
  return created;
}
