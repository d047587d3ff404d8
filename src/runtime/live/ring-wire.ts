import { decodeBatch, encodeBatch } from '../../kernel/codec/batch';
import type { Batch } from '../../kernel/codec/batch';
import { RingReader, RingWriter } from '../../kernel/ring';
import type { Wire } from '../../storm/worker/link';
import type { Worker } from '../../storm/worker/worker';
import { Controls } from './controls';
import type { Channel } from './worker-protocol';

/**
 * The rest stays in the ring, where it holds the sender back and gives the garbage collector nothing to do. But the
 * executors must get about a turn's worth each, or else every hop of a long chain waits behind a full ring.
 */
const MESSAGES_PER_POLL = { least: 512, eachExecutor: 256 };

/** Waking the reader costs both threads as much as fifty tuples, so a stream of batches shares one ring of its bell. */
const BATCHES_PER_RING = 12;

/** This worker's end of the two rings that join it to one other. */
export class RingWire implements Wire {
  unsentMessages = 0;
  unsentBytes = 0;
  readonly restMs = 0;
  readonly peer: Controls;
  private readonly writer: RingWriter;
  private readonly reader: RingReader;
  private readonly halfRingWords: number;
  private unannounced = 0;
  private sentSincePoll = false;
  /** What the ring had no room for. */
  private readonly backlog: { words: Int32Array; messages: number }[] = [];

  constructor({ outgoing, incoming, controls }: Channel) {
    this.writer = new RingWriter(outgoing);
    this.reader = new RingReader(incoming);
    this.halfRingWords = incoming.byteLength / 8 - 64;
    this.peer = new Controls(controls);
  }

  send(gathered: Batch, messages: number, full = false): number {
    const batch = encodeBatch(gathered);
    const written = this.backlog.length === 0 ? this.writer.write(batch) : 0;
    const streaming = (full || this.unannounced > 0) && written === batch.length;
    this.sentSincePoll = true;
    if (written > 0 && (++this.unannounced === BATCHES_PER_RING || !streaming)) this.announce();
    if (written < batch.length) this.keep(batch.slice(written), messages);
    return batch.byteLength;
  }

  /** Moves what it can, each way. Returns whether it is worth polling again before a sleep. */
  poll(worker: Worker): boolean {
    if (this.unannounced > 0 && !this.sentSincePoll) this.announce();
    this.sentSincePoll = false;
    const sent = this.backlog.length > 0 && this.sendBacklog();
    return this.receive(worker) || sent || this.unannounced > 0;
  }

  private keep(words: Int32Array, messages: number): void {
    this.backlog.push({ words, messages });
    this.unsentMessages += messages;
    this.unsentBytes += words.byteLength;
  }

  private announce(): void {
    this.unannounced = 0;
    this.peer.ring();
  }

  private sendBacklog(): boolean {
    const { backlog } = this;
    const bytesBefore = this.unsentBytes;
    let whole = 0;
    for (const entry of backlog) {
      const written = this.writer.write(entry.words);
      this.unsentBytes -= 4 * written;
      entry.words = entry.words.subarray(written);
      if (entry.words.length > 0) break;
      this.unsentMessages -= entry.messages;
      whole++;
    }
    backlog.splice(0, whole);
    if (this.unsentBytes === bytesBefore) return false;
    this.peer.ring();
    return true;
  }

  private receive(worker: Worker): boolean {
    const { reader } = this;
    if (reader.usedWords === 0) return false;
    const most = Math.max(
      MESSAGES_PER_POLL.least,
      MESSAGES_PER_POLL.eachExecutor * worker.spec.executors.length,
    );
    let mayHaveBeenFull = false;
    for (let messages = 0; messages < most && reader.usedWords > 0;) {
      const batch = reader.read();
      mayHaveBeenFull ||= batch === null || batch.length + reader.usedWords > this.halfRingWords;
      if (batch) messages += worker.receive(decodeBatch(batch), batch.byteLength);
    }
    if (mayHaveBeenFull) this.peer.ring();
    return true;
  }
}
