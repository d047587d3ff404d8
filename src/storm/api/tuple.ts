import { ownValue, showAs } from '../../kernel/inspect/holder';
import { msg, quotedNames, sentences } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import type { Anchor } from '../acking/anchor';
import { hex } from '../acking/ids';
import { COORDINATED_STREAM } from '../drpc/streams';
import type { Held } from '../worker/observers/held';
import type { GlobalStreamId, Stream } from './stream';

/** A value in a tuple. Storm does not know its type either. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- stands for Java's Object, without the casts
export type Value = any;

/** The trees that a tuple belongs to, each named by its root id in hex. */
export interface MessageId {
  getAnchors(): Set<string>;
}

/** A list of values with named fields, on its way to one task. */
export class Tuple {
  /** @internal The message behind it in its queue. */
  next: object | null = null;
  /** @internal One for each tree that it belongs to, or null if it is not tracked. */
  anchors: Anchor | null = null;
  /** @internal Not 0 if it is being traced. */
  span = 0;
  /** @internal How it was first answered, if it has been. */
  answer: 'ack' | 'fail' | null = null;
  /** @internal Set if its `execute` ended without an ack or a fail. */
  held: Held<Tuple> | null = null;

  /** @internal */
  constructor(
    /** @internal */ readonly stream: Stream,
    /** @internal */ readonly values: Value[],
    /** @internal */ readonly sourceTask: number,
    /** @internal */ readonly targetTask: number,
  ) {}

  size(): number {
    return this.values.length;
  }

  /** Within a worker these are the emitter's own values, not copies: do not change them. */
  getValues(): Value[] {
    return this.values;
  }

  getFields(): string[] {
    return [...this.stream.fields];
  }

  contains(field: string): boolean {
    return this.stream.positions.has(field);
  }

  fieldIndex(field: string): number {
    const position = this.stream.positions.get(field);
    if (position !== undefined) return position;
    throw new ProgramError(
      sentences(msg('Field {field} does not exist.', { field: preview(field) }), this.describeFields()),
    );
  }

  select(fields: string[]): Value[] {
    return fields.map((field) => this.getValueByField(field));
  }

  getValue(index: number): Value {
    const value = this.values[index];
    return typeof index === 'number' && (value !== undefined || index in this.values)
      ? value
      : this.refuseIndex(index);
  }

  getString(index: number): string {
    const value = this.values[index];
    return typeof value === 'string' ? value : this.nullOrRefuse(index, 'string');
  }

  getInteger(index: number): number {
    const value = this.values[index];
    return Number.isInteger(value) && typeof index === 'number' ? value : this.nullOrRefuse(index, 'whole');
  }

  /** A bigint comes back as it was emitted. */
  getLong(index: number): number {
    return typeof this.values[index] === 'bigint' ? this.getValue(index) : this.getInteger(index);
  }

  getShort(index: number): number {
    return this.getInteger(index);
  }

  getByte(index: number): number {
    return this.getInteger(index);
  }

  getDouble(index: number): number {
    const value = this.values[index];
    return typeof value === 'number' && typeof index === 'number'
      ? value
      : this.nullOrRefuse(index, 'number');
  }

  getFloat(index: number): number {
    return this.getDouble(index);
  }

  getBoolean(index: number): boolean {
    const value = this.values[index];
    return typeof value === 'boolean' ? value : this.nullOrRefuse(index, 'boolean');
  }

  getBinary(index: number): Uint8Array {
    const value = this.values[index];
    return value instanceof Uint8Array ? value : this.nullOrRefuse(index, 'bytes');
  }

  getValueByField(field: string): Value {
    return this.values[this.fieldIndex(field)];
  }

  getStringByField(field: string): string {
    return this.getString(this.fieldIndex(field));
  }

  getIntegerByField(field: string): number {
    return this.getInteger(this.fieldIndex(field));
  }

  getLongByField(field: string): number {
    return this.getLong(this.fieldIndex(field));
  }

  getShortByField(field: string): number {
    return this.getShort(this.fieldIndex(field));
  }

