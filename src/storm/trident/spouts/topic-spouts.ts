/** Spouts that read a topic, as Storm's two Kafka spouts for Trident do. */
import { checkNumber, checkOptions, checkStrings } from '../../../kernel/arguments';
import { msg } from '../../../kernel/message';
import { ProgramError } from '../../../kernel/source';
import type { Problem } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import { sumOf } from '../../../kernel/totals';
import { Topic } from '../../../world/topic';
import type { Config } from '../../api/config';
import type { TopologyContext } from '../../api/context';
import { doubtAboutFields, valuesOf } from '../../topic-spout/record-fields';
import type { TridentCollector } from '../api/operations';
import type { OpaqueEmitter, PartitionCoordinator, TransactionalEmitter } from './spout';

export interface TopicBatchOptions {
  /** The most records that a batch takes from each partition. Default 1000. */
  maxBatchSize?: number;
}

/** What a batch took from a partition: its first offset, and the one after its last. */
interface Range {
  from: number;
  to: number;
}

abstract class TopicBatchSpout<T> {
  private readonly fields: string[];
  private readonly maxBatchSize: number;

  /** It emits the named properties of each record. If records are not objects, name one field: it holds the whole record. */
  constructor(
    private readonly topic: Topic<T>,
    fields: (T extends object ? keyof T & string : string)[],
    options: TopicBatchOptions = {},
  ) {
    const { name } = new.target;
    if (!(topic instanceof Topic))
      throw new ProgramError(
        msg('{name} takes what topic() returned, not {given}.', { name, given: preview(topic) }),
      );
    this.fields = checkStrings(`${name}(fields)`, fields);
    checkOptions(name, options, ['maxBatchSize']);
    this.maxBatchSize = checkNumber('maxBatchSize', options.maxBatchSize ?? 1000, { min: 1, whole: true });
  }

  getOutputFields(): string[] {
    return this.fields;
  }

  getCoordinator(): PartitionCoordinator<number> {
    return { getPartitionsForBatch: () => this.topic.partitions };
  }

  /** @internal */
  warningsAtSubmit(): Problem[] {
    const message = doubtAboutFields(this.topic, this.fields);
    return message === null ? [] : [{ message, location: null }];
  }

  /** The topic is told what has committed only so that it can show its lag. Trident goes by ZooKeeper. */
  protected makeEmitter(context: TopologyContext): Promise<OpaqueEmitter<number, number, Range>> {
    const { topic, maxBatchSize } = this;
    const group = context.getThisComponentId();
    let read = 0;
    let latest = new Map<number, Range>();
    const arrivedIn = (partition: number): number => topic.countIn(partition, topic.produced());
    context.publishStatus(() => {
      const unread = sumOf(latest, ([partition, { to }]) => arrivedIn(partition) - to);
      const { name, partitions } = topic;
      return { kind: 'source', topic: name, partitions, read, unread, maxRetries: Infinity, cappedAt: null };
    });
    const emitter: OpaqueEmitter<number, number, Range> = {
      getOrderedPartitions: (count) => Array.from({ length: count }, (_, partition) => partition),
      emitBatchNew: (_tx, collector, _partitions, last) => {
        latest = new Map();
        emitter.reachedLimit = null;
        for (const [partition, before] of last) {
          const from = before?.to ?? 0;
          const arrived = arrivedIn(partition);
          const range = { from, to: Math.max(Math.min(arrived, from + maxBatchSize), from) };
          if (range.to < arrived) emitter.reachedLimit = { name: 'maxBatchSize', tuples: maxBatchSize };
          this.emitRange(collector, partition, range);
          latest.set(partition, range);
          read += range.to - from;
        }
        return latest;
      },
      success: (partition, { to }) => topic.commit(group, [[partition, to]]),
    };
    return topic.committed(group).then(() => emitter);
  }

  protected emitRange(collector: TridentCollector, partition: number, { from, to }: Range): void {
    const { topic, fields } = this;
    for (let offset = from; offset < to; offset++)
      collector.emit(valuesOf(topic.record(topic.recordAt(partition, offset)), fields));
  }
}

/** Reads a topic in batches. A replay starts at the same records, and also takes those that have arrived since. */
export class OpaqueTopicSpout<T> extends TopicBatchSpout<T> {
  getEmitter(_conf: Config, context: TopologyContext): Promise<OpaqueEmitter> {
    return this.makeEmitter(context);
  }
}

/** Reads a topic in batches. A replay has exactly the same records. */
export class TransactionalTopicSpout<T> extends TopicBatchSpout<T> {
  getEmitter(_conf: Config, context: TopologyContext): Promise<TransactionalEmitter> {
    const reEmitPartitionBatch: TransactionalEmitter['reEmitPartitionBatch'] = (
      _tx,
      collector,
      partition,
      range,
    ) => this.emitRange(collector, partition, range);
    return this.makeEmitter(context).then((emitter) => Object.assign(emitter, { reEmitPartitionBatch }));
  }
}
