import { msg } from '../../kernel/message';
import { callAsync } from '../../kernel/promises/async-function';
import type { Steps } from '../../kernel/promises/async-function';
import { ProgramError } from '../../kernel/source';
import type { Anchors, OutputCollector } from '../api/collectors';
import type { MaybeAsync } from '../api/components';
import { Config } from '../api/config';
import type { TopologyContext } from '../api/context';
import type { Tuple, Value } from '../api/tuple';
import { andThen } from '../api/waiting';
import type { Entry, Window } from '../windows/window-contents';
import type { WindowPosition } from '../windows/window-manager';
import type { TupleWindow } from '../windows/tuple-window';
import type { BaseWindowedBolt } from '../windows/windowed-bolt';
import { WindowedBoltExecutor } from '../windows/windowed-bolt-executor';
import type { KeyValueState } from './key-value-state';
import type { StateCallbacks, StatefulBolt } from './stateful-bolt-executor';

/** The other keys are the numbers of partitions. */
const POSITION_KEY = 'position';
/** As in Storm, tuples are saved in partitions, by order of arrival. A checkpoint writes those that have changed. */
const PARTITION_TUPLES = 100;

type SavedTuple = [order: number, timeMs: number, sourceTask: number, streamId: string, values: Value[]];

function refuse(method: string): never {
  throw new ProgramError(
    msg('As in Storm, a window that is saved with withPersistence has no {method}. Use get.', { method }),
  );
}

/** A stateful window whose tuples are saved with each checkpoint. So each is acked at the next commit, and not when it leaves. */
export class PersistentWindow
  extends WindowedBoltExecutor<BaseWindowedBolt & StateCallbacks>
  implements StatefulBolt
{
  protected override readonly holdsInputs = false;
  private saved!: KeyValueState;
  private output!: OutputCollector;
  private isInitialized = false;
  private readonly partitions = new Map<number, Map<number, SavedTuple>>();
  private readonly changed = new Set<number>();

  *openStates(open: (suffix: string) => Steps<KeyValueState>): Steps<void> {
    this.saved = yield* open('-window');
  }

  override prepare(conf: Config, context: TopologyContext, collector: OutputCollector): MaybeAsync {
    const intervalMs = conf.get(Config.TOPOLOGY_STATE_CHECKPOINT_INTERVAL);
    const timeoutMs = 1000 * conf.get(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS);
    if (conf.get(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS) && intervalMs > timeoutMs) {
      throw new ProgramError(
        msg(
          'The checkpoint interval of {intervalMs, number} ms is more than the message timeout of {timeoutMs, number} ms, so tuples would time out before they were saved.',
          { intervalMs, timeoutMs },
        ),
      );
    }
    this.output = collector;
    return super.prepare(
      conf,
      context,
      collector.ackingThrough(() => {}),
    );
  }

  initState(state: KeyValueState): MaybeAsync {
    return callAsync(() => this.begin(state));
  }

  override execute(input: Tuple): MaybeAsync {
    return andThen(super.execute(input), () => this.output.ack(input));
  }

  prePrepare(txid: number): MaybeAsync {
    this.save();
    return this.inTurn(
      () => this.bolt.prePrepare(txid),
      () => this.saved.prepareCommit(txid),
    );
  }

  preCommit(txid: number): MaybeAsync {
    return this.inTurn(
      () => this.bolt.preCommit(txid),
      () => this.saved.commit(txid),
    );
  }

  preRollback(): MaybeAsync {
    return this.inTurn(
      () => this.bolt.preRollback(),
      () => this.saved.rollback(),
      () => this.isInitialized && this.restore(),
    );
  }

  /** It starts to slide only once it has its tuples back. */
  protected override prepared(): void {}

  /** Most of the window was acked long ago, so there is no tree for an emit to join. */
  protected override anchors(): Anchors {
    return [];
  }

  protected override add(input: Tuple, timeMs: number): void {
    const order = this.manager.arrivals;
    const saved: SavedTuple = [
      order,
      timeMs,
      input.getSourceTask(),
      input.getSourceStreamId(),
      input.getValues(),
    ];
    this.change(order).set(order, saved);
    super.add(this.tupleOf(saved), timeMs);
  }

  protected override expired({ order }: Entry): void {
    this.change(order).delete(order);
  }

  protected override viewOf(window: Window): TupleWindow {
    return super.viewOf(window, refuse);
  }

  private *begin(state: KeyValueState): Steps<void> {
    yield this.bolt.initState(state);
    this.isInitialized = true;
    this.restore();
    this.start();
  }

  /** The partition that a tuple belongs in, which the next checkpoint will now write. */
  private change(order: number): Map<number, SavedTuple> {
    const number = Math.floor(order / PARTITION_TUPLES);
    let partition = this.partitions.get(number);
    if (!partition) this.partitions.set(number, (partition = new Map()));
    this.changed.add(number);
    return partition;
  }

  private save(): void {
    const { saved, partitions, changed } = this;
    for (const number of changed) {
      const tuples = [...partitions.get(number)!.values()];
      if (tuples.length > 0) {
        saved.put(number, tuples);
      } else {
        saved.delete(number);
        partitions.delete(number);
      }
    }
    changed.clear();
    saved.put(POSITION_KEY, this.manager.position());
  }

  private restore(): void {
    const tuples = [...this.saved]
      .flatMap(([key, partition]): SavedTuple[] => (key === POSITION_KEY ? [] : partition))
      .sort(([one], [other]) => one - other);
    this.partitions.clear();
    for (const saved of tuples) this.change(saved[0]).set(saved[0], saved);
    this.changed.clear();
    this.manager = this.newManager();
    this.manager.restore(
      this.saved.get(POSITION_KEY) as WindowPosition | null,
      tuples.map((saved) => [this.tupleOf(saved), saved[1], saved[0]]),
    );
  }

  private tupleOf([, , sourceTask, streamId, values]: SavedTuple): Tuple {
    return this.context.newTuple(sourceTask, streamId, values);
  }

  private inTurn(...steps: (() => MaybeAsync)[]): Promise<void> {
    return callAsync(function* () {
      for (const step of steps) yield step();
    });
  }
}
