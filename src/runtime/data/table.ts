/** CSV and TSV as an array of objects, whatever a spreadsheet has put around the table. */
import { msg } from '../../kernel/message';
import { splitCells } from './cells';
import type { Row } from './cells';
import { isPresent, typeColumns } from './columns';
import type { Column } from './columns';
import type { DataNotes } from './data-notes';

/** The column names come within this many rows. */
const LONGEST_PREAMBLE = 20;
const MOST_COLUMNS = 2000;
const MOST_CELLS = 6_000_000;

const NUMERIC = /^[-+]?\d[\d.,]*$/;
const TOTAL = /^((grand )?totals?|sum|summe|gesamt|итого|всего|合计|总计|合計):?$/i;

function numbersIn({ cells }: Row): number {
  return cells.filter((cell) => NUMERIC.test(cell)).length;
}

/** Above the names there may be a title, notes on the export, or names for groups of columns. */
function headerOf(all: Row[]): Row {
  const filled = all.filter((row) => row.filled > 0).slice(0, 5 * LONGEST_PREAMBLE);
  const widths = filled.map((row) => row.filled).sort((one, other) => other - one);
  const width = widths[Math.floor(widths.length / 4)];
  // R and pandas leave the first column, which numbers the rows, without a name.
  const hasIndex = ({ cells, filled }: Row): boolean => cells[0] === '' && filled === width - 1;
  const isSparse = (row: Row): boolean =>
    (row.filled <= width / 2 && !hasIndex(row)) || row.cells[0].startsWith('# ');
  const top = filled.slice(0, LONGEST_PREAMBLE);
  // Notes can be as wide as a narrow table, but then a gap comes before names that head numbers.
  const afterGap = top.find(
    (row, place) =>
      place > 0 &&
      all[all.indexOf(row) - 1].filled === 0 &&
      row.filled >= width &&
      numbersIn(row) === 0 &&
      top.slice(0, place).every((above) => above.filled <= 2) &&
      filled.length > place + 1 &&
      (numbersIn(filled[place + 1]) > 0 || width > 2),
  );
  return afterGap ?? top.find((row) => !isSparse(row)) ?? filled[0];
}

/** Such a row has a word in some columns of numbers, a number in none, and nothing in the columns of text. */
function withoutUnits(rows: Row[], notes: DataNotes): Row[] {
  const [first, ...next] = rows.slice(0, 1 + LONGEST_PREAMBLE);
  const isUnit = (cell: string, place: number): boolean =>
    cell === '' ||
    (!NUMERIC.test(cell) &&
      (cell === '-' || isPresent(cell)) &&
      next.every(({ cells }) => NUMERIC.test(cells[place] ?? '')));
  if (next.length < 2 || first.cells.length < 2 || !first.cells.every(isUnit)) return rows;
  notes.warn(first.line, msg('This row is left out, because it seems to give the units of the columns.'));
  return rows.slice(1);
}

