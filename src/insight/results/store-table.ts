/** A store as a table. Where its values are records, each of their fields has a column. */
import { msg } from '../../kernel/message';
import { cellOf } from '../../kernel/table';
import type { TableCell } from '../../kernel/table';
import type { StoreKey } from '../../world/port';
import type { TableSource } from './query';

const SAMPLED_VALUES = 200;
const MOST_FIELDS = 12;

type Entry = [key: StoreKey, held: { value: unknown; writes: number; calledMs: number }];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** None if there are so many that they must be data, as the words of a count are. */
function fieldsIn(entries: Iterable<Entry>): string[] {
  const fields = new Set<string>();
  let sampled = 0;
  for (const [, { value }] of entries) {
    if (isRecord(value)) for (const field of Object.keys(value)) fields.add(field);
    if (fields.size > MOST_FIELDS) return [];
    if (++sampled === SAMPLED_VALUES) break;
  }
  return [...fields];
}

export function storeTable(entries: Iterable<Entry> & { size: number }): TableSource<Entry> {
  const fields = fieldsIn(entries);
  /** A value that the fields' columns cannot hold is shown whole, in a column of its own. */
  const fitsFields = (value: unknown): boolean =>
    fields.length > 0 && isRecord(value) && Object.keys(value).every((field) => fields.includes(field));

  function cell([key, { value, writes, calledMs }]: Entry, column: number): TableCell {
    if (column === 0) return cellOf(key);
    const field = fields[column - 1];
    if (field !== undefined)
      return isRecord(value) && Object.hasOwn(value, field) ? cellOf(value[field]) : null;
    if (column === fields.length + 2) return writes;
    if (column === fields.length + 3) return calledMs;
    return fitsFields(value) ? null : cellOf(value);
  }

  return {
    columns: [
      { id: 'key', heading: msg('Key') },
      ...fields.map((field) => ({ id: `.${field}`, heading: field })),
      { id: 'value', heading: msg('Value'), isOptional: fields.length > 0 },
      { id: 'writes', heading: msg('Writes'), isAside: true },
      { id: 'written', heading: msg('Last write'), isAside: true, isTime: true },
    ],
    size: entries.size,
    rows: () => entries,
    cell,
  };
}
