import type { Random } from '../../kernel/random';
import { msg, quotedNames } from '../../kernel/message';
import type { Message } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { Config } from '../api/config';
import type { WorkerTopologyContext } from '../api/worker-context';
import type { Stream } from '../api/stream';
import type { DeclaredInput } from '../api/topology-builder';
import { custom } from './custom';
import { Fields } from './fields';
import { SAME_WORKER } from './grouper';
import type { Grouper, Neighbourhood } from './grouper';
import { LoadAwareShuffle } from './load-aware-shuffle';
import { OneTask } from './one-task';
import { PartialKey } from './partial-key';
import { Shuffle } from './shuffle';

/** The worker that a grouper sends from. */
export interface GrouperHome {
  config: Config;
  context: WorkerTopologyContext;
  neighbourhood: Neighbourhood;
  ids: Random;
}

function refusing(message: Message): Grouper {
  return {
    choose() {
      throw new ProgramError(message);
    },
  };
}

function anyShuffle(tasks: number[], { config, neighbourhood, ids }: GrouperHome): Grouper {
  if (tasks.length === 1) return new OneTask(tasks[0]);
  if (config.get(Config.TOPOLOGY_DISABLE_LOADAWARE_MESSAGING)) return new Shuffle(tasks, ids);
  const lower = config.get(Config.TOPOLOGY_LOCALITYAWARE_LOWER_BOUND);
  const higher = config.get(Config.TOPOLOGY_LOCALITYAWARE_HIGHER_BOUND);
  return new LoadAwareShuffle(tasks, neighbourhood, { lower, higher }, ids);
}

/** `tasks` are the subscriber's, in order. */
export function makeGrouper(
  input: DeclaredInput,
  stream: Stream,
  tasks: number[],
  home: GrouperHome,
): Grouper {
  const { streamId, componentId } = stream;
  const keyPositions = input.fields.map((field) => stream.fields.indexOf(field));
  if (keyPositions.includes(-1)) {
    return refusing(
      msg("A bolt groups stream ''{streamId}'' of ''{componentId}'' by {key}, but its fields are {fields}.", {
        streamId,
        componentId,
        key: quotedNames(input.fields),
        fields: quotedNames(stream.fields),
      }),
    );
  }
  const global = new OneTask(tasks[0]);
  switch (input.grouping) {
    case 'shuffle':
      return anyShuffle(tasks, home);
    case 'localOrShuffle': {
      const local = tasks.filter((task) => home.neighbourhood.distanceTo(task) === SAME_WORKER);
      return anyShuffle(local.length > 0 ? local : tasks, home);
    }
    case 'fields':
      return keyPositions.length === 0 ? global : new Fields(tasks[0], tasks.length, keyPositions);
    case 'partialKey':
      return new PartialKey(tasks, keyPositions);
    case 'all':
      return { choose: () => tasks };
    case 'global':
      return global;
    case 'none':
      return { choose: () => tasks[home.ids.below(tasks.length)] };
    case 'custom':
      return custom(tasks, input, stream, home.context);
    case 'direct':
      return refusing(
        msg(
          "Cannot do regular emit to direct stream: a bolt takes stream ''{streamId}'' of ''{componentId}'' by direct grouping. Use emitDirect.",
          { streamId, componentId },
        ),
      );
  }
}
