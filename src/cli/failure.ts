import { getSystemErrorMap } from 'node:util';
import { MessageError } from '../kernel/language';
import { msg, type Text } from '../kernel/message';

const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;
/** The command did its job, and found a failure. */
export const EXIT_FOUND = 3;

/** Ends the command with a message on standard error, and no stack. */
export class Failure extends MessageError {
  constructor(
    text: Text,
    readonly exitCode: number = EXIT_FAILED,
  ) {
    super(text);
  }
}

/** The command was given something that it cannot use. */
export function usageFailure(cause: Text): Failure {
  return new Failure(msg('error: {cause}', { cause }), EXIT_USAGE);
}

/** The system describes the rarer ones, in English. */
const CAUSES: Record<string, Text> = {
  ENOENT: msg('no such file or directory'),
  EACCES: msg('permission denied'),
};

/** Why a file could not be read or written, without the name of the system call. */
export function systemCause(error: unknown): Text {
  const { code = '', errno = 0 } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? String(error);
}
