import { msg, sentences } from '../../kernel/message';
import type { Message, Text } from '../../kernel/message';
import type { Cell } from './sweep';

function outcomeOf({ keepsUp, growing, error, size }: Cell): Message {
  if (error !== null && size === null) return msg('It could not run: {error}', { error });
  if (error !== null)
    return keepsUp
      ? msg('It keeps up, but with an error: {error}', { error })
      : msg('It falls behind, with an error: {error}', { error });
  if (keepsUp) return msg('It keeps up.');
  const of = growing?.of ?? '';
  switch (growing?.kind) {
    case 'lag':
      return msg("The lag of ''{of}'' grows.", { of });
    case 'queue':
      return msg("The queues of ''{of}'' grow.", { of });
    case 'trees':
      return msg("The pending tuples of ''{of}'' pile up.", { of });
    case 'calls':
      return msg("Calls to ''{of}'' pile up.", { of });
    case 'batches':
      return msg('Batches pile up.');
    default:
      return msg('It finishes nothing.');
  }
}

/** Whether a run keeps up and, if not, what piles up. */
export function verdictOf(cell: Cell): Text {
  const seconds = cell.longerSeconds;
  const untilSeconds = cell.growing?.untilSeconds;
  return sentences(
    outcomeOf(cell),
    untilSeconds !== undefined &&
      msg('That stops only when the input ends, at {seconds, number} s.', { seconds: untilSeconds }),
    seconds !== null && msg('It was run for {seconds, number} seconds, to have enough batches.', { seconds }),
  );
}
