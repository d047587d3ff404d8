import { isTraced } from '../../acking/ids';
import type { Ledger, Tree } from '../../acking/ledger';
import { TICKS } from '../../api/stream';
import type { ExecutorReport } from '../../feed';
import type { Executor } from '../executor';
import type { AckMessage, Message } from '../message';
import { ExecutorObserver } from './executor-observer';

export class AckerObserver extends ExecutorObserver<Executor & { ledger: Ledger }> {
  get openTrees(): number {
    return this.executor.ledger.size;
  }

  ticked({ stream }: Message): void {
    const counter = this.inputs.of(stream);
    counter.executed++;
    counter.untimedCalls++;
  }

  recorded(message: AckMessage, tree: Tree): void {
    const counter = this.inputs.of(message.stream);
    counter.executed++;
    counter.untimedCalls++;
    this.executor.tasks[message.targetTask - this.executor.firstTask].tuples++;
    if (isTraced(tree.rootHigh) || this.worker.narrator) this.tellOf(message, tree);
  }

  override report(): ExecutorReport {
    const report = super.report();
    // It acks each message as it takes it, which needs no count of its own.
    const inputs = report.inputs.map((input) =>
      input.stream === TICKS.streamId
        ? input
        : { ...input, acked: input.executed, processMs: input.executeMs },
    );
    return { ...report, inputs, ledgerSize: this.openTrees };
  }

  private tellOf(message: AckMessage, tree: Tree): void {
    if (isTraced(tree.rootHigh)) this.worker.tracer.ledger(message, tree);
    this.worker.narrator?.ledger(message, tree);
  }
}