  getByteByField(field: string): number {
    return this.getByte(this.fieldIndex(field));
  }

  getDoubleByField(field: string): number {
    return this.getDouble(this.fieldIndex(field));
  }

  getFloatByField(field: string): number {
    return this.getFloat(this.fieldIndex(field));
  }

  getBooleanByField(field: string): boolean {
    return this.getBoolean(this.fieldIndex(field));
  }

  getBinaryByField(field: string): Uint8Array {
    return this.getBinary(this.fieldIndex(field));
  }

  getSourceComponent(): string {
    return this.stream.componentId;
  }

  getSourceTask(): number {
    return this.sourceTask;
  }

  getSourceStreamId(): string {
    return this.stream.streamId;
  }

  getSourceGlobalStreamId(): GlobalStreamId {
    return this.stream.globalId;
  }

  getMessageId(): MessageId {
    const roots = new Set<string>();
    for (let anchor = this.anchors; anchor; anchor = anchor.next)
      roots.add(hex(anchor.rootHigh, anchor.rootLow));
    return { getAnchors: () => roots };
  }

  toString(): string {
    const { componentId, streamId } = this.stream;
    return `source: ${componentId}:${this.sourceTask}, stream: ${streamId}, ${preview(this.values)}`;
  }

  /** @internal For programs to ask, by way of `TupleUtils`. */
  isTick(): boolean {
    return this.stream.isTick;
  }

  /** @internal How `console.log` shows it. */
  get inspect(): () => string {
    return this.toString;
  }

  /** @internal `JSON.stringify` would otherwise walk the whole inbox. */
  toJSON(): Value[] {
    return this.values;
  }

  /** @internal */
  protected describeFields(): Text {
    const { isTick, streamId, componentId, fields } = this.stream;
    if (isTick)
      return msg("This is a tick tuple, whose one field is 'rate_secs': test TupleUtils.isTick first.");
    return msg("The fields of stream ''{streamId}'' of ''{componentId}'' are {fields}.", {
      streamId,
      componentId,
      fields: quotedNames(fields),
    });
  }

  private refuseIndex(index: number): never {
    throw new ProgramError(
      sentences(
        msg('There is no index {index} among {count, plural, one {# value} other {# values}}.', {
          index: preview(index),
          count: this.size(),
        }),
        typeof index === 'string' && msg('To read by name, use a …ByField method.'),
        this.describeFields(),
      ),
    );
  }

  /** As with a Java cast, null passes for any type. */
  private nullOrRefuse(index: number, wanted: 'string' | 'whole' | 'number' | 'boolean' | 'bytes'): Value {
    const value = this.getValue(index);
    if (value === null || value === undefined) return value;
    const mismatch = msg(
      "Field ''{field}'' holds {value}, which is not {wanted, select, string {a string} whole {a whole number} number {a number} boolean {a boolean} other {a Uint8Array}}.",
      { field: this.stream.fields[index], value: preview(value), wanted },
    );
    throw new ProgramError(sentences(mismatch, this.describeFields()));
  }
}

export const TupleUtils = {
  /** Whether it comes from the `__system` component on the `__tick` stream. */
  isTick: (tuple: Tuple): boolean => tuple.isTick(),

  /** For `getComponentConfiguration`: the same settings, and a tick every so many seconds. */
  putTickFrequencyIntoComponentConfig: (
    settings: Map<string, unknown> | Record<string, unknown> | null,
    seconds: number,
  ): Record<string, unknown> => ({
    ...(settings instanceof Map ? Object.fromEntries(settings) : settings),
    ...(seconds > 0 && { 'topology.tick.tuple.freq.secs': seconds }),
  }),
};

export const Constants = {
  SYSTEM_COMPONENT_ID: '__system',
  SYSTEM_TICK_STREAM_ID: '__tick',
  SYSTEM_TASK_ID: -1,
  COORDINATED_STREAM_ID: COORDINATED_STREAM,
} as const;

showAs(Tuple, ({ stream, values }) =>
  Object.fromEntries(stream.fields.map((field, at) => [field, ownValue(values, at)])),
);
