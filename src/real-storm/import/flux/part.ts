/** A Flux file, read part by part. Each part knows its line, and only what the import asks for is ever looked at. */
import { isAlias, isMap, isScalar, isSeq, visit } from 'yaml';
import type { Alias, LineCounter, Node, YAMLError } from 'yaml';
import { LIMITS } from '../../../kernel/limits';
import { msg } from '../../../kernel/message';
import type { Message, Text } from '../../../kernel/message';
import type { Notes } from '../notes';
import { ImportError } from '../source-file';
import type { SourceFile } from '../source-file';
import { decimalOf, flagOf, numberOf, parseYaml } from './yaml';

export const PLACEHOLDER = /\$\{[^}\n]{0,500}\}/g;
const NOTHING = /^(~|null|Null|NULL|)$/;
const LONGEST_NAME = 500;
const DEEPEST_MERGE = 50;
/** Aliases can make a small file stand for a vast one. */
const MOST_PARTS = 500_000;

// Flux fills placeholders in before it parses, so they may stand where YAML would take their braces for its own.
const [OPEN, CLOSE] = ['\uE000', '\uE001'];
const HIDDEN = new RegExp(`${OPEN}(\\d+)${CLOSE}`, 'g');

interface Origin {
  file: string;
  lines: LineCounter;
  placeholders: string[];
  anchored: Map<Alias, Node>;
  notes: Notes;
  parts: number;
}

/** A value in a Flux file. A key that is missing gives a part that is not set. */
export class Part {
  private readonly node: Node | null;
  private readonly offset: number;
  private keys: Map<string, Part> | null = null;

  constructor(
    given: unknown,
    private readonly key: string,
    parentOffset: number,
    private readonly origin: Origin,
  ) {
    const node = (isAlias(given) ? origin.anchored.get(given) : given) as Node | undefined;
    const isNothing = isScalar(node) && node.type === 'PLAIN' && NOTHING.test(String(node.value));
    this.node = isNothing ? null : (node ?? null);
    this.offset = (given as Node | null)?.range?.[0] ?? parentOffset;
    if (++origin.parts > MOST_PARTS)
      throw this.refusal(msg('With its aliases written out, this file is too large to import.'));
  }

  get isSet(): boolean {
    return this.node !== null;
  }

  get isMap(): boolean {
    return isMap(this.node);
  }

  get isList(): boolean {
    return isSeq(this.node);
  }

  get hasPlaceholder(): boolean {
    return this.scalar?.includes(OPEN) ?? false;
  }

  /** As it is written, or null if it is not a single value. */
  private get scalar(): string | null {
    return isScalar(this.node) ? String(this.node.value) : null;
  }

  get(key: string): Part {
    return (this.isMap ? this.entries().get(key) : null) ?? this.child(null, key);
  }

  /** A map's own keys win over those that it merges in with `<<`. */
  entries(depth = 0): Map<string, Part> {
    if (this.keys) return this.keys;
    if (this.isSet && !isMap(this.node))
      throw this.refusal(msg('{key} must hold keys and values.', { key: this.key }));
    if (depth > DEEPEST_MERGE) throw this.refusal(msg('This part of the file is merged into itself.'));
    const own = new Map<string, Part>();
    const merged: Part[] = [];
    for (const { key, value } of isMap(this.node) ? this.node.items : []) {
      const keyPart = this.child(key, this.key);
      const name = keyPart.scalar ?? '';
      const part = keyPart.child(value, name.slice(0, LONGEST_NAME));
      if (name === '<<') merged.push(...(part.isList ? part.items() : [part]));
      else if (own.size === own.set(name, part).size) keyPart.noteRepeat();
    }
    for (const [name, part] of merged.flatMap((map) => [...map.entries(depth + 1)]))
      if (!own.has(name)) own.set(name, part);
    return (this.keys = own);
  }

  items(): Part[] {
    if (this.isSet && !isSeq(this.node)) throw this.refusal(msg('{key} must be a list.', { key: this.key }));
    return isSeq(this.node) ? this.node.items.map((item) => this.child(item, this.key)) : [];
  }

  /** A name keeps its spelling, even if it looks like a number. */
  name(): string {
    const { scalar, key } = this;
    if (!scalar)
      throw this.refusal(
        this.isSet ? msg('{key} must be a name.', { key }) : msg('{key} is missing.', { key }),
      );
    if (scalar.length > LONGEST_NAME)
      throw this.refusal(msg('{key} may be at most {most} characters long.', { key, most: LONGEST_NAME }));
    return this.text();
  }

