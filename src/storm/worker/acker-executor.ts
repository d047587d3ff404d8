/** The `__acker` component. It XORs what it hears into its ledger, and tells each spout how its trees ended. */
import { Ledger, verdictOn } from '../acking/ledger';
import type { Tree } from '../acking/ledger';
import { Executor } from './executor';
import { AckMessage, Verdict } from './message';
import type { Message } from './message';
import type { AckerObserver } from './observers/acker-observer';
import { readTreesAhead } from './trees-ahead';

export class AckerExecutor extends Executor {
  readonly ledger = new Ledger();
  declare observer: AckerObserver;

  protected loop(budget: number): number {
    const { inbox } = this;
    readTreesAhead(this.ledger.trees, inbox, budget);
    let calls = 0;
    for (; calls < budget && inbox.size > 0 && !this.outbox.blocked; calls++) {
      const message = inbox.shift();
      if (message instanceof AckMessage) this.record(message);
      // Anything else is its tick, which comes once a message timeout.
      else this.rotate(message);
    }
    return calls;
  }

  protected canStep(): boolean {
    return this.inbox.depth > 0 && !this.outbox.blocked;
  }

  private record(message: AckMessage): void {
    const tree = this.ledger.record(message, this.host.nowMs);
    this.observer.recorded(message, tree);
    const kind = verdictOn(tree) ?? (message.kind === 'reset' && tree.spoutTask !== 0 ? 'reset' : null);
    if (kind !== null) this.tellSpout(kind, message.targetTask, tree);
  }

  private rotate(tick: Message): void {
    this.ledger.rotate();
    this.observer.ticked(tick);
  }

  /** Complete latency is timed here, from the first message about a tree, and not at the spout. */
  private tellSpout(kind: Verdict['kind'], acker: number, tree: Tree): void {
    const { spoutTask, rootHigh, rootLow, firstHeardMs, failedBy } = tree;
    const route = this.routes.acking(kind);
    const latencyMs = this.host.nowMs - firstHeardMs;
    const verdict = new Verdict(kind, route.stream, acker, spoutTask, rootHigh, rootLow, latencyMs, failedBy);
    this.outbox.send(verdict);
    this.observer.sentAckMessage(this.tasks[0], route, verdict);
  }

  start(): void {
    this.serving = true;
    this.tickEveryTimeout();
    this.host.wake(this);
  }
}
