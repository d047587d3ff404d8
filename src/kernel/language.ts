import { IntlMessageFormat } from 'intl-messageformat';
import { msg } from './message';
import type { Message, Text, Values } from './message';

/** The markup that a message may have. What `link` does is up to the screen that shows it. */
export const TAGS = ['b', 'code', 'kbd', 'link'] as const;

export type Part = string | { tag: (typeof TAGS)[number]; parts: Part[] };

/** Pairs of the English and its translation. */
export type Catalog = [english: string, translation: string][];

/** Where one English word has two translations, an id begins with its sense, as in `[batch] Lost`. That is not shown. */
const SENSE = /^\[[a-z]+\] /;

const LONGEST_MESSAGE = 10_000;

const TAG_VALUES = Object.fromEntries(
  TAGS.map((tag) => [tag, (parts: (Part | Part[])[]): Part => ({ tag, parts: parts.flat() })]),
);

function plain(parts: Part[]): string {
  return parts.map((part) => (typeof part === 'string' ? part : plain(part.parts))).join('');
}

/** Turns messages into one language's sentences. Values are never read as markup. */
export class Language {
  private readonly formats = new Map<string, IntlMessageFormat>();
  private lists: Intl.ListFormat | undefined;

  private readonly translations: Map<string, string>;

  constructor(
    readonly locale: string,
    catalog: Catalog = [],
  ) {
    this.translations = new Map(catalog);
  }

  /** The same language, knowing more messages. */
  with(catalog: Catalog): Language {
    return new Language(this.locale, [...this.translations, ...catalog]);
  }

  say(text: Text): string {
    return plain(this.parts(text));
  }

  parts(text: Text): Part[] {
    if (typeof text === 'string') return [text];
    const values = Object.entries(text.values ?? {}).map(([name, value]) => [name, this.valueOf(value)]);
    const fill = (pattern: string, locale: string): Part[] =>
      [this.formatOf(pattern, locale).format<Part>({ ...TAG_VALUES, ...Object.fromEntries(values) })].flat(2);
    const english = text.id.replace(SENSE, '');
    try {
      const translation = this.translations.get(text.id);
      // English that has no translation keeps its own plurals, or Japanese rules would give "1 tuples".
      return fill(translation ?? english, !translation && english.includes('plural,') ? 'en' : this.locale);
    } catch {
      // A pack's translation is a stranger's, and may not fit its message.
      return fill(english, 'en');
    }
  }

  private formatOf(pattern: string, locale: string): IntlMessageFormat {
    let format = this.formats.get(pattern);
    if (!format) this.formats.set(pattern, (format = new IntlMessageFormat(pattern, locale)));
    return format;
  }

  private valueOf(value: Values[string]): unknown {
    if (typeof value !== 'object') return typeof value === 'boolean' ? String(value) : value;
    if ('id' in value) return this.parts(value);
    // Teacup's English is British, which puts no comma before the last "and".
    this.lists ??= new Intl.ListFormat(this.locale === 'en' ? 'en-GB' : this.locale);
    return this.lists.format(value.map((item) => (typeof item === 'number' ? String(item) : this.say(item))));
  }
}

export const ENGLISH = new Language('en');

/** For what a program can read, such as an exception's `message`, and for tests. */
export function inEnglish(text: Text): string {
  return typeof text === 'string' ? text : ENGLISH.say(text);
}

/** Whether what came from the sandbox, where a stranger's code runs, is a message that can be shown. */
export function isMessage(value: unknown): value is Message {
  try {
    return typeof value === 'object' && inEnglish(value as Message).length <= LONGEST_MESSAGE;
  } catch {
    return false;
  }
}

/** An error that a person will read. A program that catches it sees English, and a screen shows `text`. */
export class MessageError extends Error {
  // Private, or it would show when a program logs the error.
  readonly #text: Text;

  constructor(text: Text) {
    super(inEnglish(text));
    this.#text = text;
  }

  get text(): Text {
    return this.#text;
  }
}

/** Where a program's text quotes one of Teacup's errors, that part of it becomes a message again. */
export function quoting(text: string, error: unknown): Text {
  if (!(error instanceof MessageError)) return text;
  const english = inEnglish(error.text);
  const at = text.indexOf(english);
  if (at < 0) return text;
  const [before, after] = [text.slice(0, at), text.slice(at + english.length)];
  return msg('{before}{error}{after}', { before, error: error.text, after });
}
