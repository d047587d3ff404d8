/** Evaluates compiled files as modules. Each evaluation has its own module variables, as each JVM has its statics. */
import { running } from '../../kernel/actor';
import { isDataFile } from '../../kernel/data-files';
import { msg, quotedNames } from '../../kernel/message';
import type { Message } from '../../kernel/message';
import { resolveImport } from '../../kernel/resolve-import';
import { ENTRY_FILE, PROGRAM_URL, ProgramError } from '../../kernel/source';
import type { SourceLocation } from '../../kernel/source';
import { dataModule } from './data-modules';
import { GLOBAL_NAMES } from './globals';
import type { ProgramGlobals } from './globals';
import { LIBRARIES } from './libraries';
import { SUPPORT } from './support';

/** By file name: JavaScript or, for a data file, JSON. */
export type CompiledFiles = Map<string, string>;

/** What compiled code reaches by names that a program cannot shadow. */
const SUPPORT_NAMES = ['$teacup', '$teacupRunning', '$teacupRequire', '$teacupExports'];

type ModuleBody = (...scope: unknown[]) => void;

export function unknownModule(specifier: string): Message {
  if (isDataFile(specifier))
    return msg(
      "Cannot import ''{specifier}'', because the program has no such data file. In the app, give the file to Open. For the command, put it beside the program. Its path must begin with ./",
      { specifier },
    );
  return msg(
    "Cannot import ''{specifier}''. A program can import {libraries}, and its own files, as in ''./words''.",
    { specifier, libraries: quotedNames(LIBRARIES.keys()) },
  );
}

/** The block lets a program declare a `Date` or a `console` of its own. Throws on a syntax error. */
export function wrap(file: string, code: string): ModuleBody {
  const body = `'use strict';{${code}\n}\n//# sourceURL=${PROGRAM_URL}${encodeURIComponent(file)}`;
  return new Function('require', 'module', 'exports', ...SUPPORT_NAMES, ...GLOBAL_NAMES, body) as ModuleBody;
}

export function evaluateModules(files: CompiledFiles, globals: ProgramGlobals): void {
  const modules = new Map<string, { exports: object }>();
  const load = (file: string): object => {
    let module = modules.get(file);
    if (module) return module.exports;
    modules.set(file, (module = { exports: isDataFile(file) ? dataModule(files, file) : {} }));
    if (isDataFile(file)) return module.exports;
    const require = (specifier: string): object => {
      const library = LIBRARIES.get(specifier);
      const name = library ? specifier : resolveImport(file, specifier, (one) => files.has(one));
      if (name === null) throw new ProgramError(unknownModule(specifier));
      const exports = library ?? load(name);
      return running.importWatcher?.(file, name, exports) ?? exports;
    };
    const scope = GLOBAL_NAMES.map((name) => globals[name]);
    wrap(file, files.get(file) as string)(
      require,
      module,
      module.exports,
      SUPPORT,
      running,
      require,
      module.exports,
      ...scope,
    );
    return module.exports;
  };
  load(ENTRY_FILE);
}

/** Where to point when the whole program is at fault. */
export function lastLine(files: CompiledFiles): SourceLocation {
  const code = files.get(ENTRY_FILE) ?? '';
  return { file: ENTRY_FILE, line: code.trimEnd().split('\n').length };
}