  /** Empty unless it is a single value. */
  text(): string {
    return this.scalar?.replace(HIDDEN, (mark, index) => this.origin.placeholders[index] ?? mark) ?? '';
  }

  /** Flux reads its own counts by YAML's rules even if they are quoted. Elsewhere, quoted digits are decimal. */
  number(isCount = false): number | null {
    const { scalar, node } = this;
    if (!scalar || scalar.length > LONGEST_NAME) return null;
    const decimal = decimalOf(scalar);
    const value = isCount || (isScalar(node) && node.type === 'PLAIN') ? numberOf(scalar) : decimal;
    if (value !== null && value !== decimal) {
      this.origin.notes.add(
        msg('On line {line} of {file}, {written} is read as {value, number}, as Flux reads it.', {
          line: this.line,
          file: this.fileName,
          written: scalar,
          value,
        }),
      );
    }
    return value;
  }

  flag(): boolean | null {
    return flagOf(this.scalar ?? '');
  }

  noteRepeat(): void {
    this.origin.notes.add(
      msg('Line {line} of {file} defines something for the second time. As in Flux, the later one counts.', {
        line: this.line,
        file: this.fileName,
      }),
    );
  }

  /** Without its folders, which may name the user. */
  get fileName(): string {
    return baseName(this.origin.file);
  }

  /** Its own or, if it is missing, that of the part around it. */
  get line(): number {
    return this.origin.lines.linePos(this.offset).line;
  }

  refusal(cause: Text): ImportError {
    return new ImportError(cause, this.origin.file, this.line);
  }

  private child(node: unknown, key: string): Part {
    return new Part(node, key, this.offset, this.origin);
  }
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}

function causeOf({ code, pos }: YAMLError, text: string): Message {
  if (/:\u00a0|^ *\u00a0/m.test(text.slice(Math.max(pos[0] - 200, 0), pos[1] + 200)))
    return msg(
      'This is not valid YAML: it has a no-break space here, as text from a web page may. Use plain spaces.',
    );
  switch (code) {
    case 'TAB_AS_INDENT':
      return msg('This is not valid YAML: a line is indented with a tab. Use spaces.');
    case 'MISSING_CHAR':
      return msg('This is not valid YAML: a closing quote or bracket, a colon or a comma is missing here.');
    case 'BAD_DQ_ESCAPE':
      return msg('This is not valid YAML: within double quotes, a backslash must be written twice.');
    case 'BAD_SCALAR_START':
      return msg('This is not valid YAML: a value that begins with this character must be quoted.');
    default:
      return msg(
        'This is not valid YAML. Check the indentation, the quotes and the brackets here and just above.',
      );
  }
}

/** A quotation that never closes is blamed where it opens. */
function offsetOf({ message, pos: [offset] }: YAMLError, text: string): number {
  const [, quote] = /closing (["'])quote/.exec(message) ?? [];
  return quote ? Math.max(text.lastIndexOf(quote, offset - 1), 0) : offset;
}

/** Throws an `ImportError` with the line. */
export function readFlux({ name: file, text }: SourceFile, notes: Notes): Part {
  if (text.length > LIMITS.sourceBytes) throw new ImportError(msg('A Flux file may be at most 1 MB.'), file);
  const placeholders: string[] = [];
  const hidden = text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    // What is copied from a document may still have its fences.
    .replace(/^```\w*$/gm, '')
    .replace(PLACEHOLDER, (found) => `${OPEN}${placeholders.push(found) - 1}${CLOSE}`);
  const { documents, lines } = parseYaml(hidden);
  const origin: Origin = { file, lines, placeholders, anchored: new Map(), notes, parts: 0 };
  const refusal = (cause: Message, offset: number): ImportError =>
    new ImportError(cause, file, lines.linePos(offset).line);
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw refusal(causeOf(error, hidden), offsetOf(error, hidden));
  const [document, second] = documents.filter(({ contents }) => new Part(contents, '', 0, origin).isSet);
  if (second) {
    throw refusal(
      msg(
        'A second YAML document begins here, and Flux reads only one. Put each topology in a file of its own.',
      ),
      second.range[0],
    );
  }
  const anchors = new Map<string, Node>();
  visit(document ?? null, {
    Node(_, node) {
      if (!isAlias(node)) return void (node.anchor && anchors.set(node.anchor, node));
      const anchored = anchors.get(node.source);
      if (anchored) return void origin.anchored.set(node, anchored);
      throw refusal(
        msg('This is not valid YAML: no anchor &{name} comes before this line.', { name: node.source }),
        node.range![0],
      );
    },
  });
  return new Part(document?.contents, file, 0, origin);
}
