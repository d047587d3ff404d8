import type { Actor } from '../kernel/actor';
import { checkNumber } from '../kernel/arguments';
import { copyValue } from '../kernel/codec/copy';
import { CALL_MS } from '../kernel/host';
import type { Host } from '../kernel/host';
import { msg } from '../kernel/message';
import type { Text } from '../kernel/message';
import { deriveSeed, Random } from '../kernel/random';
import { problemOf, ProgramError } from '../kernel/source';
import type { SourceLocation } from '../kernel/source';
import { preview } from '../kernel/text';
import { ratio } from '../kernel/totals';
import { IdMap } from './id-map';
import { callOutside } from './outside-call';
import type { StoreKey, StoreRequest, WorldReply } from './port';
import { entryBytes } from './store-room';
import type { StoreRoom } from './store-room';
import type { Store } from './store';
import type { StoreLoad, StoreView } from './views';

/** Even a refused connection takes a moment, so a loop that retries at once still lets time pass. */
const SHORTEST_REFUSAL_MS = 1;

/** Totals since the run began, which tell whether a store's connections are what holds a program back. */
export interface StoreUse {
  name: string;
  connections: number;
  calls: number;
  /** Summed over the calls: the time for which they held a connection, and the time they waited for one. */
  busyMs: number;
  queuedMs: number;
}

interface Call {
  sinceMs: number;
  request: StoreRequest;
  bytes: number;
  reply: (reply: WorldReply) => void;
  // These are set when it gets a connection.
  error: Text | null;
  outagesBefore: number;
  next: Call | null;
}

/** The far side of a `Store`. A call takes effect when it ends, whether or not its caller is still alive. */
export class Database {
  readonly name: string;
  readonly location: SourceLocation | null;
  latencyMs: Store['latencyMs'];
  errorRate: number;
  writes = 0;
  hasTextKeys = false;
  private failedCalls = 0;
  private up = true;
  private outages = 0;
  private readonly jitter: Random;
  private readonly luck: Random;
  private readonly host: Host;
  /** `calledMs` is when the call was made that last wrote it. */
  readonly entries = new IdMap<{ value: unknown; writes: number; bytes: number; calledMs: number }>();
  private readonly connections: number;
  readonly use: StoreUse;
  private busyCalls = 0;
  queuedCalls = 0;
  private firstQueued: Call | null = null;
  private lastQueued: Call | null = null;

  constructor(
    store: Store,
    private readonly owner: Actor,
    seed: number,
    private readonly room: StoreRoom,
    private readonly onWrite: (key: StoreKey) => void,
  ) {
    this.name = store.name;
    this.location = store.location;
    this.latencyMs = store.latencyMs;
    this.errorRate = store.errorRate;
    this.host = owner.process.host;
    this.jitter = new Random(deriveSeed(seed, `latency:${store.name}`));
    this.luck = new Random(deriveSeed(seed, `errors:${store.name}`));
    this.connections = store.connections;
    this.use = { name: store.name, connections: store.connections, calls: 0, busyMs: 0, queuedMs: 0 };
  }

  get isBusy(): boolean {
    return this.busyCalls > 0;
  }

  /** `bytes` is the room that has been reserved for it. */
  call(request: StoreRequest, bytes: number, reply: (reply: WorldReply) => void): void {
    const call: Call = {
      sinceMs: this.host.nowMs,
      request,
      bytes,
      reply,
      error: null,
      outagesBefore: 0,
      next: null,
    };
    if (this.busyCalls < this.connections) return this.serve(call);
    if (this.queuedCalls++ === 0) this.firstQueued = call;
    else (this.lastQueued as Call).next = call;
    this.lastQueued = call;
  }

  /** While it is down, calls reject, and so do those that it was serving. It keeps what it holds. */
  setUp(up: boolean): void {
    if (this.up && !up) this.outages++;
    this.up = up;
  }

  load(): StoreLoad {
    return {
      name: this.name,
      connections: this.connections,
      calls: this.use.calls,
      servingMs: this.use.busyMs,
    };
  }

