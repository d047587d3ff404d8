import type { Host } from '../../../kernel/host';
import { lineOf } from '../../../kernel/inspect/line';
import { msg, sentences } from '../../../kernel/message';
import type { Message, Text } from '../../../kernel/message';
import { STATUS_EVENTS } from '../../../kernel/thread-status';
import { hex } from '../../acking/ids';
import { verdictOn } from '../../acking/ledger';
import type { Tree } from '../../acking/ledger';
import type { EmitInfo } from '../../api/hooks';
import type { Tuple } from '../../api/tuple';
import { componentOfTask } from '../../plan/plan';
import type { Plan } from '../../plan/plan';
import type { AckMessage } from '../message';
import type { TaskListener } from '../task';

type Deed = 'took' | 'emitted' | 'acked' | 'failed' | 'heard' | 'concluded';

/** Tells what one event did, a sentence for each kind of deed. It tells it all again each time the event adds to it. */
export class Narrator implements TaskListener {
  private event = -1;
  private subject = 0;
  private deeds = new Map<Deed, { count: number; sentence: Message }>();
  private taken: Tuple | null = null;
  /** What the first tuple of the event is for, if it is not the program's own. */
  private explanation: Text | null = null;

  constructor(
    private readonly host: Host,
    private readonly plan: Plan,
    private readonly explainStream: (stream: string) => Text | null,
    private readonly listener: (story: Text) => void,
  ) {}

  taking(tuple: Tuple): void {
    this.tell(
      tuple.targetTask,
      'took',
      (who) =>
        tuple.stream.isTick
          ? msg('{who} takes a tick.', { who })
          : msg('{who} takes {values} from {sender}.', {
              who,
              values: lineOf(tuple.values),
              sender: this.name(tuple.sourceTask),
            }),
      tuple.stream.streamId,
    );
    this.taken = tuple;
  }

  emit({ values, stream, taskId, outTasks }: EmitInfo): void {
    if (stream.startsWith('__')) return;
    this.tell(
      taskId,
      'emitted',
      (who, count) => {
        if (count > 1)
          return msg('{who} emits {count, plural, one {# tuple} other {# tuples}}.', { who, count });
        const tuple = lineOf(values);
        return outTasks.length === 1
          ? msg('{who} emits {tuple} to {receiver}.', { who, tuple, receiver: this.name(outTasks[0]) })
          : msg('{who} emits {tuple} to {tasks, plural, one {# task} other {# tasks}}.', {
              who,
              tuple,
              tasks: outTasks.length,
            });
      },
      stream,
    );
  }

  boltAck({ tuple }: { tuple: Tuple }): void {
    this.tell(tuple.targetTask, 'acked', (who, count) => {
      if (count > 1)
        return msg('{who} acks {count, plural, one {# tuple} other {# tuples}}.', { who, count });
      if (tuple === this.taken) return msg('{who} acks its input.', { who });
      return msg('{who} acks {values}.', { who, values: lineOf(tuple.values) });
    });
  }

  boltFail({ tuple }: { tuple: Tuple }): void {
    this.tell(tuple.targetTask, 'failed', (who, count) => {
      if (count > 1)
        return msg('{who} fails {count, plural, one {# tuple} other {# tuples}}.', { who, count });
      if (tuple === this.taken) return msg('{who} fails its input.', { who });
      return msg('{who} fails {values}.', { who, values: lineOf(tuple.values) });
    });
  }

  spoutAck({ messageId, spoutTaskId }: { messageId: unknown; spoutTaskId: number }): void {
    const id = lineOf(messageId);
    this.tell(spoutTaskId, 'heard', (who) =>
      msg('{who} hears that the tree of message {id} is complete.', { who, id }),
    );
  }

  spoutFail({ messageId, spoutTaskId }: { messageId: unknown; spoutTaskId: number }): void {
    const id = lineOf(messageId);
    this.tell(spoutTaskId, 'heard', (who) =>
      msg('{who} hears that the tree of message {id} has failed.', { who, id }),
    );
  }

  ledger({ kind, sourceTask, targetTask }: AckMessage, tree: Tree): void {
    const sender = this.name(sourceTask);
    this.tell(targetTask, 'heard', (who) => {
      if (kind === 'init') return msg('{who} opens a tree for {sender}.', { who, sender });
      if (kind === 'ack') return msg('{who} XORs in an ack from {sender}.', { who, sender });
      if (kind === 'fail') return msg('{who} hears of a failure from {sender}.', { who, sender });
      return msg("{who} restarts a tree's timeout for {sender}.", { who, sender });
    });
    this.tell(targetTask, 'concluded', () => {
      const verdict = verdictOn(tree);
      if (verdict === null)
        return msg('The ledger now holds {value}.', { value: hex(tree.xorHigh, tree.xorLow) });
      const spout = this.name(tree.spoutTask);
      if (verdict === 'ack') return msg('The ledger reaches zero, so it tells {spout}.', { spout });
      return msg('It tells {spout}.', { spout });
    });
  }

  private name(task: number): Message {
    return msg('{component} (task {task})', { component: componentOfTask(this.plan, task).id, task });
  }

  /** Only the first sentence names the task. */
  private tell(task: number, deed: Deed, word: (who: Message, count: number) => Message, stream = ''): void {
    const event = this.host.threadStatus[STATUS_EVENTS];
    if (event !== this.event || task !== this.subject)
      Object.assign(this, { event, subject: task, deeds: new Map(), taken: null, explanation: null });
    this.explanation ??= this.explainStream(stream);
    const [first = deed] = this.deeds.keys();
    const count = (this.deeds.get(deed)?.count ?? 0) + 1;
    this.deeds.set(deed, { count, sentence: word(first === deed ? this.name(task) : msg('It'), count) });
    this.listener(sentences(...[...this.deeds.values()].map(({ sentence }) => sentence), this.explanation));
  }
}
