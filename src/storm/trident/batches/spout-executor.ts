import { javaHash } from '../../../kernel/java-hash';
import type { Steps } from '../../../kernel/promises/async-function';
import type { Problem } from '../../../kernel/source';
import { copyInstance } from '../../../world/copy-instance';
import { BaseRichBolt } from '../../api/components';
import type { MaybeAsync, OutputFieldsDeclarer } from '../../api/components';
import type { Config } from '../../api/config';
import type { Tuple } from '../../api/tuple';
import { blame } from '../blame';
import { tell } from '../events';
import type { Node } from '../plan/flow';
import { checkValues, collectorOf, extended } from '../processors/processor';
import type { Source } from '../spouts/source';
import type { BatchEmitter, BatchSource } from '../spouts/spout';
import { awaited, promptly } from '../../api/waiting';
import { parseBatchId } from './batch-id';
import type { TransactionAttempt } from './batch-id';
import { BatchOutput, downstreamTasks } from './batch-output';
import { BATCH, COMMIT, coordStream } from './streams';

/** The hashes of tuples are added up, so it is stirred: 1 and 4 must not pass for 2 and 3. */
function hashOf(values: unknown[]): number {
  let hash = 1;
  for (const value of values)
    hash = Math.imul(hash + (typeof value === 'object' ? 0 : javaHash(value)), 0x2c1b3c6d);
  return hash ^ (hash >>> 15);
}

/** The bolt that runs a program's spout. It emits a batch whenever it is sent the id of one. */
export class SpoutExecutor extends BaseRichBolt {
  readonly #node: Node;
  readonly #source: Source;
  readonly #spout: BatchSource;
  readonly #group: string;
  #downstream: number[] = [];
  private readonly spout: object;
  private emitter!: BatchEmitter;
  /** The id of the latest attempt that it has emitted at each batch. */
  private readonly emitted = new Map<number, string>();

  constructor(node: Node, source: Source, group: string) {
    super();
    [this.#node, this.#source, this.#group] = [node, source, group];
    this.spout = copyInstance(source.given);
    this.#spout = source.adapt(this.spout);
  }

  warningsAtSubmit(): Problem[] {
    const doubts = this.#source.given.warningsAtSubmit?.() ?? [];
    return doubts.map(({ message, location }) => ({
      message,
      location: location ?? this.#node.written.location,
    }));
  }

  override declareOutputFields(declarer: OutputFieldsDeclarer): void {
    declarer.declareStream(this.#node.stream, ['$tx', ...this.#node.fields]);
    declarer.declareStream(coordStream(this.#group), true, ['id', 'count']);
  }

  override getComponentConfiguration(): Record<string, unknown> | Config | null {
    return this.#source.given.getComponentConfiguration?.() ?? null;
  }

  override prepare(conf: Config): MaybeAsync {
    this.#downstream = downstreamTasks(this.context, this.#group);
    return promptly(this.open(conf));
  }

  execute(tuple: Tuple): MaybeAsync {
    if (!tuple.isTick()) return promptly(this.obey(tuple));
  }

  override cleanup(): MaybeAsync {
    return this.emitter.close?.();
  }

  private *open(conf: Config): Steps<void> {
    try {
      this.emitter = yield* awaited(this.#spout.getEmitter(this.#source.name, conf, this.context));
    } catch (error) {
      throw blame(error, this.#node.written.location);
    }
  }

  private *obey(tuple: Tuple): Steps<void> {
    const { collector, emitter, emitted } = this;
    const batch = parseBatchId(tuple.getValue(0), this.#group);
    const [txid, attempt] = [batch.txid as number, batch.shown as TransactionAttempt];
    const output = new BatchOutput(batch, collector, this.#downstream);
    const stream = tuple.getSourceStreamId();
    // It has lost what it knew of that attempt, along with its worker.
    if (stream === COMMIT && emitter.commit && emitted.get(txid) !== batch.id) {
      tell(batch, { kind: 'refused', problem: null });
      return collector.fail(tuple);
    }
    try {
      if (stream === BATCH) {
        yield* this.emitBatch(output, attempt, tuple.getValue(1));
        output.sendCounts(tuple);
        emitted.set(txid, batch.id);
      } else if (stream === COMMIT) {
        yield* awaited(emitter.commit?.(attempt));
      } else {
        for (const other of emitted.keys()) if (other <= txid) emitted.delete(other);
        yield* awaited(emitter.success?.(attempt));
      }
    } catch (error) {
      output.excuse(blame(error, this.#node.written.location));
      return collector.fail(tuple);
    }
    collector.ack(tuple);
  }

  private *emitBatch(output: BatchOutput, attempt: TransactionAttempt, metadata: unknown): Steps<void> {
    const { stream, fields, written } = this.#node;
    const head = [output.batch.id];
    let [tuples, digest] = [0, 0];
    const collector = collectorOf({ reportError: (error) => this.collector.reportError(error) }, (given) => {
      const values = checkValues(given, fields, true);
      digest = (digest + hashOf(values)) | 0;
      tuples++;
      output.emit(stream, extended(head, values, fields));
    });
    yield* awaited(this.emitter.emitBatch(attempt, metadata, collector));
    const limit = this.emitter.reachedLimit ?? null;
    tell(output.batch, { kind: 'emitted', operation: written.id, tuples, digest, limit });
  }
}
