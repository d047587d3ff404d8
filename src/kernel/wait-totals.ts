import type { WaitState } from './actor';
import type { SourceLocation } from './source';

/** All the ended waits of one kind, such as "sleep" or "ledger.put". */
export interface WaitTotal {
  call: string;
  count: number;
  ms: number;
  /** The core time that they asked for. The rest of a `work` call's time went in waiting for a core. */
  workMs: number;
  /** The line of the longest, among those whose lines are known. */
  location: SourceLocation | null;
  longestMs: number;
}

/** Says what an executor's calls spend their time on. */
export class WaitTotals {
  private readonly byCall = new Map<string, WaitTotal>();

  add({ call, workMs, location, beganMs, actor }: WaitState): void {
    const ms = actor.process.host.nowMs - beganMs;
    let total = this.byCall.get(call);
    if (!total) this.byCall.set(call, (total = { call, count: 0, ms: 0, workMs: 0, location, longestMs: 0 }));
    total.count++;
    total.ms += ms;
    total.workMs += workMs;
    if (location !== null && ms >= total.longestMs) Object.assign(total, { location, longestMs: ms });
  }

  report(): WaitTotal[] {
    return [...this.byCall.values()].map((total) => ({ ...total }));
  }
}