  view(): StoreView {
    const { name, up, latencyMs, errorRate, failedCalls, busyCalls, queuedCalls, writes, use } = this;
    const { size } = this.entries;
    const latencyVaries = typeof latencyMs === 'function';
    return {
      name,
      up,
      latencyMs: latencyVaries ? ratio(use.busyMs, use.calls) : latencyMs,
      latencyVaries,
      errorRate,
      failedCalls,
      connections: this.connections === Infinity ? null : this.connections,
      busyCalls,
      queuedCalls,
      writes,
      repeatedWrites: writes - size,
      size,
    };
  }

  private serve(call: Call): void {
    const latencyMs = this.decideFate(call);
    call.outagesBefore = this.outages;
    this.busyCalls++;
    this.use.calls++;
    this.use.busyMs += latencyMs;
    this.use.queuedMs += this.host.nowMs - call.sinceMs;
    this.host.at(this.host.nowMs + latencyMs, this.end, call);
  }

  private readonly end = ({ sinceMs, request, bytes, reply, error, outagesBefore }: Call): void => {
    this.busyCalls--;
    const failure = error ?? (outagesBefore === this.outages ? null : this.whyDown());
    if (failure) this.failedCalls++;
    const answer = failure ? { error: failure } : this.apply(request, sinceMs);
    this.room.release(bytes);
    reply(answer);
    const waiting = this.firstQueued;
    if (!waiting) return;
    this.firstQueued = waiting.next;
    this.queuedCalls--;
    this.serve(waiting);
  };

  /** Returns how long the call will take, and gives it an error if it is to fail. */
  private decideFate(call: Call): number {
    if (!this.up) {
      call.error = this.whyDown();
      return SHORTEST_REFUSAL_MS;
    }
    try {
      const latencyMs = Math.max(this.nextLatencyMs(), CALL_MS);
      if (this.errorRate > 0 && this.luck.fraction() < this.errorRate)
        call.error = msg("A call to store ''{store}'' failed.", { store: this.name });
      return latencyMs;
    } catch (thrown) {
      const { message } = problemOf(thrown);
      call.error = msg("The latencyMs function of store ''{store}'' failed: {message}", {
        store: this.name,
        message,
      });
      // The caller may well catch this and retry, so the mistake must also show by itself.
      this.owner.process.crash(new ProgramError(call.error, this.location), this.owner);
      return SHORTEST_REFUSAL_MS;
    }
  }

  private nextLatencyMs(): number {
    const { latencyMs } = this;
    if (typeof latencyMs === 'number') return latencyMs;
    const result = callOutside(this.owner, this.jitter, () => latencyMs(this.host.nowMs / 1000));
    return checkNumber('latencyMs', result, { min: 0 });
  }

  private whyDown(): Text {
    return msg("Store ''{store}'' is down.", { store: this.name });
  }

  private apply(request: StoreRequest, calledMs: number): WorldReply {
    if (request.kind === 'getAll')
      return { value: request.keys.map((key) => copyValue(this.entries.get(key)?.value)) };
    if (request.kind === 'put') {
      for (const pair of request.pairs) this.write(pair[0], pair[1], calledMs);
      return { value: undefined };
    }
    const held = this.entries.get(request.key)?.value;
    if (request.kind === 'get') return { value: copyValue(held) };
    if (held !== undefined && typeof held !== 'number') {
      return {
        error: msg("Cannot increment {key} in store ''{store}'': it holds {value}.", {
          key: preview(request.key),
          store: this.name,
          value: preview(held),
        }),
      };
    }
    const sum = (held ?? 0) + request.by;
    this.write(request.key, sum, calledMs);
    return { value: sum };
  }

  private write(key: StoreKey, value: unknown, calledMs: number): void {
    this.writes++;
    this.hasTextKeys ||= typeof key === 'string';
    const before = this.entries.get(key);
    const bytes = entryBytes(key, value);
    this.room.storedBytes += bytes - (before?.bytes ?? 0);
    this.entries.set(key, { value, writes: (before?.writes ?? 0) + 1, bytes, calledMs });
    this.onWrite(key);
  }
}
