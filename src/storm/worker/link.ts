import { bytesOf, copyBatch } from '../../kernel/codec/batch';
import type { Batch } from '../../kernel/codec/batch';
import { BatchWriter } from '../../kernel/codec/batch-writer';
import type { Host } from '../../kernel/host';
import { Runnable } from '../../kernel/host';
import type { Stream } from '../api/stream';
import type { LinkReport } from '../feed';
import type { Destination, Message, Sender } from './message';
import type { NoticeBoard } from './notice-board';
import { writeMessage } from './wire-format';

const BATCH_MESSAGES = 512;
const BATCH_BYTES = 48 * 1024;

/** Carries batches to one other worker, in order. A host provides it. */
export interface Wire {
  /**
   * Always takes the batch, which it must copy if it keeps it, and returns its size in bytes. A `full` one is likely
   * to have others close behind. `originals` are its messages as they were sent, where those are being followed.
   */
  send(batch: Batch, messages: number, full?: boolean, originals?: Message[]): number;
  /** After a batch, the next one gathers for at least this long. */
  readonly restMs: number;
  /** What it has taken and not yet got rid of. */
  readonly unsentMessages: number;
  readonly unsentBytes: number;
}

export interface Connection {
  launch: number;
  wire: Wire;
  board: NoticeBoard;
}

/** This worker's transfer queue to one other. It gathers messages until its next turn, and sends them as a batch. */
export class Link extends Runnable implements Destination {
  connection: Connection | null = null;
  private readonly writer = new BatchWriter();
  private gathered = 0;
  private readonly originals: Message[] | undefined;
  private waiting: Sender[] = [];
  private messages = 0;
  private bytes = 0;
  private readonly streams = new Set<Stream>();
  private lastStream: Stream | null = null;
  /** Batches for a worker that is down, kept only when queues are unbounded. */
  private kept: { batch: Batch; messages: number; originals?: Message[] }[] = [];
  private keptMessages = 0;
  private keptBytes = 0;

  /** `capacity` is null if queues are unbounded. */
  constructor(
    host: Host,
    private readonly capacity: number | null,
    isFollowed = false,
  ) {
    super(host);
    this.originals = isFollowed ? [] : undefined;
  }

  get unsentMessages(): number {
    return this.gathered + this.keptMessages + (this.connection?.wire.unsentMessages ?? 0);
  }

  get unsentBytes(): number {
    return this.keptBytes + (this.connection?.wire.unsentBytes ?? 0);
  }

  offer(message: Message): boolean {
    const { connection, capacity, writer } = this;
    if (connection !== null && capacity !== null) {
      const full = this.gathered + connection.wire.unsentMessages >= capacity;
      if (full || connection.board.holds(message.targetTask)) return false;
    }
    writeMessage(writer, message);
    this.originals?.push(message);
    if (message.stream !== this.lastStream) this.streams.add((this.lastStream = message.stream));
    if (++this.gathered === BATCH_MESSAGES || writer.sizeBytes >= BATCH_BYTES) this.flush(true);
    else if (!this.queued) this.host.wake(this);
    return true;
  }

  notifyOnRoom(sender: Sender): void {
    this.waiting.push(sender);
  }

  /** Call when the wire has drained some, or the other worker has lifted a hold. */
  wakeSenders(): void {
    if (this.waiting.length === 0) return;
    const senders = this.waiting;
    this.waiting = [];
    for (const sender of senders) sender.roomAppeared();
  }

  connect(connection: Connection | null): void {
    this.connection = connection;
    if (connection) {
      for (const { batch, messages, originals } of this.kept)
        connection.wire.send(batch, messages, false, originals);
      this.kept = [];
      this.keptMessages = this.keptBytes = 0;
    }
    this.wakeSenders();
  }

  turn(): number {
    if (this.gathered > 0) this.flush(false);
    this.wakeSenders();
    return 0;
  }

  hasWork(): boolean {
    return this.gathered > 0;
  }

  spent(): void {}

  report(): LinkReport {
    const { messages, bytes } = this;
    const fill = Math.min(this.unsentMessages / (this.capacity ?? Infinity), 1);
    const streams = [...this.streams].map(({ componentId, streamId }) => ({
      component: componentId,
      stream: streamId,
    }));
    return { toLaunch: this.connection?.launch ?? null, messages, bytes, fill, streams };
  }

  /** With no worker at the other end, the batch is dropped, and its trees will time out. */
  private flush(full: boolean): void {
    const batch = this.writer.finish();
    const messages = this.gathered;
    const originals = this.originals?.splice(0);
    this.gathered = 0;
    if (this.connection) {
      this.messages += messages;
      this.bytes += this.connection.wire.send(batch, messages, full, originals);
      this.freeAtMs = this.host.nowMs + this.connection.wire.restMs;
    } else if (this.capacity === null) {
      this.kept.push({ batch: copyBatch(batch), messages, originals });
      this.keptMessages += messages;
      this.keptBytes += bytesOf(batch);
    }
  }
}
