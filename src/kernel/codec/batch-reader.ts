/** Reads back what a `BatchWriter` wrote, in the same order. */
import type { Batch } from './batch';
import * as layout from './layout';

export class BatchReader {
  private readonly words: Int32Array;
  private position: number;
  private readonly end: number;
  private readonly text: string;
  private textPosition = 0;
  private keys: string[] | null = null;

  constructor({ words, start, end, text }: Batch) {
    this.words = words;
    this.position = start;
    this.end = end;
    this.text = text;
  }

  get done(): boolean {
    return this.position >= this.end;
  }

  int(): number {
    return this.words[this.position++];
  }

  value(): unknown {
    const word = this.int();
    const tag = word & layout.TAG_MASK;
    const payload = word >> layout.TAG_BITS;
    if (tag === layout.STRING) return this.string(payload);
    return tag === layout.SMALL_INTEGER ? payload : this.rarerValue(tag, payload);
  }

  values(count: number): unknown[] {
    if (count === 1) return [this.value()];
    const values: unknown[] = [];
    for (let index = 0; index < count; index++) values.push(this.value());
    return values;
  }

  private rarerValue(tag: number, payload: number): unknown {
    switch (tag) {
      case layout.DOUBLE:
        return this.double();
      case layout.CONSTANT:
        return layout.CONSTANTS[payload];
      case layout.BIGINT:
        return BigInt(this.string(payload));
      case layout.DATE:
        return new Date(this.double());
      case layout.BYTES:
        return this.bytes(payload);
      case layout.ARRAY:
        return this.values(payload);
      case layout.SET:
        return new Set(this.values(payload));
      case layout.MAP:
        return new Map(this.values(payload) as [unknown, unknown][]);
      default:
        return this.properties(payload);
    }
  }

  private string(length: number): string {
    const start = this.textPosition;
    this.textPosition += length;
    return this.text.slice(start, this.textPosition);
  }

  private double(): number {
    layout.doubleWords[0] = this.int();
    layout.doubleWords[1] = this.int();
    return layout.doubleScratch[0];
  }

  private bytes(length: number): Uint8Array {
    const offset = this.words.byteOffset + this.position * 4;
    this.position += layout.wordsFor(length);
    return new Uint8Array(this.words.buffer, offset, length).slice();
  }

  private properties(count: number): Record<string, unknown> {
    const object: Record<string, unknown> = {};
    for (let index = 0; index < count; index++) {
      const key = this.key();
      const value = this.value();
      // Assigning to `__proto__` would change the prototype instead.
      if (key !== '__proto__') object[key] = value;
      else
        Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
    }
    return object;
  }

  private key(): string {
    const word = this.int();
    const payload = word >> layout.TAG_BITS;
    if ((word & layout.TAG_MASK) === layout.KNOWN_KEY) return this.keys![payload];
    const key = this.string(payload);
    (this.keys ??= []).push(key);
    return key;
  }
}
