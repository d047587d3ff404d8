/**
 * A worker's heap: what its queues, its open trees and its tasks' own fields would take in a JVM.
 *
 * Weighing all of that is slow, so it is done the way that a garbage collector runs: only when enough has been
 * allocated that the heap could be full. What is allocated is judged from about one emit in a hundred.
 */
import type { Actor, Process } from '../../kernel/actor';
import { LIMITS, MB } from '../../kernel/limits';
import { msg } from '../../kernel/message';
import type { Message } from '../../kernel/message';
import { moduleVariables } from '../../kernel/module-variables';
import { Random } from '../../kernel/random';
import type { Scale } from '../../kernel/scale';
import { sumOf } from '../../kernel/totals';
import { Config } from '../api/config';
import { Tuple } from '../api/tuple';
import type { Value } from '../api/tuple';
import type { HeapFiller } from '../feed';
import type { TaskRange } from '../graph';
import type { Targets } from '../groupings/grouper';
import { countOf } from '../groupings/grouper';
import type { ComponentPlan, Plan } from '../plan/plan';
import type { MessageQueue } from '../worker/message';
import type { NoticeBoard } from '../worker/notice-board';
import type { Peers } from '../worker/peers';
import { Constants, MESSAGE_BYTES, TupleScale } from './tuple-scale';

const OPEN_TREE_BYTES = 100;
/** A sleep, a timer or a store call that has not ended. */
const OPEN_WAIT_BYTES = 600;
/** Values take up to this many times as much room in the heap as they do between workers. */
const DECODED_GROWTH = 4;
const MOST_EMITS_PER_SAMPLE = 128;
/** A heap may be this share past its limit before that is noticed. */
const SLACK = 1 / 32;
/** The steps of weighing that may be spent just to keep the figure fresh. */
const STEPS_EARNED = { eachSecond: 1000, eachMessage: 1 / 16 };

/** An executor, as the heap sees it. */
export interface HeapUser {
  readonly component: ComponentPlan;
  readonly range: TaskRange;
  readonly tasks: readonly Actor[];
  readonly queues: MessageQueue[];
  readonly openTrees: number;
  /** Adds what its open trees hold on to. */
  weighTrees?(scale: Scale): void;
  /** Adds what its tasks keep: their fields, their windows, and tuples that they have yet to ack. */
  weighTasks?(scale: Scale): void;
}

export interface OutOfMemory {
  message: Message;
  filler: HeapFiller;
  /** The executor that held the most, or null if the program's top-level variables did. */
  blamed: HeapUser | null;
}

export interface HeapSurroundings {
  process: Process;
  plan: Plan;
  limitBytes: number;
  executors: HeapUser[];
  peers: Peers;
  board: NoticeBoard;
  exhausted(why: OutOfMemory): void;
}

interface Share extends Omit<OutOfMemory, 'message'> {
  bytes: number;
}

function heapFull({ filler, blamed }: Share, limit: number): Message {
  if (filler === 'queues')
    return msg(
      "OutOfMemoryError: Java heap space. Queued tuples filled the worker's heap of {limit, number} MB.",
      { limit },
    );
  if (blamed === null)
    return msg(
      "OutOfMemoryError: Java heap space. The program's top-level variables filled the worker's heap of {limit, number} MB.",
      { limit },
    );
  return msg(
    "OutOfMemoryError: Java heap space. What ''{component}'' keeps in memory filled the worker's heap of {limit, number} MB.",
    { component: blamed.component.id, limit },
  );
}

export class Heap {
  private readonly constants = new Constants();
  private exhausted = false;
  /** What the latest weighing found, and what it cost. */
  private weighed = { messages: 0, valueBytes: 0, keptBytes: 0, steps: 0 };
  private bytesUntilWeighing = 0;
  private earnedSteps = 0;
  private emitsPerSample = 1;
  private emitsUntilSample = 1;
  /** An object that an earlier sample held is not newly allocated. */
  private readonly sampled = new WeakSet<object>();
  /** Uneven gaps keep the samples from falling in step with a pattern in the program's emits. */
  private readonly gaps = new Random(0);

  constructor(private readonly around: HeapSurroundings) {}

  /**
   * Call with the program's variables, and with each spout and bolt, before the tuples begin. Unbounded queues are for
   * showing an avalanche, so there a constant is taken to stand in for real data, and counts each time.
   */
  noteConstantsOf(holders: unknown[]): void {
    if (this.around.plan.config[Config.TEACUP_BACKPRESSURE]) this.constants.add([...holders]);
  }

  /** Call for each emit. Throws once the heap is full, so that a loop of emits ends too. */
  emitted(values: Value[], targets: Targets, messageId: unknown): void {
    if (--this.emitsUntilSample <= 0) this.sample(values, targets, messageId);
  }

  /** Call for each batch from another worker. */
  received(messages: number, bytes: number): void {
    this.allocated(messages, messages * MESSAGE_BYTES + bytes * DECODED_GROWTH);
  }

  /** Call once a second. It sees what grows or shrinks with no emit, such as a bolt's own table. */
  refresh(): void {
    this.earnedSteps += STEPS_EARNED.eachSecond;
    if (this.earnedSteps >= this.weighed.steps) this.weigh();
    else this.around.board.heapBytes = this.usedBytes();
  }

