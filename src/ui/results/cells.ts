import { cut } from '../../kernel/strings';
import type { TableCell } from '../../kernel/table';

const LONGEST_SHOWN = 300;

export function isNumeric(rows: TableCell[][], column: number): boolean {
  const numbers = rows.filter((row) => typeof row[column] === 'number').length;
  return numbers > 0 && numbers >= rows.filter((row) => typeof row[column] === 'string').length;
}

/** Numbers are data here, such as ids and years, so they are written as code writes them. */
export function cellText(cell: TableCell): string {
  return cut(`${cell ?? ''}`, LONGEST_SHOWN);
}
