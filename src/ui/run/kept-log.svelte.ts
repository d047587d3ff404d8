import { SvelteSet } from 'svelte/reactivity';
import { isMessage } from '../../kernel/language';
import { LIMITS } from '../../kernel/limits';
import { KEPT_TABLES, withoutTable, type LogLine } from '../../kernel/reporter';
import { cut } from '../../kernel/strings';

export const KEPT_LINES = 2000;
/** The engine cuts lines shorter than this, but what comes out of the sandbox is not trusted. */
const KEPT_CHARACTERS_PER_LINE = 4000;

export interface NumberedLine extends LogLine {
  /** Unique on this page, to key its row. */
  id: number;
}

/** The latest lines of a run's log. */
export class KeptLog {
  #received: NumberedLine[] = $state.raw([]);
  #unsent: NumberedLine[] = $state.raw([]);
  readonly lines: NumberedLine[] = $derived([...this.#received, ...this.#unsent]);
  /** Lines that were written but are not kept. */
  droppedLines = $state(0);
  /** Those that have logged, whether or not their lines are still kept. */
  readonly components = new SvelteSet<string>();
  private nextId = 0;

  append(lines: LogLine[], droppedLines = 0): void {
    this.droppedLines += droppedLines + Math.max(0, this.#received.length + lines.length - KEPT_LINES);
    if (lines.length === 0) return;
    const kept = [...this.#received, ...this.#take(lines, () => this.nextId++)].slice(-KEPT_LINES);
    let tables = kept.filter(({ table }) => table).length;
    this.#received = kept.map((line) => (line.table && tables-- > KEPT_TABLES ? withoutTable(line) : line));
  }

  /** Shows, at the end, the lines of code that is stuck. If it gets free, frames will bring them again. */
  showUnsent(lines: LogLine[]): void {
    if (lines.length + this.#unsent.length > 0) this.#unsent = this.#take(lines, (index) => -1 - index);
  }

  clear(): void {
    this.#received = this.#unsent = [];
    this.droppedLines = 0;
    this.components.clear();
  }

  #take(lines: LogLine[], idOf: (index: number) => number): NumberedLine[] {
    return lines.slice(-KEPT_LINES).map((line, index) => {
      const { component, text, message } = line;
      if (component !== null && this.components.size < LIMITS.components) this.components.add(component);
      return {
        ...line,
        text: cut(text, KEPT_CHARACTERS_PER_LINE),
        message: message && isMessage(message) ? message : undefined,
        id: idOf(index),
      };
    });
  }
}
