import { isThenable } from '../../kernel/actor';
import { msg } from '../../kernel/message';
import { callAsync } from '../../kernel/promises/async-function';
import type { Steps } from '../../kernel/promises/async-function';
import { ProgramError } from '../../kernel/source';
import type { OutputCollector } from '../api/collectors';
import type { MaybeAsync } from '../api/components';
import { Config } from '../api/config';
import type { TopologyContext } from '../api/context';
import type { Tuple } from '../api/tuple';
import type { Window } from '../windows/window-contents';
import type { BaseWindowedBolt } from '../windows/windowed-bolt';
import { WindowedBoltExecutor } from '../windows/windowed-bolt-executor';
import type { KeyValueState } from './key-value-state';
import type { StateCallbacks, StatefulBolt } from './stateful-bolt-executor';

/** The highest message ids, among one source's tuples, that have left the window and that have been in one. */
interface Progress {
  expired: number | bigint;
  evaluated: number | bigint;
}

const NO_PROGRESS: Progress = { expired: -Infinity, evaluated: -Infinity };

function sourceOf(tuple: Tuple): string {
  return `${tuple.getSourceTask()}:${tuple.getSourceStreamId()}`;
}

/**
 * A stateful window whose tuples are not saved. They are still unacked, so after a crash their spouts replay them.
 * What is saved is how far each source had got, so that no window is evaluated a second time.
 */
export class ReplayedWindow
  extends WindowedBoltExecutor<BaseWindowedBolt & StateCallbacks>
  implements StatefulBolt
{
  private idField = '';
  private progress!: KeyValueState<string, Progress>;
  /** The sources that have sent only replays since the restart. Null until `initState`. */
  private recovering: Map<string, Progress> | null = null;
  /** New tuples, which wait until every source has caught up. */
  private readonly pending: Tuple[] = [];
  private hasPrepared = false;

  *openStates(open: (suffix: string) => Steps<KeyValueState>): Steps<void> {
    this.progress = yield* open('-window');
  }

  override prepare(conf: Config, context: TopologyContext, collector: OutputCollector): MaybeAsync {
    const key = Config.TOPOLOGY_BOLTS_MESSAGE_ID_FIELD_NAME;
    if ((this.idField = conf.get(key))) return super.prepare(conf, context, collector);
    throw new ProgramError(
      msg('{key} is not set. Call withMessageIdField or withPersistence on a stateful windowed bolt.', {
        key,
      }),
    );
  }

  initState(state: KeyValueState): MaybeAsync {
    return callAsync(() => this.begin(state));
  }

  override execute(input: Tuple): MaybeAsync {
    const recovering = this.recovering!;
    if (recovering.size === 0) return super.execute(input);
    const [source, id] = [sourceOf(input), this.idOf(input)];
    const { expired, evaluated } = recovering.get(source) ?? NO_PROGRESS;
    if (id <= expired) return this.collector.ack(input);
    if (id <= evaluated) return super.execute(input);
    this.pending.push(input);
    recovering.delete(source);
    if (recovering.size === 0) return callAsync(() => this.catchUp());
  }

  prePrepare(txid: number): MaybeAsync {
    if (this.recovering?.size !== 0) return;
    this.hasPrepared = true;
    return this.progress.prepareCommit(txid);
  }

  preCommit(txid: number): MaybeAsync {
    if (this.recovering === null || this.hasPrepared) return this.progress.commit(txid);
  }

  preRollback(): MaybeAsync {
    return this.progress.rollback();
  }

  /** It starts to slide only once it has recovered. */
  protected override prepared(): void {}

  protected override activate(window: Window | null): MaybeAsync {
    if (window) {
      this.note('expired', window.expired);
      this.note('evaluated', window.fresh);
    }
    return super.activate(window);
  }

  private *begin(state: KeyValueState): Steps<void> {
    yield this.bolt.initState(state);
    this.recovering = new Map(this.progress);
    if (this.recovering.size === 0) this.start();
  }

  private *catchUp(): Steps<void> {
    this.start();
    for (const input of this.pending.splice(0)) {
      const execution = this.execute(input);
      if (isThenable(execution)) yield execution;
    }
  }

  private note(what: keyof Progress, tuples: Tuple[]): void {
    const highest = new Map<string, number | bigint>();
    for (const tuple of tuples) {
      const [source, id] = [sourceOf(tuple), this.idOf(tuple)];
      if (id > (highest.get(source) ?? -Infinity)) highest.set(source, id);
    }
    for (const [source, id] of highest) {
      const known = this.progress.get(source, NO_PROGRESS);
      if (id > known[what]) this.progress.put(source, { ...known, [what]: id });
    }
  }

  /** A bigint stays one: as numbers, large ids that are close together would be equal. */
  private idOf(tuple: Tuple): number | bigint {
    return tuple.getLongByField(this.idField);
  }
}
