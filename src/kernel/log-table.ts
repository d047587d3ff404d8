/** What `console.table` puts in the log: a table for the screen, and the same as text. */
import { holderOf } from './inspect/holder';
import { cut } from './strings';
import { cellOf } from './table';
import type { Table, TableCell } from './table';

const MOST_ROWS = 10_000;
const MOST_COLUMNS = 50;
const LONGEST_CELL = 1000;
const TEXT = { rows: 100, cellCharacters: 60 };

/* eslint-disable teacup/no-loose-text -- the console's own words */
const INDEX = '(index)';
const KEY = 'Key';
const VALUES = 'Values';
const moreRows = (count: number): string => `… ${count} more`;
/* eslint-enable teacup/no-loose-text */

function shortCell(value: unknown): TableCell {
  const cell = cellOf(value);
  return typeof cell === 'string' ? cut(cell, LONGEST_CELL) : cell;
}

/** A row for each entry, and a column for each field of theirs, or for those that are `wanted`. Null for a primitive. */
export function tableOf(data: unknown, wanted?: unknown): Table | null {
  const holder = typeof data === 'object' ? holderOf(data) : null;
  if (!holder) return null;
  const isChosen = Array.isArray(wanted);
  const fields = new Set<string | null>(isChosen ? wanted.slice(0, MOST_COLUMNS).map(String) : []);
  const records: [index: TableCell, cells: Map<string | null, TableCell>][] = [];
  holder.each((key, value, position) => {
    const inner = typeof value === 'object' ? holderOf(value) : null;
    const cells = new Map<string | null, TableCell>();
    if (inner?.kind === 'object' || inner?.kind === 'list') {
      inner.each((field, item, place) => {
        const name = String(field);
        if (!isChosen && fields.size < MOST_COLUMNS) fields.add(name);
        if (fields.has(name)) cells.set(name, shortCell(item));
        return !isChosen && place >= MOST_COLUMNS;
      });
    } else {
      fields.add(null);
      cells.set(null, shortCell(value));
    }
    return records.push([holder.kind === 'set' ? position : shortCell(key), cells]) >= MOST_ROWS;
  });
  return {
    headings: [holder.kind === 'map' ? KEY : INDEX, ...[...fields].map((field) => field ?? VALUES)],
    rows: records.map(([index, cells]) => [index, ...[...fields].map((field) => cells.get(field) ?? null)]),
    size: holder.size,
  };
}

export function tableText({ headings, rows, size }: Table): string {
  const shown = [headings, ...rows.slice(0, TEXT.rows)];
  const texts = shown.map((row) =>
    row.map((cell) => cut(`${cell ?? ''}`.replace(/\s/g, ' '), TEXT.cellCharacters)),
  );
  const widths = headings.map((_, column) => Math.max(...texts.map((row) => row[column].length)));
  const lines = texts.map((row, at) =>
    row
      .map((text, column) =>
        text[typeof shown[at][column] === 'number' ? 'padStart' : 'padEnd'](widths[column]),
      )
      .join('  ')
      .trimEnd(),
  );
  return [...lines, ...(size > TEXT.rows ? [moreRows(size - TEXT.rows)] : [])].join('\n');
}