  /** It counts the messages afresh, and takes the size of the rest from the latest weighing. */
  usedBytes(): number {
    const { executors, peers } = this.around;
    const { messages, valueBytes, keptBytes } = this.weighed;
    const stillThere = Math.min(this.countMessages() / (messages || 1), 1);
    const unsentBytes = sumOf(peers.links, (link) => link.unsentMessages * MESSAGE_BYTES + link.unsentBytes);
    return Math.round(sumOf(executors, countedBytes) + valueBytes * stillThere + keptBytes + unsentBytes);
  }

  private countMessages(): number {
    return sumOf(this.around.executors, (executor) => queuedIn(executor) + executor.openTrees);
  }

  private scale(seen: Set<object> | WeakSet<object>): TupleScale {
    return new TupleScale(this.constants, (task) => this.around.peers.inboxes[task] === null, seen);
  }

  private sample(values: Value[], targets: Targets, messageId: unknown): void {
    const scale = this.scale(this.sampled);
    for (const value of values) scale.add(value);
    scale.add(messageId);
    const bytes = (MESSAGE_BYTES + scale.bytes) * Math.max(countOf(targets), 1);
    this.allocated(this.emitsPerSample, this.emitsPerSample * bytes);
    if (this.exhausted) throw new RangeError('OutOfMemoryError');
    // The larger the tuples are, the more of them are looked at.
    const gap = Math.min(
      2 * this.emitsPerSample,
      MOST_EMITS_PER_SAMPLE,
      Math.min(this.around.limitBytes * SLACK, MB) / bytes,
    );
    this.emitsUntilSample = this.emitsPerSample = Math.ceil(gap * (0.5 + this.gaps.fraction()));
  }

  private allocated(messages: number, bytes: number): void {
    this.earnedSteps += messages * STEPS_EARNED.eachMessage;
    if ((this.bytesUntilWeighing -= bytes) <= 0) this.weigh();
  }

  private weigh(): void {
    if (this.exhausted) return;
    const { process, plan, executors } = this.around;
    const scale = this.scale(new Set([process, plan, ...plan.components]));
    const bytesOf = (add: () => void): number => {
      const before = scale.bytes;
      add();
      return scale.bytes - before;
    };
    // Queues come first, so that a record which its spout also keeps for a replay counts as queued.
    const queued = executors.map((blamed): Share => {
      return {
        filler: 'queues',
        blamed,
        bytes: countedBytes(blamed) + bytesOf(() => weighQueued(blamed, scale)),
      };
    });
    const valueBytes = scale.bytes;
    const kept: Share[] = [
      { filler: 'state', blamed: null, bytes: bytesOf(() => scale.add(moduleVariables(process))) },
      ...executors.map((blamed): Share => ({
        filler: 'state',
        blamed,
        bytes: bytesOf(() => weighKept(blamed, scale)),
      })),
    ];
    const keptBytes = scale.bytes - valueBytes;
    this.weighed = { messages: this.countMessages(), valueBytes, keptBytes, steps: scale.steps };
    this.earnedSteps = 0;
    this.judge(2 * keptBytes > this.usedBytes() ? kept : queued);
  }

  /** `shares` are those of the kind that takes the most room. */
  private judge(shares: Share[]): void {
    const { limitBytes, peers, board } = this.around;
    const usedBytes = (board.heapBytes = this.usedBytes());
    const workers = peers.links.length + 1;
    const allBytes = usedBytes + sumOf(peers.links, ({ connection }) => connection?.board.heapBytes ?? 0);
    const fairBytes = LIMITS.heapsBytes / workers;
    const roomBytes = Math.min(limitBytes - usedBytes, (LIMITS.heapsBytes - allBytes) / workers);
    this.bytesUntilWeighing = Math.max(roomBytes, Math.min(limitBytes, fairBytes) * SLACK);
    if (usedBytes <= limitBytes && (allBytes <= LIMITS.heapsBytes || usedBytes <= fairBytes)) return;

    // An acker's ledger only mirrors the trees that a spout has open.
    const learners = shares.filter(({ blamed }) => blamed?.component.kind !== 'acker');
    const largest = (learners.length > 0 ? learners : shares).reduce((one, other) =>
      other.bytes > one.bytes ? other : one,
    );
    const message =
      usedBytes > limitBytes
        ? heapFull(largest, Math.round(limitBytes / MB))
        : msg(
            "OutOfMemoryError: the workers together hold more than Teacup's limit of {limit, number} MB, and this one held more than its share.",
            { limit: LIMITS.heapsBytes / MB },
          );
    this.exhausted = true;
    this.emitsUntilSample = 0;
    this.around.exhausted({ message, filler: largest.filler, blamed: largest.blamed });
  }
}

function queuedIn({ queues }: HeapUser): number {
  return sumOf(queues, ({ size }) => size);
}

/** What can be told from counts alone. */
function countedBytes(executor: HeapUser): number {
  return queuedIn(executor) * MESSAGE_BYTES + executor.openTrees * OPEN_TREE_BYTES;
}

function weighKept(executor: HeapUser, scale: Scale): void {
  scale.bytes += sumOf(executor.tasks, ({ openWaits }) => openWaits * OPEN_WAIT_BYTES);
  executor.weighTasks?.(scale);
}

function weighQueued(executor: HeapUser, scale: TupleScale): void {
  for (const queue of executor.queues) {
    scale.steps += queue.size;
    queue.forEach((message) => message instanceof Tuple && scale.addValuesOf(message));
  }
  executor.weighTrees?.(scale);
}
