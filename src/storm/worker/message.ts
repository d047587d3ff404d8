import type { Stream } from '../api/stream';
import type { Tuple } from '../api/tuple';
import type { AckerMessageKind } from '../feed';

/** A tree's root id, and a value to XOR into its ledger. Each is kept in two halves. */
export interface RootAndXor {
  readonly rootHigh: number;
  readonly rootLow: number;
  readonly xorHigh: number;
  readonly xorLow: number;
}

/** What a spout or a bolt tells an acker about one tree. */
export class AckMessage implements RootAndXor {
  next: Message | null = null;

  constructor(
    readonly kind: AckerMessageKind,
    readonly stream: Stream,
    readonly sourceTask: number,
    readonly targetTask: number,
    readonly rootHigh: number,
    readonly rootLow: number,
    readonly xorHigh: number,
    readonly xorLow: number,
    /** The traced tuple that it speaks of, or 0. */
    readonly span: number,
  ) {}
}

/** What an acker tells a spout about one tree. */
export class Verdict {
  next: Message | null = null;

  constructor(
    readonly kind: Exclude<AckerMessageKind, 'init'>,
    readonly stream: Stream,
    readonly sourceTask: number,
    readonly targetTask: number,
    readonly rootHigh: number,
    readonly rootLow: number,
    readonly latencyMs: number,
    /** The task that failed one of its tuples, or 0. */
    readonly failedBy: number,
  ) {}
}

export type Message = Tuple | AckMessage | Verdict;

const SHIFTS_FOR_EACH_ENDS = 32;

/** Not a literal, for the reason that `kernel/latest.ts` gives. */
class Ends {
  constructor(
    public first: Message | null,
    public last: Message | null,
  ) {}
}

/** First in, first out. The messages themselves are the links, so it holds memory only for what is in it. */
export class MessageQueue {
  size = 0;
  /** Made anew now and then: the garbage collector notes each store of a new object in an old one. */
  private ends = new Ends(null, null);
  private shiftsLeft = SHIFTS_FOR_EACH_ENDS;

  get first(): Message | null {
    return this.ends.first;
  }

  forEach(visit: (message: Message) => void): void {
    for (let message = this.first; message !== null; message = message.next as Message | null) visit(message);
  }

  push(message: Message): void {
    const { ends } = this;
    if (this.size++ === 0) ends.first = message;
    else ends.last!.next = message;
    ends.last = message;
  }

  unshift(message: Message): void {
    const { ends } = this;
    message.next = ends.first;
    ends.first = message;
    if (this.size++ === 0) ends.last = message;
  }

  /** It must not be empty. */
  shift(): Message {
    const { ends } = this;
    const message = ends.first!;
    ends.first = message.next as Message | null;
    message.next = null;
    if (--this.size === 0) ends.last = null;
    if (--this.shiftsLeft === 0) {
      this.ends = new Ends(ends.first, ends.last);
      this.shiftsLeft = SHIFTS_FOR_EACH_ENDS;
    }
    return message;
  }
}

/** Whoever is waiting for a full destination. */
export interface Sender {
  roomAppeared(): void;
}

/** Where messages for one task go: its executor's inbox, or the link to its worker. */
export interface Destination {
  /** Takes the message, unless it is full. */
  offer(message: Message): boolean;
  /** Tells `sender`, once, when it is worth offering again. */
  notifyOnRoom(sender: Sender): void;
}
