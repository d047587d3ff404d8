import { checkName } from '../../kernel/arguments';
import { checkArguments } from '../../kernel/extra-arguments';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { declareClient } from '../../world/client';
import type { Fetched } from '../../world/drpc-requests';
import { worldAccess } from '../../world/port';
import type { SpoutOutputCollector } from '../api/collectors';
import { BaseRichSpout } from '../api/components';
import type { MaybeAsync, OutputFieldsDeclarer } from '../api/components';
import { Config } from '../api/config';
import type { TopologyContext } from '../api/context';
import { LocalDRPC } from './clients';
import type { ILocalDRPC } from './clients';
import { returnInfoFor } from './return-info';
import { askServer, tellServer } from './server-calls';

const LONGEST_NAP_MS = 10_000;
/** On the Live clock the server is in another thread, and a trip there costs far more than a request does. */
const MOST_FETCHED = 32;

/** @internal */
export function checkLocalDRPC(call: string, drpc: unknown): void {
  if (drpc instanceof LocalDRPC) return;
  throw new ProgramError(
    msg('{call} takes a new LocalDRPC() there, not {given}.', { call, given: preview(drpc) }),
  );
}

/**
 * Takes the requests for one function from the DRPC server. It emits each as `args` and `return-info`, which must reach
 * a `ReturnResults` bolt beside the result. If the tree fails or times out, so does the request. Nothing is replayed.
 */
export class DRPCSpout extends BaseRichSpout {
  private readonly functionName: string;
  private mayHaveRequests = true;
  private fetchesMany = false;

  constructor(functionName: string, drpc?: ILocalDRPC | null) {
    super();
    checkArguments('DRPCSpout', arguments, 2);
    this.functionName = checkName('DRPCSpout(function)', functionName);
    if (drpc !== undefined && drpc !== null) checkLocalDRPC('DRPCSpout', drpc);
    declareClient();
    worldAccess().creator?.drpc?.functions.add(functionName);
  }

  get_function(): string {
    return this.functionName;
  }

  override declareOutputFields(declarer: OutputFieldsDeclarer): void {
    declarer.declare(['args', 'return-info']);
  }

  override open(conf: Config, context: TopologyContext, collector: SpoutOutputCollector): MaybeAsync {
    this.context = context;
    this.collector = collector;
    // Storm's spout takes one request at a time. That shows only if tasks share them, or if something holds it back.
    const isAlone = context.getComponentTasks(context.getThisComponentId()).length === 1;
    this.fetchesMany = isAlone && conf.get(Config.TOPOLOGY_MAX_SPOUT_PENDING) === null && this.isPlain;
    return;
  }

  nextTuple(): MaybeAsync {
    if (!this.mayHaveRequests) return;
    const task = this.context.getThisTaskId();
    const most = this.fetchesMany ? MOST_FETCHED : 1;
    return askServer<Fetched>({ method: 'fetch', function: this.functionName, task, most }).then(
      ({ requests, hasMore }) => {
        for (const request of requests) this.emitRequest(request);
        if (!hasMore) this.awaitRequests();
      },
    );
  }

  override ack(id: number): MaybeAsync {
    return tellServer({ method: 'acked', id });
  }

  override fail(id: number): MaybeAsync {
    return tellServer({ method: 'fail', id });
  }

  idleUntilMs(): number | null {
    return !this.mayHaveRequests && this.isPlain ? this.context.runTimeMs() + LONGEST_NAP_MS : null;
  }

  /** A subclass's own `nextTuple` may have other things to do. */
  private get isPlain(): boolean {
    return this.nextTuple === DRPCSpout.prototype.nextTuple;
  }

  private emitRequest({ id, args, byHand }: Fetched['requests'][number]): void {
    const tree = this.context.treeOf(() => this.collector.emit([args, returnInfoFor(id)], id), byHand);
    if (tree !== null) tellServer({ method: 'traced', id, tree });
  }

  /** Storm's spout asks the server again every ms. This one is told when there is something to ask for. */
  private awaitRequests(): void {
    this.mayHaveRequests = false;
    void askServer({ method: 'watch', function: this.functionName }).then(() => {
      this.mayHaveRequests = true;
      this.context.wake();
    });
  }
}
