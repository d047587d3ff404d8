import { LIMITS, MB } from '../kernel/limits';
import { msg } from '../kernel/message';
import type { Message } from '../kernel/message';
import { weightOf } from '../kernel/scale';
import type { StoreKey, StoreRequest } from './port';

const ENTRY_BYTES = 64;

export function entryBytes(key: StoreKey, value: unknown): number {
  return ENTRY_BYTES + weightOf(key) + weightOf(value);
}

/** What a call may add to its store. */
export function bytesWrittenBy(request: StoreRequest): number {
  if (request.kind === 'get' || request.kind === 'getAll') return 0;
  if (request.kind === 'increment') return entryBytes(request.key, request.by);
  return request.pairs.reduce((bytes, pair) => bytes + entryBytes(pair[0], pair[1]), 0);
}

/** Stores live in real memory, so all of a run's together have a limit. Calls that have yet to take effect count too. */
export class StoreRoom {
  storedBytes = 0;
  private openBytes = 0;
  private openCalls = 0;

  /** Makes room for a call until `release`, or says why there is none. */
  reserve(store: string, bytes: number): Message | null {
    if (this.openCalls >= LIMITS.storeCalls) {
      return msg(
        "Store ''{store}'' has too many calls waiting. Teacup's limit is {limit, number} for all stores together. Await each call, or set max spout pending.",
        { store, limit: LIMITS.storeCalls },
      );
    }
    if (bytes > 0 && this.storedBytes + this.openBytes + bytes > LIMITS.storesBytes) {
      return msg(
        "Store ''{store}'' is full. Teacup's limit is {limit, number} MB for all stores together. Write fewer keys, or smaller values.",
        { store, limit: LIMITS.storesBytes / MB },
      );
    }
    this.openCalls++;
    this.openBytes += bytes;
    return null;
  }

  release(bytes: number): void {
    this.openCalls--;
    this.openBytes -= bytes;
  }
}
