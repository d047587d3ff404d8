/** Sorts Flux files into topologies and the files that those include. */
import { msg } from '../../../kernel/message';
import { Notes } from '../notes';
import { ImportError, type SourceFile } from '../source-file';
import type { ImportedTopology } from '../topology';
import { baseName, readFlux } from './part';
import type { Part } from './part';
import { filledIn, isProperties, readProperties } from './properties';
import { readTopology } from './read-topology';

/** Looks for an included file that was not among those given. `from` names the file that includes it. */
export type IncludeReader = (path: string, from: string) => SourceFile | null;

function readRoot(file: SourceFile, notes: Notes): Part {
  const root = readFlux(file, notes);
  if (root.isMap) return root;
  throw root.refusal(msg('This is not a Flux file, which has keys such as spouts, bolts and streams.'));
}

/** A browser tells only a file's own name, so the one whose path ends most like the wanted one is taken. */
function fileAt(path: string, among: SourceFile[]): SourceFile | undefined {
  const named = among.filter(({ name }) => baseName(name).normalize() === baseName(path).normalize());
  return named.find(({ name }) => name.endsWith(path.replace(/^[./]+/, ''))) ?? named[0];
}

/** Includes go one level deep. */
function readWithIncludes(
  file: SourceFile,
  others: SourceFile[],
  readInclude: IncludeReader,
): ImportedTopology {
  const notes = new Notes();
  const root = readRoot(file, notes);
  // In the order in which their definitions win.
  const parts = [root];
  const missing: string[] = [];
  const read = new Map<string, Part>();
  for (const include of root.get('includes').items()) {
    const path = include.get('file').name();
    if (!read.has(path)) {
      const found = fileAt(path, others) ?? readInclude(path, file.name);
      if (found) read.set(path, readFlux(found, notes));
    }
    const part = read.get(path);
    if (!part) missing.push(baseName(path));
    else if (include.get('override').flag()) parts.unshift(part);
    else parts.push(part);
  }
  return readTopology(root, [...new Set(parts)], missing, notes);
}

/** Throws an `ImportError` with the file and the line. */
export function readFluxFiles(given: SourceFile[], readInclude: IncludeReader): ImportedTopology[] {
  const properties = readProperties(given.filter(isProperties));
  const files = given.filter((file) => !isProperties(file)).map((file) => filledIn(file, properties));
  if (files.length === 0 && given.length > 0)
    throw new ImportError(
      msg('It only fills in the placeholders of a Flux file. Import the two together.'),
      given[0].name,
    );
  const readFilled: IncludeReader = (path, from) => {
    const found = readInclude(path, from);
    return found && filledIn(found, properties);
  };
  const othersThan = (file: SourceFile): SourceFile[] => files.filter((other) => other !== file);
  const includedBy = (file: SourceFile): (SourceFile | undefined)[] =>
    readFlux(file, new Notes())
      .get('includes')
      .items()
      .map((include) => fileAt(include.get('file').name(), othersThan(file)));
  const included = new Set(files.length > 1 ? files.flatMap(includedBy) : []);
  const roots = files.filter((file) => !included.has(file));
  return (roots.length > 0 ? roots : files).map((file) =>
    readWithIncludes(file, othersThan(file), readFilled),
  );
}
