import { bytesOf } from '../../kernel/codec/batch';
import type { Batch } from '../../kernel/codec/batch';
import type { Host } from '../../kernel/host';
import type { Wire } from '../../storm/worker/link';
import type { Message } from '../../storm/worker/message';
import type { Worker } from '../../storm/worker/worker';
import { BATCH_GAP_MS, codingMs, HOP_MS, SOCKET_BYTES } from './costs';
import type { Machine } from './machine';
import type { SimulatedHost } from './simulated-host';
import { Slab } from './slab';

export interface WireEnd {
  worker: Worker;
  host: SimulatedHost;
  machine: Machine;
  endedMs: number;
}

interface Parcel {
  batch: Batch;
  messages: number;
  bytes: number;
  originals: Message[] | undefined;
  /** When the last of it left the sender's node. */
  sentMs: number;
}

const slab = new Slab();

/** A connection between two simulated workers. A batch is serialised, crosses the network if it must, and arrives. */
export class SimulatedWire implements Wire {
  unsentMessages = 0;
  unsentBytes = 0;
  readonly restMs = BATCH_GAP_MS;
  private serialisedMs = 0;
  private socketBytes = 0;

  /** `network` keeps time for what is in flight, which outlives either end. */
  constructor(
    private readonly network: Host,
    private readonly from: WireEnd,
    private readonly to: WireEnd,
  ) {}

  send(gathered: Batch, messages: number, _full?: boolean, originals?: Message[]): number {
    const { from, to, network } = this;
    const bytes = bytesOf(gathered);
    const costMs = codingMs(messages, bytes);
    this.unsentMessages += messages;
    this.unsentBytes += bytes;
    this.serialisedMs = Math.max(this.serialisedMs + costMs, from.machine.smallJob(network.nowMs, costMs));
    const sentMs =
      from.machine === to.machine ? this.serialisedMs : from.machine.transmit(this.serialisedMs, bytes);
    const parcel = { batch: slab.copy(gathered), messages, bytes, originals, sentMs };
    network.at(sentMs + HOP_MS, this.arrive, parcel);
    return bytes;
  }

  private readonly arrive = (parcel: Parcel): void => {
    if (this.from.endedMs < parcel.sentMs || this.to.host.hasEnded) return;
    if (!this.to.host.isRunning || this.socketBytes > 0) return this.leaveInSocket(parcel);
    this.deliver(parcel);
    this.confirm(parcel);
  };

  private leaveInSocket(parcel: Parcel): void {
    const { host } = this.to;
    const fits = (this.socketBytes += parcel.bytes) <= SOCKET_BYTES;
    if (fits) this.confirm(parcel);
    host.at(host.nowMs, () => {
      this.socketBytes -= parcel.bytes;
      this.deliver(parcel);
      if (!fits) this.confirm(parcel);
    });
  }

  private deliver({ batch, messages, bytes, originals }: Parcel): void {
    const { machine, host, worker } = this.to;
    machine.smallJob(host.nowMs, codingMs(messages, bytes));
    worker.receive(batch, bytes, originals);
  }

  private confirm({ messages, bytes }: Parcel): void {
    this.unsentMessages -= messages;
    this.unsentBytes -= bytes;
    this.from.worker.retryLinks();
  }
}
