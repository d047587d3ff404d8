/** Observers that do all that the usual ones do, and also tell a listener of every tuple. */
import type { Tree as LedgerEntry } from '../../storm/acking/ledger';
import type { Anchors } from '../../storm/api/collectors';
import type { Tuple, Value } from '../../storm/api/tuple';
import type { Targets } from '../../storm/groupings/grouper';
import { listOf } from '../../storm/groupings/grouper';
import { AckMessage } from '../../storm/worker/message';
import type { Message, Verdict } from '../../storm/worker/message';
import { AckerObserver } from '../../storm/worker/observers/acker-observer';
import { BoltObserver } from '../../storm/worker/observers/bolt-observer';
import type { Follower } from '../../storm/worker/observers/follower';
import { SpoutObserver } from '../../storm/worker/observers/spout-observer';
import type { PendingRoot } from '../../storm/worker/pending-root';
import type { Route } from '../../storm/worker/route';
import type { Task } from '../../storm/worker/task';

export interface Emit {
  task: Task;
  route: Route;
  values: Value[];
  targets: number[];
  /** What it is anchored to or, failing that, the tuple that was being executed. A spout's emit has none. */
  parents: Tuple[];
  isAnchored: boolean;
  spout: { messageId: unknown; root: PendingRoot | null } | null;
}

export interface TupleListener {
  emitting(emit: Emit): void;
  /** A copy of the emit that was told last or, with null, a tick. */
  sent(tuple: Tuple, emit: Emit | null): void;
  crossed(original: Message, copy: Message): void;
  marked(deed: 'started' | 'finished' | 'acked' | 'failed', tuple: Tuple): void;
  ended(root: PendingRoot, outcome: 'acked' | 'failed' | 'timed-out'): void;
  /** `about` is the tuple that the message speaks of, or the emit that began its tree. */
  toldAcker?(message: AckMessage, about: Tuple | Emit): void;
  recorded?(message: AckMessage, entry: LedgerEntry): void;
}

class FollowedSpout extends SpoutObserver {
  listener!: TupleListener;
  private emit!: Emit;

  override emitting(
    task: Task,
    route: Route,
    values: Value[],
    targets: Targets,
    messageId: unknown,
    root: PendingRoot | null,
  ): void {
    super.emitting(task, route, values, targets, messageId, root);
    this.emit = {
      task,
      route,
      values,
      targets: listOf(targets),
      parents: [],
      isAnchored: true,
      spout: { messageId, root },
    };
    this.listener.emitting(this.emit);
  }

  override sending(tuple: Tuple, route: Route): void {
    super.sending(tuple, route);
    this.listener.sent(tuple, this.emit);
  }

  override sentAckMessage(task: Task, route: Route, message: AckMessage | Verdict): void {
    if (message instanceof AckMessage) this.listener.toldAcker?.(message, this.emit);
    super.sentAckMessage(task, route, message);
  }

  override acking(root: PendingRoot, latencyMs: number): void {
    super.acking(root, latencyMs);
    this.listener.ended(root, 'acked');
  }

  override failing(root: PendingRoot, byTask: number | null): void {
    super.failing(root, byTask);
    this.listener.ended(root, byTask === null ? 'timed-out' : 'failed');
  }
}

class FollowedBolt extends BoltObserver {
  listener!: TupleListener;
  private emit!: Emit;
  /** Sent for a tuple that the executor has yet to name. */
  private readonly ackMessages: AckMessage[] = [];

  override newTick(task: Task, seconds: number): Tuple {
    const tick = super.newTick(task, seconds);
    this.listener.sent(tick, null);
    return tick;
  }

  override executing(task: Task, tuple: Tuple): void {
    this.listener.marked('started', tuple);
    super.executing(task, tuple);
  }

  override executed(task: Task, tuple: Tuple): void {
    super.executed(task, tuple);
    this.listener.marked('finished', tuple);
  }

  override emitting(task: Task, route: Route, values: Value[], targets: Targets, anchors: Anchors): void {
    super.emitting(task, route, values, targets, anchors);
    const cause = anchors ?? task.input.value ?? [];
    const parents = Array.isArray(cause) ? cause : [cause];
    this.emit = {
      task,
      route,
      values,
      targets: listOf(targets),
      parents,
      isAnchored: anchors !== null,
      spout: null,
    };
    this.listener.emitting(this.emit);
  }

  override sending(tuple: Tuple, route: Route): void {
    super.sending(tuple, route);
    this.listener.sent(tuple, this.emit);
  }

  override sentAckMessage(task: Task, route: Route, message: AckMessage | Verdict): void {
    if (message instanceof AckMessage) this.ackMessages.push(message);
    super.sentAckMessage(task, route, message);
  }

  override acked(task: Task, tuple: Tuple): void {
    this.toldAckersOf(tuple);
    this.listener.marked('acked', tuple);
    super.acked(task, tuple);
  }

  override failed(task: Task, tuple: Tuple, thrown: unknown): void {
    this.toldAckersOf(tuple);
    this.listener.marked('failed', tuple);
    super.failed(task, tuple, thrown);
  }

  override timeoutReset(tuple: Tuple): void {
    this.toldAckersOf(tuple);
    super.timeoutReset(tuple);
  }

  private toldAckersOf(tuple: Tuple): void {
    for (const message of this.ackMessages.splice(0)) this.listener.toldAcker?.(message, tuple);
  }
}

class FollowedAcker extends AckerObserver {
  listener!: TupleListener;

  override recorded(message: AckMessage, entry: LedgerEntry): void {
    super.recorded(message, entry);
    this.listener.recorded?.(message, entry);
  }
}

export function followerFor(listener: TupleListener): Follower {
  return {
    observeSpout: (executor) => Object.assign(new FollowedSpout(executor), { listener }),
    observeBolt: (executor) => Object.assign(new FollowedBolt(executor), { listener }),
    observeAcker: (executor) => Object.assign(new FollowedAcker(executor), { listener }),
    crossed: (original, copy) => listener.crossed(original, copy),
  };
}
