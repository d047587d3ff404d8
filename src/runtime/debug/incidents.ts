/** Where an incident is in the code, whether it is the one that is being looked for, and how to tell of it. */
import type { Incident } from '../../kernel/debugging';
import { lineOf } from '../../kernel/inspect/line';
import { msg } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { callerLocation, locate } from '../../kernel/source';
import type { SourceLocation } from '../../kernel/source';
import { cut } from '../../kernel/strings';
import type { Cause } from './protocol';

/** The page has only the start of a long line of the log. */
const COMPARED_CHARACTERS = 1000;

/** Call it while the incident is being told, since it may read the stack. */
export function locationOf(incident: Incident): SourceLocation | null {
  if ('location' in incident) return incident.location;
  return (
    (incident.kind === 'failure' && incident.thrown !== undefined && locate(incident.thrown)) ||
    callerLocation()
  );
}

export function isSameLine(one: SourceLocation | null, other: SourceLocation | null): boolean {
  return one?.file === other?.file && one?.line === other?.line;
}

function fits<Value>(wanted: Value | undefined, value: Value): boolean {
  return wanted === undefined || wanted === value;
}

export function isCause(incident: Incident, cause: Cause): boolean {
  if (cause.kind === 'log')
    return (
      incident.kind === 'log' &&
      fits(cause.component, incident.component) &&
      fits(cause.task, incident.task) &&
      incident.text.slice(0, COMPARED_CHARACTERS) === cause.text.slice(0, COMPARED_CHARACTERS)
    );
  if (cause.kind === 'write')
    return (
      incident.kind === 'write' &&
      incident.store === cause.store &&
      incident.pairs.some(([key]) => key === cause.key)
    );
  if (cause.kind === 'moment' || cause.kind === 'call' || incident.kind !== cause.kind) return false;
  return (
    fits(cause.component, incident.component) &&
    (!cause.location || isSameLine(cause.location, locationOf(incident)))
  );
}

export function sentenceOf(incident: Incident, cause: Cause | null): Text {
  switch (incident.kind) {
    case 'debugger':
      return msg('Paused at a debugger statement.');
    case 'assert':
      return incident.text === ''
        ? msg('Paused at a failed assertion.')
        : msg('Paused at a failed assertion: {text}', { text: cut(incident.text, 200) });
    case 'log':
      return msg('Paused where this was logged: {text}', {
        text: incident.message ?? cut(incident.text, 200),
      });
    case 'write':
      return msg("Paused where {key} is written to store ''{store}''.", {
        key: lineOf(cause?.kind === 'write' ? cause.key : incident.pairs[0][0]),
        store: incident.store,
      });
    case 'exception':
      return msg('Paused at an exception: {error}', { error: incident.message });
    case 'failure':
      return msg("Paused where ''{bolt}'' fails {values}.", {
        bolt: incident.component,
        values: lineOf(incident.values),
      });
    case 'timeout':
      return msg("Paused where message {id} of ''{spout}'' times out.", {
        id: lineOf(incident.messageId),
        spout: incident.component,
      });
  }
}

export function notFound(cause: Exclude<Cause, { kind: 'moment' }>, untilMs: number): Text {
  const seconds = untilMs / 1000;
  switch (cause.kind) {
    case 'exception':
      return msg('This run has no such exception in its first {seconds, number, ::.#} s.', { seconds });
    case 'failure':
      return msg('No bolt fails a tuple in the first {seconds, number, ::.#} s of this run.', { seconds });
    case 'timeout':
      return msg('No tree times out in the first {seconds, number, ::.#} s of this run.', { seconds });
    case 'log':
      return msg('This run does not log that line in its first {seconds, number, ::.#} s.', { seconds });
    case 'write':
      return msg('This run does not write that key in its first {seconds, number, ::.#} s.', { seconds });
    case 'call':
      return msg('That task makes no such call in the first {seconds, number, ::.#} s of this run.', {
        seconds,
      });
  }
}
