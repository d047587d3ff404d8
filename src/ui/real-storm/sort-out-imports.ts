import { kindOf, MOST_FILE_BYTES } from '../../real-storm/import/source-file';
import { textOf } from '../../workspace/open/file-kind';

const PROGRAM = /\.[jt]s$/i;
const ROWS = /\.(csv|tsv|jsonl|ndjson)$/i;
/** Neither a reply nor a Flux file is a list. */
const JSON_LIST = /^\s*\[\s*[[{"]/;
/** A topology page, even one that is cut off, or any other reply that lists Storm's configuration. */
const HOLDS_CONFIGURATION = /"(topologyStats|topology\.message\.timeout\.secs)"\s*:/;

/** Takes Flux files and Storm UI's replies, whatever their names, from among the files that Open was given. */
export async function sortOutImports(files: File[]): Promise<{ imports: File[]; others: File[] }> {
  const hasProgram = files.some(({ name }) => PROGRAM.test(name));
  async function kindOfFile(file: File): Promise<ReturnType<typeof kindOf>> {
    if (PROGRAM.test(file.name)) return null;
    const text = file.size > MOST_FILE_BYTES ? '' : await textOf(file).catch(() => '');
    const isData = ROWS.test(file.name) || JSON_LIST.test(text);
    const kind = isData ? null : kindOf({ name: file.name, text });
    if (kind === 'flux' || kind === 'download') return kind;
    // Data may well look a little like a reply. A configuration is never taken for data, since it can hold passwords.
    if (HOLDS_CONFIGURATION.test(text)) return 'reply';
    return hasProgram ? null : kind;
  }
  const kinds = await Promise.all(files.map(kindOfFile));
  // Beside a reply, even an empty file is a reply that went wrong.
  const takesAll = !hasProgram && kinds.includes('reply');
  const imports = files.filter((_, at) => (kinds[at] ? kinds[at] !== 'download' : takesAll));
  return { imports, others: files.filter((file) => !imports.includes(file)) };
}
