/** What a process tells the outside about its program: console lines, and signs of mistakes. */
import { debugging } from './debugging';
import type { Host } from './host';
import { inEnglish } from './language';
import type { Message, Text } from './message';
import { callerLocation } from './source';
import type { SourceLocation } from './source';
import type { Table } from './table';

export interface LogLine {
  /** Ms on the run clock. */
  time: number;
  component: string | null;
  task: number | null;
  text: string;
  /** For a line that has Teacup's own words: what a reader is shown. Its `text` is the same in English. */
  message?: Message;
  /** The same as rows and columns, for the latest few lines that came from `console.table`. */
  table?: Table;
}

/** Tables can be large, so older ones are left as their text. */
export const KEPT_TABLES = 20;

export function withoutTable<Line extends LogLine>({ table, ...line }: Line): Omit<Line, 'table'> {
  return line;
}

export type SymptomKind =
  /** A wait ended, and nothing will ever wait for it. */
  | 'missing-await'
  /** An async function was still awaiting a wait when the `execute` or `nextTuple` that called it was over. */
  | 'left-running'
  | 'left-running-on-tick'
  | 'left-running-in-spout'
  | 'clock-spin'
  | 'long-call'
  | 'acked-again'
  | 'failed-after-ack'
  | 'anchored-to-acked'
  | 'failed'
  | 'tick-misread'
  /** While it worked on one batch, a bolt emitted a tuple that begins with the id of none. */
  | 'stray-id'
  | 'changed-emitted'
  | 'changed-shared';

/** Behaviour that may be a mistake, counted since the last drain. Findings decide what it amounts to. */
export interface Symptom {
  kind: SymptomKind;
  component: string | null;
  count: number;
  /** What was seen, for one of the occurrences. */
  example: string;
  location: SourceLocation | null;
}

export interface LogExcerpt {
  log: LogLine[];
  /** Lines before these that were pushed out by later ones before anyone read them. */
  droppedLines: number;
}

/** A call that never returns gets this many lines out, and as many from before it. */
const LINES_OF_A_LONG_CALL = 200;

/** The latest lines that nobody has read yet. */
export class LogBuffer {
  private lines: LogLine[] = [];
  private droppedLines = 0;
  /** How a flood of lines that all have one time began, before it pushed that out. */
  private floodStart: LogLine[] = [];

  constructor(private readonly keptLines: number) {}

  get isEmpty(): boolean {
    return this.lines.length === 0;
  }

  add(line: LogLine): void {
    if (this.lines.push(line) >= 2 * this.keptLines) this.trim();
  }

  append({ log, droppedLines }: LogExcerpt): void {
    this.droppedLines += droppedLines;
    for (const line of log) this.add(line);
  }

  drain(): LogExcerpt {
    this.trim();
    const excerpt = { log: this.lines, droppedLines: this.droppedLines };
    this.lines = [];
    this.floodStart = [];
    this.droppedLines = 0;
    return excerpt;
  }

  /** The latest lines, left where they are. Of a flood at one time, as from an endless loop, it gives the first. */
  peek(): LogLine[] {
    const { lines, floodStart } = this;
    const time = lines.at(-1)?.time;
    if (floodStart.length > 0 && floodStart.at(-1)?.time === time) return floodStart;
    const first = lines.findLastIndex((line) => line.time !== time) + 1;
    const end = Math.min(first + LINES_OF_A_LONG_CALL, lines.length);
    return lines.slice(Math.max(end - 2 * LINES_OF_A_LONG_CALL, 0), end);
  }

  private trim(): void {
    const { lines, keptLines } = this;
    if (lines.length > keptLines && lines.at(-keptLines)?.time === lines.at(-1)?.time)
      this.floodStart = this.peek();
    this.droppedLines += lines.splice(0, lines.length - keptLines).length;
  }
}

export class Reporter {
  /** While muted, nothing is recorded: a worker's evaluation repeats what the submit already logged. */
  muted = false;
  private readonly withTables: LogLine[] = [];
  private readonly symptoms = new Map<string, Map<string | null, Symptom>>();

  constructor(
    private readonly host: Host,
    private readonly lines: Pick<LogBuffer, 'add' | 'peek'>,
  ) {}

  log(component: string | null, task: number | null, said: Text, table?: Table): void {
    if (this.muted) return;
    const text = inEnglish(said);
    const line: LogLine = { time: Math.round(this.host.nowMs * 1000) / 1000, component, task, text };
    if (typeof said !== 'string') line.message = said;
    if (table && this.withTables.push(Object.assign(line, { table })) > KEPT_TABLES)
      delete this.withTables.shift()?.table;
    this.lines.add(line);
    debugging.listener?.happened({ kind: 'log', component, task, text, message: line.message });
  }

  unreadLines(): LogLine[] {
    return this.lines.peek();
  }

  /** Counts one occurrence. Only the first pays for its example and, unless given, its line. */
  note(kind: SymptomKind, component: string | null, example: () => string, at?: SourceLocation | null): void {
    if (this.muted) return;
    let byComponent = this.symptoms.get(kind);
    if (!byComponent) this.symptoms.set(kind, (byComponent = new Map()));
    const known = byComponent.get(component);
    if (known) {
      known.count++;
      known.location ??= at ?? null;
    } else {
      const location = at === undefined ? callerLocation() : at;
      byComponent.set(component, { kind, component, count: 1, example: example(), location });
    }
  }

  /** Takes back one occurrence that turned out to be innocent. */
  retract(kind: SymptomKind, component: string | null): void {
    const known = this.symptoms.get(kind)?.get(component);
    if (known) known.count--;
  }

  /** The caller's line, if this symptom has been seen and still lacks one. */
  locationIfWanted(kind: SymptomKind, component: string | null): SourceLocation | null {
    return this.symptoms.get(kind)?.get(component)?.location === null ? callerLocation() : null;
  }

  /** Whether a line given with this symptom would be kept. */
  lacksLocation(kind: SymptomKind, component: string | null): boolean {
    return !this.symptoms.get(kind)?.get(component)?.location;
  }

  drainSymptoms(): Symptom[] {
    const drained: Symptom[] = [];
    for (const byComponent of this.symptoms.values()) {
      for (const symptom of byComponent.values()) {
        if (symptom.count !== 0) drained.push({ ...symptom });
        symptom.count = 0;
      }
    }
    return drained;
  }
}
