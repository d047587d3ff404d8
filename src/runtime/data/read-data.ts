/** A data file's text as the value that importing it gives. */
import { msg } from '../../kernel/message';
import { DataNotes } from './data-notes';
import { readJson, readJsonLines } from './json';
import { readTable } from './table';
import type { Problem } from '../../kernel/source';

export interface Data {
  value: unknown;
  /** What was left out, or could be read in more than one way. */
  warnings: Problem[];
}

/** Throws a `ProgramError` at a line of the file. */
export function readData(file: string, given: string): Data {
  const notes = new DataNotes(file);
  // An accent can be stored in two ways, which would make two keys of one name.
  const text = given
    .replace(/^\uFEFF/gm, '')
    .replace(/\r\n?/g, '\n')
    .normalize();
  if (text.includes('\0'))
    notes.refuse(
      notes.lineAt(text, text.indexOf('\0')),
      msg('This is not UTF-8 text. Save the file as UTF-8.'),
    );
  if (!/\S/.test(text)) notes.refuse(1, msg('The file is empty.'));
  const read = /\.json$/i.test(file) ? readJson : /\.[ct]sv$/i.test(file) ? readTable : readJsonLines;
  return { value: read(text, notes), warnings: notes.warnings };
}
