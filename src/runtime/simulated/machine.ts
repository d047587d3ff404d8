import type { Cores } from '../../world/cores';

/** Small jobs are many, so they are passed on to the cores in lots of this size. */
const LOT_MS = 1;

/** A node's cores and network on the simulated clock. */
export class Machine {
  private smallJobsEndMs = 0;
  private unchargedMs = 0;
  private networkFreeMs = 0;

  constructor(
    private readonly cores: Cores,
    private readonly networkMbps: number,
  ) {}

  /**
   * A call, or the coding of a batch: too short to queue behind `work`, since an operating system would cut in for
   * it. It ends late only if such jobs alone fill the cores, but it always takes core time away from `work`.
   */
  smallJob(nowMs: number, ms: number): number {
    const endMs = (this.smallJobsEndMs = Math.max(nowMs, this.smallJobsEndMs) + ms / this.cores.count);
    if ((this.unchargedMs += ms) >= LOT_MS) {
      this.cores.steal(this.unchargedMs);
      this.unchargedMs = 0;
    }
    return Math.max(nowMs + ms, endMs);
  }

  work(nowMs: number, ms: number): number {
    return this.cores.reserve(nowMs, ms);
  }

  /** When the last of these bytes has left the node. */
  transmit(readyMs: number, bytes: number): number {
    return (this.networkFreeMs =
      Math.max(readyMs, this.networkFreeMs) + (bytes * 8) / (this.networkMbps * 1000));
  }
}
