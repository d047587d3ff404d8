/** Several trees as one table: a row for each key that any of them has, and a column for each tree. */
import { byWeight, openedAt, pageWithin } from '../../kernel/inspect/shown';
import type { Opened, Shown, ShownEntry, Viewing } from '../../kernel/inspect/shown';
import { groupBy, sum, sumOf } from '../../kernel/totals';

const NATURAL = new Intl.Collator('en', { numeric: true });

export interface Trees {
  roots: (Shown | null)[];
  /** Whether they are copies, which hold all that was kept, or answers to `viewing`, which hold just a page. */
  areCopies: boolean;
  viewing: Viewing;
}

/** `unknown`: the tree was not asked about this key, or that part of it was not kept. */
export type Cell = Shown | 'absent' | 'unknown';

export interface EntryRow {
  kind: 'entry';
  id: string;
  path: string[];
  label: string;
  /** Whether its label is a key of the data's, and not the name of a field or a place in a list. */
  isKey: boolean;
  cells: Cell[];
  /** Null if there is nothing in it. */
  isOpen: boolean | null;
}

/** Heads the entries of an open value, if they are not simply all there. */
export interface PagesRow {
  kind: 'pages';
  id: string;
  path: string[];
  page: number;
  pages: number;
  /** In all the columns together. `matches` is null unless there is a search. */
  matches: number | null;
  unkept: number;
}

export type Row = EntryRow | PagesRow;

function isShown(cell: Cell): cell is Shown {
  return typeof cell !== 'string';
}

function has({ label, value }: ShownEntry, find: string): boolean {
  return `${label}\n${value.text}`.toLowerCase().includes(find.toLowerCase());
}

function pageOfCopy(
  { entries = [] }: Shown,
  opened: Opened,
  viewing: Viewing,
): Pick<Shown, 'entries' | 'matches'> {
  const { find, largestFirst, pageSize } = viewing;
  const matching = entries.filter((entry) => has(entry, find) || opened.below.get(entry.step));
  if (largestFirst) matching.sort(byWeight);
  const from = pageWithin(opened.page, matching.length, pageSize) * pageSize;
  return { entries: matching.slice(from, from + pageSize), matches: matching.length };
}

function cellIn(holder: Cell, step: string): Cell {
  if (!isShown(holder)) return holder;
  const { entries = [], size = 0, absent } = holder;
  const found = entries.find((entry) => entry.step === step);
  return found?.value ?? (entries.length >= size || absent?.includes(step) ? 'absent' : 'unknown');
}

/** One tree keeps its own order. The entries of several are put in order of their keys, so that rows hold still. */
function inOrder(found: ShownEntry[][], holders: Shown[], largestFirst: boolean): ShownEntry[] {
  const entries = found.map((alike) => alike.toSorted(byWeight)[0]);
  if (holders.length > 1 && holders[0].kind !== 'object')
    entries.sort((one, other) => NATURAL.compare(one.label, other.label));
  return largestFirst ? entries.sort(byWeight) : entries;
}

function* rowsBelow(cells: Cell[], path: string[], opened: Opened, trees: Trees): Iterable<Row> {
  const { viewing, areCopies } = trees;
  const isRoot = path.length === 0;
  const holders = cells.filter(isShown).filter(({ size }) => size !== undefined);
  const pagesOfEach = holders.map((holder) =>
    areCopies && !isRoot ? pageOfCopy(holder, opened, viewing) : holder,
  );
  // A column with fewer pages than the others has run out by the later ones.
  const counts = pagesOfEach.map(({ matches = 0 }) => matches);
  const most = Math.max(0, ...counts);
  const [page, pages] = [pageWithin(opened.page, most, viewing.pageSize), Math.ceil(most / viewing.pageSize)];
  const listed = pagesOfEach.flatMap(({ entries = [] }, at) =>
    isRoot || page === 0 || counts[at] > page * viewing.pageSize
      ? entries.filter(({ isExtra }) => !isExtra)
      : [],
  );
  const unkept = areCopies ? sumOf(holders, ({ size = 0, entries = [] }) => size - entries.length) : 0;
  const matches = viewing.find === '' ? null : sum(counts);
  if (!isRoot && (pages > 1 || unkept > 0 || matches !== null))
    yield { kind: 'pages', id: JSON.stringify([path]), path, page, pages, matches, unkept };

  const found = [...groupBy(listed, ({ step }) => step).values()];
  for (const { step, label } of isRoot
    ? found.map(([first]) => first)
    : inOrder(found, holders, viewing.largestFirst)) {
    const inner = cells.map((cell) => cellIn(cell, step));
    const holder = inner.filter(isShown).find(({ size }) => size);
    const isPart = Boolean(holders[0].hasParts);
    const below = holder && openedAt(opened, step, holder.kind, isRoot || isPart);
    const here = [...path, step];
    const isKey = holders[0].kind === 'object' ? path.length === 1 && !isPart : holders[0].kind !== 'list';
    yield {
      kind: 'entry',
      id: JSON.stringify(here),
      path: here,
      label,
      isKey,
      cells: inner,
      isOpen: holder ? Boolean(below) : null,
    };
    if (!below) continue;
    const find = !isRoot && label.toLowerCase().includes(viewing.find.toLowerCase()) ? '' : viewing.find;
    yield* rowsBelow(inner, here, below, { ...trees, viewing: { ...viewing, find } });
  }
}

export function rowsOf(trees: Trees): Row[] {
  const cells = trees.roots.map((root): Cell => root ?? 'unknown');
  return [...rowsBelow(cells, [], trees.viewing.opened, trees)];
}

function differ(one: Cell, other: Cell): boolean {
  if (one === 'unknown' || other === 'unknown') return false;
  return isShown(one) && isShown(other) ? one.text !== other.text || one.size !== other.size : one !== other;
}

export function cellId({ id }: EntryRow, column: number): string {
  return `${column}${id}`;
}

/** The cells of `rows` that hold something else in the trees as they were before. */
export function changedCells(rows: Row[], before: Trees['roots']): string[] {
  return rows.flatMap((row) =>
    row.kind === 'pages'
      ? []
      : row.cells.flatMap((cell, column) =>
          differ(cell, row.path.reduce<Cell>(cellIn, before[column] ?? 'unknown')) ? cellId(row, column) : [],
        ),
  );
}