function withoutExtras(rows: Row[], header: Row, notes: DataNotes): Row[] {
  const isComment = ({ cells }: Row): boolean =>
    header.filled > 1 && cells.length === 1 && /^(#|```)/.test(cells[0]);
  const comment = rows.find(isComment);
  if (comment) notes.warn(comment.line, msg('Lines like this one are left out as comments.'));
  const kept = comment ? rows.filter((row) => !isComment(row)) : rows;
  const last = kept.at(-1);
  const label = last?.cells.find((cell) => cell !== '') ?? '';
  if (!last || kept.length < 2 || !TOTAL.test(label) || numbersIn(last) === 0) return kept;
  if (last.filled > numbersIn(last) + 1 || kept.slice(0, -1).some(({ cells }) => cells.includes(label)))
    return kept;
  notes.warn(
    last.line,
    msg("The last row, ''{label}'', is left out, because it sums up the others.", { label }),
  );
  return kept.slice(0, -1);
}

/** Files that were joined end to end each bring their names. In a single column, that word may well be a value. */
function withoutRepeatedNames(rows: Row[], header: Row, notes: DataNotes): Row[] {
  const isNames = ({ cells, filled }: Row): boolean =>
    filled === header.filled && header.cells.every((name, place) => name === (cells[place] ?? ''));
  const repeat = header.filled > 1 && rows.find(isNames);
  if (!repeat) return rows;
  notes.warn(repeat.line, msg('Rows like this one are left out, because they repeat the column names.'));
  return rows.filter((row) => !isNames(row));
}

function checkWidths(rows: Row[], { cells: names }: Row, notes: DataNotes): void {
  const long = rows.find(
    ({ cells }) => cells.length > names.length && cells.slice(names.length).some(Boolean),
  );
  if (long) {
    notes.refuse(
      long.line,
      msg(
        'This row has {cells, number} cells, but there {names, plural, one {is only # column name} other {are only # column names}}. If a value has the separator in it, put that value in quotes.',
        { cells: long.cells.length, names: names.length },
      ),
    );
  }
  const named = names.findLastIndex(Boolean) + 1;
  const short = rows.find(({ cells }) => cells.length < named);
  if (!short) return;
  notes.warn(
    short.line,
    msg(
      'This row has only {cells, number} of {names, number} cells. Those that are missing are taken as empty.',
      {
        cells: short.cells.length,
        names: named,
      },
    ),
  );
}

function columnsOf(header: Row, rows: Row[], notes: DataNotes): Column[] {
  const taken = new Set<string>();
  return header.cells.flatMap((given, place): Column[] => {
    const cells = rows.map((row) => row.cells[place] ?? '');
    if (given === '' && !cells.some(Boolean)) return [];
    const name = given || `column${place + 1}`;
    if (given === '')
      notes.warn(
        header.line,
        msg("Column {number} has no name, so it is called ''{name}''.", { number: place + 1, name }),
      );
    if (taken.has(name))
      notes.refuse(
        header.line,
        msg("Two columns are named ''{name}''. Give each a name of its own.", { name }),
      );
    taken.add(name);
    return [{ name, cells }];
  });
}

export function readTable(text: string, notes: DataNotes): Record<string, unknown>[] {
  const { separator, rows: all } = splitCells(text, notes);
  const first = all.find(({ filled }) => filled > 0) ?? notes.refuse(1, msg('The file is empty.'));
  const header = headerOf(all);
  if (header !== first) {
    const message = msg(
      'The column names are taken from line {line, number}. What is above them is left out.',
      {
        line: header.line,
      },
    );
    notes.warn(header.line, message);
  }
  const number = header.cells.find((cell) => NUMERIC.test(cell));
  if (number !== undefined) {
    const message = msg(
      "This line is taken for the column names, but ''{number}'' looks like a value. If it is one, add a line of names above it.",
      { number },
    );
    if (numbersIn(header) === header.filled) notes.refuse(header.line, message);
    notes.warn(header.line, message);
  }
  const below = all.slice(all.indexOf(header) + 1).filter(({ filled }) => filled > 0);
  const rows = withoutExtras(withoutUnits(withoutRepeatedNames(below, header, notes), notes), header, notes);
  if (header.filled > MOST_COLUMNS || header.cells.length * rows.length > MOST_CELLS) {
    notes.refuse(
      header.line,
      msg('A table may have at most {columns, number} columns and {cells, number} cells.', {
        columns: MOST_COLUMNS,
        cells: MOST_CELLS,
      }),
    );
  }
  checkWidths(rows, header, notes);
  const columns = columnsOf(header, rows, notes);
  const values = typeColumns(columns, separator, (row, message) => notes.warn(rows[row].line, message));
  // Made this way, even a column named __proto__ is a field like any other.
  const blank = Object.fromEntries(columns.map(({ name }): [string, unknown] => [name, null]));
  return rows.map((_, row) => {
    const record = { ...blank };
    for (let place = 0; place < columns.length; place++) record[columns[place].name] = values[place][row];
    return record;
  });
}
