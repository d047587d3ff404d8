/** Actions as people type them: `rebalance -w 5 -n 4 -e split=8`, `stop worker:1`. */
import { LIMITS } from '../kernel/limits';
import { msg, sentences } from '../kernel/message';
import type { Message, Text } from '../kernel/message';
import { isNear, nearest } from '../kernel/text';
import { ActionRefused } from './action';
import type { Action, StoreTarget, Target, TimedAction } from './action';

/* eslint-disable teacup/no-loose-text -- what people type is the same in every language */
export const USAGE: Record<Action['kind'], string> = {
  activate: 'activate',
  deactivate: 'deactivate',
  kill: 'kill [-w SECONDS]',
  rebalance: 'rebalance [-w SECONDS] [-n WORKERS] [-e ID=N]',
  stop: 'stop TARGET',
  start: 'start TARGET',
  'add-node': 'add-node',
  freeze: 'freeze worker:N SECONDS',
  rate: 'rate TOPIC N',
  latency: 'latency STORE MS',
  errors: 'errors STORE SHARE',
  drpc: 'drpc FUNCTION ARGS',
};
/* eslint-enable teacup/no-loose-text */

const STORM_COMMANDS = ['activate', 'deactivate', 'kill', 'rebalance'];
const WORD = /"(?:[^"\\]|\\.)*"|\S+/g;
const QUOTED = /^"(?:[^"\\]|\\.)*"$/;
const REQUEST = /^\s*drpc\s+("(?:[^"\\]|\\.)*"|\S+)(.*)$/s;
const TARGET = /^(nimbus$|zookeeper$|(node|supervisor|worker|store):)/;
const NUMBER = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** A name with spaces or quotes is written as a JSON string. */
function quoted(name: string): string {
  return /^[^\s"]+$/.test(name) ? name : JSON.stringify(name);
}

function wordsOf(text: string): string[] {
  try {
    return (text.match(WORD) ?? []).map((word) =>
      word.startsWith('"') ? (JSON.parse(word) as string) : word,
    );
  } catch {
    throw new ActionRefused(msg('A quoted name is not closed properly in: {text}', { text }));
  }
}

/** `name` is the number's name in the action's usage. */
function amount(name: string, word = ''): number {
  if (NUMBER.test(word) && Number.isFinite(Number(word))) return Number(word);
  throw new ActionRefused(msg("{name} must be a number of 0 or more, not ''{word}''.", { name, word }));
}

function count(name: string, word = '', max: number): number {
  if (/^[1-9]\d*$/.test(word) && Number(word) <= max) return Number(word);
  throw new ActionRefused(
    msg("{name} must be a whole number from 1 to {max, number}, not ''{word}''.", { name, max, word }),
  );
}

function share(word = ''): number {
  if (NUMBER.test(word) && Number(word) <= 1) return Number(word);
  throw new ActionRefused(msg("SHARE must be a number from 0 to 1, not ''{word}''.", { word }));
}

function targetOf(word: string): Target | StoreTarget {
  if (/^store:./s.test(word)) return { kind: 'store', name: word.slice('store:'.length) };
  if (word === 'nimbus' || word === 'zookeeper') return { kind: word };
  const match = /^(node|supervisor|worker):(\d+)$/.exec(word);
  if (match) return { kind: match[1] as 'node' | 'supervisor' | 'worker', number: Number(match[2]) };
  throw new ActionRefused(
    msg(
      "There is no ''{word}''. A target is nimbus, zookeeper, node:N, supervisor:N, worker:N or store:NAME.",
      { word },
    ),
  );
}

function command(kind: 'kill' | 'rebalance', words: string[]): Action {
  const action: Omit<Extract<Action, { kind: 'rebalance' }>, 'kind'> = {};
  for (let index = 0; index < words.length; index += 2) {
    const [flag, value] = words.slice(index);
    if (kind === 'kill' && TARGET.test(flag))
      throw new ActionRefused(
        msg('kill ends the whole topology. To crash one part of the cluster, write: stop {target}', {
          target: flag,
        }),
      );
    if (flag !== '-e' && words.indexOf(flag) < index)
      throw new ActionRefused(msg('{flag} is given twice.', { flag }));
    if (flag === '-w') action.waitSecs = amount('SECONDS', value);
    else if (flag === '-n' && kind === 'rebalance') action.workers = count('WORKERS', value, LIMITS.workers);
    else if (flag === '-e' && kind === 'rebalance' && value?.includes('=')) {
      const split = value.lastIndexOf('=');
      const executors = count('N', value.slice(split + 1), LIMITS.tasks);
      action.executors = [...(action.executors ?? []), [value.slice(0, split), executors]];
    } else
      throw new ActionRefused(
        msg("Cannot read ''{flag}'' there. Write: {usage}", { flag, usage: USAGE[kind] }),
      );
  }
  return { kind, ...action };
}

function actionOf([word = '', ...rest]: string[]): Action {
  if (!Object.hasOwn(USAGE, word)) {
    const known = Object.keys(USAGE);
    const guess = nearest(word, known);
    throw new ActionRefused(
      sentences(
        word !== '' && msg("There is no action ''{word}''.", { word }),
        isNear(word, guess) && msg("Did you mean ''{guess}''?", { guess }),
        msg('The actions are {known}.', { known }),
      ),
    );
  }
  const kind = word as Action['kind'];
  if (kind === 'kill' || kind === 'rebalance') return command(kind, rest);
  if (kind === 'drpc' || rest.length !== USAGE[kind].split(' ').length - 1)
    throw new ActionRefused(msg('Write: {usage}', { usage: USAGE[kind] }));
  switch (kind) {
    case 'stop':
    case 'start':
      return { kind, target: targetOf(rest[0]) } as Action;
    case 'freeze': {
      const target = targetOf(rest[0]);
      if (target.kind !== 'worker')
        throw new ActionRefused(msg('Only a worker can freeze. Write: {usage}', { usage: USAGE.freeze }));
      return { kind, worker: target.number, seconds: amount('SECONDS', rest[1]) };
    }
    case 'rate':
      return { kind, topic: rest[0], perSecond: amount('N', rest[1]) };
    case 'latency':
      return { kind, store: rest[0], latencyMs: amount('MS', rest[1]) };
    case 'errors':
      return { kind, store: rest[0], share: share(rest[1]) };
    default:
      return { kind };
  }
}

/** Storm's own command also names the topology. Only one is ever running here, so the name is passed over. */
function stormCommand([kind = '', ...rest]: string[]): Action {
  const words = rest.filter((word) => word !== '\\');
  const name = words.findIndex((word, index) => index % 2 === 0 && !word.startsWith('-'));
  return actionOf([kind, ...words.filter((_, index) => index !== name || !STORM_COMMANDS.includes(kind))]);
}

/** Throws `ActionRefused`. */
export function parseAction(text: string): Action {
  const [, name, rest] = REQUEST.exec(text) ?? [];
  if (name === undefined) {
    const words = wordsOf(text);
    return words[0] === 'storm' ? stormCommand(words.slice(1)) : actionOf(words);
  }
  // A request's args are all the rest of the line, so that they can be a sentence, or JSON.
  const args = rest.trim();
  return { kind: 'drpc', function: wordsOf(name)[0], args: QUOTED.test(args) ? wordsOf(args)[0] : args };
}

/** Reads "SECONDS ACTION". Throws `ActionRefused`. */
export function parseTimedAction(text: string): TimedAction {
  const [start, time] = /^\s*(\S*)/.exec(text) as RegExpExecArray;
  if (!NUMBER.test(time))
    throw new ActionRefused(
      msg("An action begins with its time in seconds, as in \"10 stop worker:1\", not with ''{time}''.", {
        time,
      }),
    );
  if (text.trim() === time)
    throw new ActionRefused(
      msg('An action must follow the time, with quotes around both, as in "10 stop worker:1".'),
    );
  const seconds = amount('SECONDS', time);
  return { atMs: Math.round(seconds * 1000), action: parseAction(text.slice(start.length)) };
}

export function formatTarget(target: Target | StoreTarget): string {
  if (target.kind === 'store') return quoted(`store:${target.name}`);
  return 'number' in target ? `${target.kind}:${target.number}` : target.kind;
}

export function formatAction(action: Action): string {
  switch (action.kind) {
    case 'kill':
    case 'rebalance': {
      const words: string[] = [action.kind];
      if (action.waitSecs !== undefined) words.push(`-w ${action.waitSecs}`);
      if (action.kind === 'kill') return words.join(' ');
      if (action.workers !== undefined) words.push(`-n ${action.workers}`);
      for (const [id, executors] of action.executors ?? []) words.push(`-e ${quoted(`${id}=${executors}`)}`);
      return words.join(' ');
    }
    case 'stop':
    case 'start':
      return `${action.kind} ${formatTarget(action.target)}`;
    case 'freeze':
      return [action.kind, formatTarget({ kind: 'worker', number: action.worker }), action.seconds].join(' ');
    case 'rate':
      return `rate ${quoted(action.topic)} ${action.perSecond}`;
    case 'latency':
      return `latency ${quoted(action.store)} ${action.latencyMs}`;
    case 'errors':
      return `errors ${quoted(action.store)} ${action.share}`;
    case 'drpc':
      return ['drpc', quoted(action.function), quoted(action.args)].join(' ');
    default:
      return action.kind;
  }
}

export function formatTimedAction({ atMs, action }: TimedAction): string {
  return `${atMs / 1000} ${formatAction(action)}`;
}

export function refusalText(action: TimedAction, reason: Text): Message {
  return msg('"{action}" was refused. {reason}', { action: formatTimedAction(action), reason });
}
