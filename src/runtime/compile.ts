/**
 * TypeScript to JavaScript, line for line, so that a stack's line numbers are the learner's own. The passes in
 * `compiler/` rewrite what needs a syntax tree, and then Sucrase strips the types.
 */
import { transform } from 'sucrase';
import { isDataFile, sizesOf, sourceBytesOf, sourceFilesOf, whyTooMuchData } from '../kernel/data-files';
import { LIMITS } from '../kernel/limits';
import { msg } from '../kernel/message';
import { resolveImport } from '../kernel/resolve-import';
import { ENTRY_FILE, ProgramError } from '../kernel/source';
import type { Files } from '../kernel/source';
import { lowerAsync } from './compiler/async-functions';
import { Captures } from './compiler/captures';
import { lowerClasses } from './compiler/classes';
import { countSteps } from './compiler/count-steps';
import { lowerEnums } from './compiler/enums';
import { markLines } from './compiler/mark-lines';
import { isTypeScript, ModuleText, syntaxError } from './compiler/module-text';
import { Linker } from './compiler/modules';
import { probePass } from './compiler/probes';
import type { CodeFor, Probe } from './compiler/probes';
import { refuseUnsupported } from './compiler/refusals';
import { withBlockingSleeps } from './java/blocking-sleep';
import { refuseJava } from './java/refusals';
import { readData } from './data/read-data';
import { LIBRARIES } from './program/libraries';
import { unknownModule, wrap } from './program/modules';
import type { CompiledFiles } from './program/modules';

const IMPORTS_SPARK = /\b(from|require\s*\()\s*['"`]spark['"`]/;

function parseFile(file: string, text: string): ModuleText {
  const source = text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^#!.*/, '');
  return withBlockingSleeps(new ModuleText(file, source));
}

function compileModule(
  module: ModuleText,
  linker: Linker,
  captures: Captures | null,
  probes?: Probe[],
): string {
  const { file } = module;
  const codeFor: CodeFor = (scope, name) =>
    scope === module.program && linker.isImported(name)
      ? linker.codeOfImport(name)
      : (captures?.peek(scope, name) ?? name);
  const body = module.rewrite([
    refuseUnsupported,
    refuseJava,
    linker.pass,
    countSteps,
    markLines,
    ...(captures ? [captures.pass] : []),
    lowerAsync,
    lowerClasses,
    lowerEnums,
    ...(probes ? [probePass(probes, codeFor)] : []),
  ]);
  try {
    const stripped = isTypeScript(file)
      ? transform(body, { transforms: ['typescript'], disableESTransforms: true }).code
      : body;
    const statements = (captures?.prologue() ?? '') + linker.prologue() + stripped;
    const code = module.awaitsAtTopLevel ? `$teacup.runTopLevel(function*(){${statements}\n})` : statements;
    wrap(file, code);
    return code;
  } catch (error) {
    throw syntaxError(file, error);
  }
}

/** Compiles the entry file and all that it imports. Throws a `ProgramError`. Given a list, it adds probes, and lists them there. */
export function compile(files: Files, probes?: Probe[]): CompiledFiles {
  const sizes = sizesOf(files);
  const tooMuchData = whyTooMuchData(sizes);
  if (tooMuchData) throw new ProgramError(tooMuchData);
  const bytes = sourceBytesOf(sizes);
  if (bytes > LIMITS.sourceBytes) {
    const message = msg('A program may have at most 1 MB of source; this one has {bytes, number} bytes.', {
      bytes,
    });
    throw new ProgramError(message, { file: ENTRY_FILE, line: 1 });
  }
  if (!Object.hasOwn(files, ENTRY_FILE))
    throw new ProgramError(msg('A program begins in {file}, and there is none.', { file: ENTRY_FILE }));
  const compiled: CompiledFiles = new Map();
  const reached = new Set([ENTRY_FILE]);
  const usesSpark = Object.values(sourceFilesOf(files)).some((text) => IMPORTS_SPARK.test(text));
  for (const file of reached) {
    if (isDataFile(file)) {
      compiled.set(file, JSON.stringify(readData(file, files[file])));
      continue;
    }
    const module = parseFile(file, files[file]);
    const captures = usesSpark ? new Captures(module) : null;
    const linker = new Linker(module, captures?.readExport);
    compiled.set(file, compileModule(module, linker, captures, probes));
    // Also those that nothing uses, which are then not loaded.
    for (const { specifier, line } of linker.imports.filter((one) => !LIBRARIES.has(one.specifier))) {
      const imported = resolveImport(file, specifier, (name) => Object.hasOwn(files, name));
      if (imported === null) throw new ProgramError(unknownModule(specifier), { file, line });
      reached.add(imported);
    }
  }
  return compiled;
}
