/** What a debugger is told of a simulated run. Whoever tells it must behave the same whether or not it listens. */
import type { Message, Text } from './message';
import type { SourceLocation } from './source';

/** Something that the running code has done, or that has happened to it, at which a run can be paused. */
export type Incident =
  | { kind: 'debugger'; location: SourceLocation }
  | { kind: 'assert'; text: string }
  | { kind: 'log'; component: string | null; task: number | null; text: string; message?: Message }
  /** For an increment, each value is the amount. */
  | { kind: 'write'; store: string; pairs: [key: string | number, value: unknown][]; adds: boolean }
  | {
      kind: 'exception';
      component: string | null;
      message: Text;
      location: SourceLocation | null;
      isFatal?: boolean;
    }
  /** `thrown` is the exception by which a basic bolt failed the tuple. */
  | { kind: 'failure'; component: string; values: unknown[]; thrown: unknown }
  | { kind: 'timeout'; component: string; messageId: unknown };

/** Evaluates code as if it stood where a probe does. */
export type ReadAtProbe = (code: string) => unknown;

export interface DebugListener {
  /** By probe: whether `reached` is to be called for it. Only code that is compiled with probes has any. */
  readonly armed: Uint8Array;
  reached(probe: number, read: ReadAtProbe): void;
  happened(incident: Incident): void;
}

/** A simulation sets this for as long as it runs. */
export const debugging: { listener: DebugListener | null } = { listener: null };
