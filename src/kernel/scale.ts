/** Weighs a program's values, at about the size that they would have in a JVM. It calls none of their getters. */
import { privateFields } from './classes';
import { behindProxy } from './proxies';

const OBJECT_BYTES = 32;
/** A reference, or a boxed number. */
const SLOT_BYTES = 16;
/** An object with more keys than this is a table, whose keys are data too. */
const MOST_FIELDS = 32;
/** A longer array may be mostly holes. */
const SURELY_DENSE = 1 << 20;

/** What a `Scale` makes of one value. Most are primitives, which need none. */
export function weightOf(value: unknown): number {
  if (typeof value === 'number') return SLOT_BYTES;
  if (typeof value === 'string') return SLOT_BYTES + value.length;
  const scale = new Scale();
  scale.add(value);
  return scale.bytes;
}

export class Scale {
  bytes = 0;
  /** The values that it has looked at, which is what the weighing cost. */
  steps = 0;

  /** An object in `seen` weighs nothing more, however many others point to it. */
  constructor(protected readonly seen: Set<object> | WeakSet<object> = new Set()) {}

  add(value: unknown): void {
    const unopened: object[] = [];
    this.addSlot(value, unopened);
    while (unopened.length > 0) {
      try {
        this.open(unopened.pop() as object, unopened);
      } catch {
        // An object may only pose as a Map, say, and have nothing inside.
      }
    }
  }

  /** JavaScript cannot tell whether two equal strings are one, so each counts. */
  protected addString(text: string): void {
    this.bytes += text.length;
  }

  protected open(holder: object, unopened: object[]): void {
    this.bytes += OBJECT_BYTES;
    if (Array.isArray(holder)) {
      const items = holder.length > SURELY_DENSE ? Object.values(holder) : holder;
      for (let index = 0; index < items.length; index++) this.addSlot(items[index], unopened);
    } else if (ArrayBuffer.isView(holder)) {
      this.addSlot(holder.buffer, unopened);
    } else if (holder instanceof ArrayBuffer) {
      this.bytes += holder.byteLength;
    } else if (holder instanceof Set) {
      Set.prototype.forEach.call(holder, (item) => this.addSlot(item, unopened));
    } else if (holder instanceof Map) {
      Map.prototype.forEach.call(holder, (item, key) => {
        this.addSlot(key, unopened);
        this.addSlot(item, unopened);
      });
    } else {
      const keys = Object.keys(holder);
      for (const key of keys) {
        if (keys.length > MOST_FIELDS) this.addSlot(key, unopened);
        this.addSlot(Object.getOwnPropertyDescriptor(holder, key)?.value, unopened);
      }
      if (Object.getPrototypeOf(holder) === Object.prototype) return;
      for (const [, value] of privateFields(holder)) this.addSlot(value, unopened);
    }
  }

  private addSlot(value: unknown, unopened: object[]): void {
    this.steps++;
    this.bytes += SLOT_BYTES;
    if (typeof value === 'string') return this.addString(value);
    if ((typeof value !== 'object' && typeof value !== 'function') || value === null) return;
    if (this.seen.has(value)) return;
    this.seen.add(value);
    unopened.push(behindProxy(value));
  }
}
