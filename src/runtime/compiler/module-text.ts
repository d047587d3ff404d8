import { parse } from '@babel/parser';
import type { ParseError } from '@babel/parser';
import type { Node, Program } from '@babel/types';
import MagicString from 'magic-string';
import { msg, sentences } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { adviceOnSyntax } from '../java/habits';
import { syntaxMessage } from './syntax-messages';
import { childrenOf, isOnlyType } from './tree';

/** Called for each node after those within it. `parents` runs from the program down. */
export type Pass = (node: Node, parents: readonly Node[], module: ModuleText) => void;

export function syntaxError(file: string, error: unknown, source = ''): ProgramError {
  const { message, loc, reasonCode, details } = error as ParseError;
  const location = { file, line: loc?.line ?? 1 };
  if (/^(AwaitNotInAsyncContext|UnexpectedReservedWord)$/.test(reasonCode) && /await/.test(message))
    return new ProgramError(misplacedAwait(), location);
  const cause =
    syntaxMessage(reasonCode, details as Record<string, string>) ?? message.replace(/ \(\d+:\d+\)$/, '');
  const advice = adviceOnSyntax(source.split('\n')[location.line - 1] ?? '');
  return new ProgramError(sentences(msg('SyntaxError: {cause}', { cause }), advice), location);
}

function misplacedAwait(): Text {
  return msg('SyntaxError: await works only in an async function. Mark this one async.');
}

export function isTypeScript(file: string): boolean {
  return !/\.[cm]?js$/.test(file);
}

/** One file, parsed, with the edits that the passes make to it. No edit moves code to another line. */
export class ModuleText {
  readonly program: Program;
  awaitsAtTopLevel = false;
  private readonly edited: MagicString;
  /** The source with its comments blanked, for finding the words that the tree does not place. */
  private readonly uncommented: string;
  private names = 0;

  /** Throws a `ProgramError` if it does not parse. */
  constructor(
    readonly file: string,
    readonly source: string,
  ) {
    try {
      const { program, comments, errors } = parse(source, {
        sourceType: 'module',
        plugins: [
          'decorators',
          'decoratorAutoAccessors',
          ...(isTypeScript(file) ? ['typescript' as const] : []),
        ],
        createParenthesizedExpressions: true,
        attachComment: false,
        allowUndeclaredExports: true,
        errorRecovery: true,
      });
      // What only the type checker objects to does not stop a run.
      const fatal = errors?.find(
        (error) => (error as { syntaxPlugin?: string }).syntaxPlugin !== 'typescript',
      );
      if (fatal) throw fatal;
      this.program = program;
      const blanked = new MagicString(source);
      for (const { start, end } of comments ?? []) blanked.update(start!, end!, ' '.repeat(end! - start!));
      this.uncommented = blanked.toString();
    } catch (error) {
      throw syntaxError(file, error, source);
    }
    this.edited = new MagicString(source);
  }

  /** Walks the tree once, and gives each node to each pass in turn. */
  rewrite(passes: Pass[]): string {
    const parents: Node[] = [];
    const visit = (node: Node): void => {
      // The semicolon keeps its neighbours apart.
      if (isOnlyType(node)) return this.replace(node.start!, node.end!, ';');
      parents.push(node);
      childrenOf(node).forEach(visit);
      parents.pop();
      for (const pass of passes) pass(node, parents, this);
    };
    visit(this.program);
    return this.edited.toString();
  }

  refuse(node: Node, message: Text): never {
    throw new ProgramError(message, { file: this.file, line: node.loc!.start.line });
  }

  /** A name that no program uses. */
  newName(): string {
    return `$teacup${++this.names}`;
  }

  /** The node's file and line, as two arguments of a call. */
  placeOf(node: Node): string {
    return `${JSON.stringify(this.file)},${node.loc!.start.line}`;
  }

  textOf(node: Node): string {
    return this.uncommented.slice(node.start!, node.end!);
  }

  /** Where `pattern` first matches in the code from `start` on. */
  find(pattern: RegExp, start: number): number {
    const search = new RegExp(pattern, 'g');
    search.lastIndex = start;
    return search.exec(this.uncommented)!.index;
  }

  /** Inserts before whatever begins here, and so outside what was put around it earlier. */
  before(position: number, code: string): void {
    this.edited.prependRight(position, code);
  }

  /** Inserts after whatever ends here, and so outside what was put around it earlier. */
  after(position: number, code: string): void {
    this.edited.appendLeft(position, code);
  }

  surround(node: Node, before: string, after: string): void {
    this.before(node.start!, before);
    this.after(node.end!, after);
  }

  /** Keeps the line breaks of what it replaces, which must hold no other edit. */
  replace(start: number, end: number, code: string): void {
    if (start === end) return this.before(start, code);
    this.edited.update(start, end, code + this.source.slice(start, end).replace(/[^\n]+/g, ''));
  }

  move(node: Node, position: number): void {
    this.edited.move(node.start!, node.end!, position);
  }
}
