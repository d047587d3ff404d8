/** Java's properties files, from which Flux's `--filter` fills a file's placeholders in before parsing it. */
import { LIMITS } from '../../../kernel/limits';
import type { SourceFile } from '../source-file';
import { PLACEHOLDER } from './part';

const PROPERTY = /^[ \t]*([^\s=:]+)[ \t]*[=:]?[ \t]*(.*)$/gm;

export function isProperties({ name }: SourceFile): boolean {
  return /\.properties$/i.test(name);
}

/** Of two values for one key, the later counts. */
export function readProperties(files: SourceFile[]): Map<string, string> {
  const linesOf = ({ text }: SourceFile): string =>
    text
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n')
      .replace(/^[ \t]*[#!].*/gm, '')
      .replace(/\\(?:u([\da-f]{4})|\n[ \t]*|(.))/gi, (_, code?: string, escaped: string = '') =>
        code ? String.fromCharCode(parseInt(code, 16)) : escaped,
      );
  const found = files.flatMap((file) => [...linesOf(file).matchAll(PROPERTY)]);
  return new Map(found.map(([, key, value]) => [key, value.trimEnd()]));
}

/** A placeholder with no property stays. So do the rest, once the file has grown too large to be imported. */
export function filledIn({ name, text }: SourceFile, properties: Map<string, string>): SourceFile {
  let added = 0;
  const fill = (placeholder: string): string => {
    const value = added > LIMITS.sourceBytes ? undefined : properties.get(placeholder.slice(2, -1));
    added += value?.length ?? 0;
    return value ?? placeholder;
  };
  return { name, text: text.replace(PLACEHOLDER, fill) };
}
