import { inEnglish, MessageError, quoting } from './language';
import { msg, sentences } from './message';
import type { Text } from './message';
import { restoreNames } from './written-names';

/** A program: its text by file name. */
export type Files = Record<string, string>;

export const ENTRY_FILE = 'main.ts';

export interface SourceLocation {
  file: string;
  line: number;
}

/** Something wrong with a program, as plain data that can cross a thread. */
export interface Problem {
  message: Text;
  location: SourceLocation | null;
}

/** Compiled files are named with this prefix, so that a stack tells the learner's frames from the engine's. */
export const PROGRAM_URL = 'teacup-program:/';

/** Lines that the wrapper of a compiled file puts before its first one. */
const WRAPPER_LINES = 2;

const PROGRAM_FRAME = /teacup-program:\/([^\s:]+):(\d+):\d+/;

/** A refusal that blames a line other than the one now running. */
export class ProgramError extends MessageError {
  readonly #location: SourceLocation | null;

  constructor(message: Text, location: SourceLocation | null = null) {
    super(message);
    this.#location = location;
  }

  get location(): SourceLocation | null {
    return this.#location;
  }
}

const REMEMBERED_THROWS = 32;
const thrownAt = new Map<unknown, SourceLocation | null>();

/** Remembers where a value with no stack was thrown, such as a string. Returns it. */
export function noteThrown<Thrown>(value: Thrown, where: () => SourceLocation | null): Thrown {
  if (value instanceof Error) return value;
  const location = where();
  thrownAt.delete(value);
  thrownAt.set(value, location);
  if (thrownAt.size > REMEMBERED_THROWS) thrownAt.delete(thrownAt.keys().next().value);
  return value;
}

/** The innermost line of the learner's code in an error's stack. */
export function locate(error: unknown): SourceLocation | null {
  if (error instanceof ProgramError && error.location) return error.location;
  if (!(error instanceof Error)) return thrownAt.get(error) ?? null;
  const frame = PROGRAM_FRAME.exec(error.stack ?? '');
  return frame && { file: decodeURIComponent(frame[1]), line: Number(frame[2]) - WRAPPER_LINES };
}

/** The line of the learner's code that led to this call. It costs microseconds: keep it off hot paths. */
export function callerLocation(): SourceLocation | null {
  return locate(new Error());
}

let adviceOn = (_error: Error): Text | null => null;

/** Whatever runs programs knows more about their exceptions than the page needs to. */
export function adviseOnErrorsWith(advise: typeof adviceOn): void {
  adviceOn = advise;
}

export function problemOf(error: unknown): Problem {
  if (error instanceof MessageError) return { message: error.text, location: locate(error) };
  restoreNames(error);
  const named = error instanceof Error && error.name !== 'Error';
  const message = error instanceof Error && !named ? error.message : String(error);
  const advice = named && adviceOn(error);
  // The runtime's own words end without a full stop.
  if (advice) return { message: sentences(`${message}.`, advice), location: locate(error) };
  return { message: quoting(`${message}`, error instanceof Error && error.cause), location: locate(error) };
}

/** "main.ts:12: cause". */
export function errorText({ message, location }: Problem): Text {
  return location
    ? msg('{file}:{line}: {message}', { file: location.file, line: location.line, message })
    : message;
}

/** The same in English, for what Storm itself would be told. */
export function problemText(problem: Problem): string {
  return inEnglish(errorText(problem));
}
