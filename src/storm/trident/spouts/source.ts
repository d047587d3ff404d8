/** Tells what kind of spout a program has given, and turns it into the one kind that Trident runs. */
import { checkStrings } from '../../../kernel/arguments';
import { classesOf } from '../../../kernel/classes';
import { msg } from '../../../kernel/message';
import { ProgramError } from '../../../kernel/source';
import type { IComponent, IRichSpout } from '../../api/components';
import type { Value } from '../../api/tuple';
import { declaredStreams } from '../../plan/declared-streams';
import { checkDistinct, checkOperation, hasMethod } from '../api/arguments';
import { andThen } from '../../api/waiting';
import { partitionedSpout } from './partitioned';
import { PlainEmitter } from './plain';
import type { IBatchSpout, BatchSource } from './spout';
import { TransactionalTopicSpout } from './topic-spouts';

export interface Source {
  name: string;
  /** As the program gave it. Each task adapts a copy. */
  given: IComponent;
  fields: string[];
  adapt(copy: Value): BatchSource;
  /** Whether its tasks take part in the commit. */
  commits: boolean;
  isDrpc?: boolean;
}

function batchSpout(spout: IBatchSpout): BatchSource {
  return {
    getCoordinator: () => ({}),
    getEmitter: (_stream, conf, context) =>
      andThen(spout.open?.(conf, context), () => ({
        emitBatch: (tx, _meta, collector) => spout.emitBatch(tx.getTransactionId(), collector),
        success: (tx) => spout.ack?.(tx.getTransactionId()),
        close: () => spout.close?.(),
      })),
  };
}

function plainSpout(spout: IRichSpout): BatchSource {
  return {
    getCoordinator: () => ({}),
    getEmitter: (_stream, conf, context) => new PlainEmitter(spout, conf, context),
  };
}

function fieldsOfPlain(spout: IRichSpout): string[] {
  const streams = declaredStreams(spout);
  if (streams.length === 1) return streams[0].fields;
  throw new ProgramError(
    msg('Trident only supports spouts that declare a single stream, and this one declares {count, number}.', {
      count: streams.length,
    }),
  );
}

export function sourceOf(name: string, given: Value): Source {
  if (typeof given === 'function') {
    throw new ProgramError(
      msg(
        "Unlike setSpout, newStream takes an instance, and copies it for each task. Write newStream(''{name}'', new …()).",
        { name },
      ),
    );
  }
  const source = (fields: string[], adapt: Source['adapt'], commits = false): Source => ({
    name,
    given,
    fields: checkDistinct('newStream', checkStrings('getOutputFields()', fields)),
    adapt,
    commits,
  });
  if (hasMethod(given, 'nextTuple')) return source(fieldsOfPlain(given), plainSpout);
  if (!hasMethod(given, 'getEmitter'))
    return source(
      checkOperation('newStream', given, ['emitBatch', 'getOutputFields']).getOutputFields(),
      batchSpout,
    );
  const fields = checkOperation('newStream', given, ['getCoordinator', 'getOutputFields']).getOutputFields();
  // These kinds have methods of the same names, so only what the class says it implements tells them apart.
  const says = (type: string): boolean =>
    classesOf(given).some(([, { interfaces }]) => interfaces.includes(type));
  if (says('ITridentSpout') || says('ICommitterTridentSpout'))
    return source(fields, (copy) => copy, says('ICommitterTridentSpout'));
  return source(
    fields,
    partitionedSpout,
    !says('IPartitionedTridentSpout') && !(given instanceof TransactionalTopicSpout),
  );
}
