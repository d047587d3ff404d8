/** In a DRPC stream each request is a batch of its own. It needs no coordinator, since nothing is committed or replayed. */
import { isObject } from '../../../kernel/contents';
import type { Steps } from '../../../kernel/promises/async-function';
import type { SpoutOutputCollector } from '../../api/collectors';
import type { IRichSpout, MaybeAsync, OutputFieldsDeclarer } from '../../api/components';
import type { Config } from '../../api/config';
import type { TopologyContext } from '../../api/context';
import { spoutOf } from '../../api/instances';
import type { Value } from '../../api/tuple';
import { returnResult } from '../../drpc/return-results';
import { hasMethod } from '../api/arguments';
import { downstreamTasks } from '../batches/batch-output';
import { coordStream } from '../batches/streams';
import type { Node } from '../plan/flow';
import type { BatchWork, Processor } from '../processors/processor';

/** Runs a `DRPCSpout`, and follows each request with the counts that end its batch. */
export class RequestSpout implements IRichSpout {
  /** By batch id: the request, and how many of its counts are still to be acked. */
  private readonly pending = new Map<string, { request: unknown; trees: number }>();
  readonly #node: Node;

  constructor(
    private readonly spout: IRichSpout,
    node: Node,
    private readonly group: string,
  ) {
    this.#node = node;
  }

  declareOutputFields(declarer: OutputFieldsDeclarer): void {
    declarer.declareStream(this.#node.stream, ['$id$', ...this.#node.fields]);
    declarer.declareStream(coordStream(this.group), true, ['id', 'count']);
  }

  open(conf: Config, context: TopologyContext, collector: SpoutOutputCollector): MaybeAsync {
    const downstream = downstreamTasks(context, this.group);
    return spoutOf(this.spout, conf, context, {
      emit: (_task, _stream, values, request) => {
        const id = `request ${request}`;
        const receivers = collector.emit(this.#node.stream, [id, ...values]);
        this.pending.set(id, { request, trees: downstream.length });
        for (const task of downstream)
          collector.emitDirect(task, coordStream(this.group), [id, Number(receivers.includes(task))], id);
        return receivers;
      },
      pendingCount: () => collector.getPendingCount(),
      reportError: (error) => collector.reportError(error),
    }).start();
  }

  nextTuple(): MaybeAsync {
    return this.spout.nextTuple();
  }

  idleUntilMs(): number | null {
    return this.spout.idleUntilMs?.() ?? null;
  }

  ack(id: string): MaybeAsync {
    const batch = this.pending.get(id);
    if (batch && --batch.trees === 0 && this.pending.delete(id)) return this.spout.ack?.(batch.request);
  }

  fail(id: string): MaybeAsync {
    const batch = this.pending.get(id);
    if (this.pending.delete(id)) return this.spout.fail?.(batch?.request);
  }
}

/** `JSON.stringify` has no way to write all the digits of a bigint. */
function jsonOf(value: Value): string {
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value) || value instanceof Set) return `[${Array.from(value, jsonOf)}]`;
  if (!isObject(value)) return JSON.stringify(value) ?? 'null';
  if (hasMethod(value, 'toJSON')) return jsonOf((value as Date).toJSON());
  const members = (value instanceof Map ? [...value] : Object.entries(value))
    .filter(([, member]) => member !== undefined)
    .map(([name, member]) => `${JSON.stringify(String(name))}:${jsonOf(member)}`);
  return `{${members}}`;
}

/** Its first stream brings a request's `return-info`, and its second the tuples that are the answer. */
export class ReturnAnswer implements Processor {
  readonly operations = [];

  start(): BatchWork {
    const rows: Value[][][] = [[], []];
    return {
      execute: (row, input) => void rows[input].push(row.slice(1)),
      *finish(): Steps<void> {
        for (const [returnInfo] of rows[0]) yield returnResult(returnInfo, jsonOf(rows[1]));
      },
    };
  }
}
