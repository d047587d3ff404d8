/** A program's files are source or data, by the ends of their names, and each kind has a limit of its own. */
import { LIMITS, MB } from './limits';
import { msg } from './message';
import type { Message } from './message';
import type { Files } from './source';
import { sumOf } from './totals';

export const DATA_EXTENSIONS = ['.csv', '.tsv', '.json', '.jsonl', '.ndjson'];

export function isDataFile(name: string): boolean {
  return DATA_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension));
}

export function sourceFilesOf(files: Files): Files {
  return Object.fromEntries(Object.entries(files).filter(([name]) => !isDataFile(name)));
}

/** In bytes, as a `File` has it. */
export interface FileSize {
  name: string;
  size: number;
}

export function sourceBytesOf(files: FileSize[]): number {
  return sumOf(files, ({ name, size }) => (isDataFile(name) ? 0 : size));
}

export function sizesOf(files: Files): FileSize[] {
  const encoder = new TextEncoder();
  return Object.entries(files).map(([name, text]) => ({ name, size: encoder.encode(text).length }));
}

/** Null if the data files among them are within their limits. */
export function whyTooMuchData(files: FileSize[]): Message | null {
  const data = files.filter(({ name }) => isDataFile(name));
  const large = data.find(({ size }) => size > LIMITS.dataFileBytes);
  if (large) {
    return msg(
      'A data file may have at most {megabytes, number} MB, and {name} has {size, number, ::.#} MB.',
      {
        megabytes: LIMITS.dataFileBytes / MB,
        name: large.name,
        size: Math.ceil((10 * large.size) / MB) / 10,
      },
    );
  }
  if (sumOf(data, ({ size }) => size) <= LIMITS.dataBytes) return null;
  return msg("A program's data files may have at most {megabytes, number} MB in all.", {
    megabytes: LIMITS.dataBytes / MB,
  });
}
