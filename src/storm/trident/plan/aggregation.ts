/** The steps that an aggregation comes to. A combiner runs on both sides of the repartition, so fewer tuples cross it. */
import { msg } from '../../../kernel/message';
import { ProgramError } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import type { Value } from '../../api/tuple';
import { checkDistinct, checkOperation, checkOutputs, hasMethod } from '../api/arguments';
import type { Call } from '../api/arguments';
import { Projection } from '../api/trident-tuple';
import { partitionOfBatch } from '../batches/batch-id';
import { Aggregate, Combining, Initialising, Reducing } from '../processors/aggregate';
import { Each } from '../processors/each-tuple';
import { Folding, Persist } from '../processors/states';
import type { StateFactory } from '../state/state';
import type { End, Flow } from './flow';
import { BATCH_GLOBAL, GLOBAL } from './partitioning';

/** What is aggregated together: a task's share of a batch, a whole batch, or a whole batch in partition 0. */
export type Scope = 'partition' | 'batch' | 'global';

export interface Aggregator {
  kind: 'combiner' | 'reducer' | 'general';
  operation: Value;
  inputs: string[];
  outputs: string[];
}

export function aggregatorOf(call: string, { inputs, operation, outputs: named }: Call): Aggregator {
  const kind = hasMethod(operation, 'combine')
    ? 'combiner'
    : hasMethod(operation, 'reduce')
      ? 'reducer'
      : 'general';
  const methods = { combiner: ['combine', 'zero'], reducer: ['reduce'], general: ['aggregate', 'complete'] }[
    kind
  ];
  checkOperation(call, operation, ['init', ...methods]);
  const outputs = checkOutputs(call, named);
  if (kind === 'general' || outputs.length === 1) return { kind, operation, inputs: inputs ?? [], outputs };
  throw new ProgramError(
    msg('A combiner or a reducer makes a single field, but {call} was given {outputs}.', {
      call,
      outputs: preview(outputs),
    }),
  );
}

export function aggregate(
  flow: Flow,
  start: End,
  key: string[] | null,
  scope: Scope,
  all: Aggregator[],
): End {
  const made = checkDistinct('aggregate', [...(key ?? []), ...all.flatMap(({ outputs }) => outputs)]);
  const step = (end: End, emptyAt: ConstructorParameters<typeof Aggregate>[2]): End => {
    const { fields } = end.node;
    const links = all.map(({ kind, operation, inputs, outputs }) => ({
      inputs: new Projection(fields, kind === 'combiner' ? outputs : inputs),
      aggregator:
        kind === 'general'
          ? operation
          : new Reducing(kind === 'reducer' ? operation : new Combining(operation)),
      outputs,
    }));
    return flow.add([end], made, {
      processor: new Aggregate(links, key && new Projection(fields, key), emptyAt),
    });
  };
  let end = start;
  for (const { operation, inputs, outputs } of all.filter(({ kind }) => kind === 'combiner')) {
    if (inputs.length === 0 && end.node.fields.includes(outputs[0]))
      throw new ProgramError(
        msg(
          "This aggregator was given no input fields. The list after it only names its result, which would be the duplicate field ''{field}''. To aggregate that field, put it before the aggregator, as in [''{field}''], new Sum(), [''total''].",
          { field: outputs[0] },
        ),
      );
    const processor = new Each(
      new Projection(end.node.fields, inputs),
      [new Initialising(operation)],
      outputs,
    );
    end = flow.add([end], [...end.node.fields, ...outputs], { processor });
  }
  if (scope === 'partition') return step(end, null);
  if (all.every(({ kind }) => kind === 'combiner')) end = step(end, null);
  if (key) return step(flow.partition(end, { kind: 'fields', fields: key }), null);
  if (scope === 'global') return step(flow.partition(end, GLOBAL), () => 0);
  return step(flow.partition(end, BATCH_GLOBAL), ({ id }, partitions) => partitionOfBatch(id, partitions));
}

export function persist(
  flow: Flow,
  end: End,
  factory: StateFactory,
  { inputs, operation, outputs }: Call,
): End {
  const processor = new Persist(new Projection(end.node.fields, inputs ?? []), [operation], outputs ?? []);
  const last = flow.add([end], outputs ?? [], { processor, factory });
  last.node.state = last.node;
  return last;
}

export function persistentAggregate(
  flow: Flow,
  start: End,
  key: string[] | null,
  factory: StateFactory,
  aggregator: Aggregator,
): End {
  const { kind, operation, inputs, outputs } = aggregator;
  if (kind === 'general') {
    throw new ProgramError(
      msg(
        'persistentAggregate takes a CombinerAggregator or a ReducerAggregator, since it must go on from a stored value.',
      ),
    );
  }
  const isCombiner = kind === 'combiner';
  const end = isCombiner
    ? aggregate(flow, start, key, 'global', [aggregator])
    : flow.partition(start, key ? { kind: 'fields', fields: key } : GLOBAL);
  const { fields } = end.node;
  const updater = new Folding(
    key && new Projection(fields, key),
    new Projection(fields, isCombiner ? outputs : inputs),
    isCombiner ? new Combining(operation) : operation,
  );
  return persist(flow, end, factory, {
    inputs: fields,
    operation: updater,
    outputs: [...(key ?? []), ...outputs],
  });
}
