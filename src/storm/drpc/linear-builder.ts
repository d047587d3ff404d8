import { checkName } from '../../kernel/arguments';
import { classLocation } from '../../kernel/classes';
import { limitArguments } from '../../kernel/extra-arguments';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { declareClient } from '../../world/client';
import type { BaseBasicBolt } from '../api/basic-bolt';
import type { IRichBolt } from '../api/components';
import { instantiate, richFormOf } from '../api/instances';
import { BoltDeclarer, isClass, TopologyBuilder } from '../api/topology-builder';
import type { DeclaredComponent, StormTopology } from '../api/topology-builder';
import { declaredStreams } from '../plan/declared-streams';
import type { StreamPlan } from '../plan/plan';
import { BaseBatchBolt } from './batch-bolt';
import type { IBatchBolt } from './batch-bolt';
import { BatchBoltExecutor, factoryOf } from './batch-bolt-executor';
import type { ILocalDRPC } from './clients';
import { CoordinatedBolt, IdStreamSpec, SourceArgs } from './coordinated-bolt';
import { checkLocalDRPC, DRPCSpout } from './drpc-spout';
import { JoinResult } from './join-result';
import { LinearDRPCInputDeclarer } from './linear-declarer';
import { doubtsAbout } from './linear-doubts';
import { PrepareRequest } from './prepare-request';
import { ReturnResults } from './return-results';
import { COORDINATED_STREAM, ID_STREAM, PREPARE_ID, RETURN_STREAM, SPOUT_ID } from './streams';

type Bolt = BaseBasicBolt | IBatchBolt | IRichBolt;

function boltId(index: number): string {
  return `bolt${index}`;
}

function isBatchBolt(bolt: Bolt): bolt is IBatchBolt {
  return bolt instanceof BaseBatchBolt || typeof (bolt as IBatchBolt)?.finishBatch === 'function';
}

function resultStream(bolt: IRichBolt, { location }: DeclaredComponent): StreamPlan {
  const streams = declaredStreams(bolt);
  if (streams.length !== 1)
    throw new ProgramError(
      msg(
        'The last bolt must declare exactly one stream, for the results. This one declares {count, number}.',
        {
          count: streams.length,
        },
      ),
      location,
    );
  if (streams[0].fields.length !== 2)
    throw new ProgramError(
      msg(
        "The last bolt must declare exactly two fields: the request's id, and then the result. This one declares {count, number}.",
        { count: streams[0].fields.length },
      ),
      location,
    );
  return streams[0];
}

/**
 * Builds a topology that serves one DRPC function with a line of bolts. The first gets the fields `request` and `args`.
 * Each must emit the request's id as its first value, and the last emits that id and the result.
 */
export class LinearDRPCTopologyBuilder {
  private readonly functionName: string;
  private readonly builder = new TopologyBuilder();
  private readonly bolts: { declared: DeclaredComponent; make: () => Bolt }[] = [];
  private topology: StormTopology | null = null;

  constructor(functionName: string) {
    this.functionName = checkName('LinearDRPCTopologyBuilder(function)', functionName);
    declareClient();
  }

  /** Adds a bolt after the others. Give a factory, or a bolt to be copied. Each but the first needs a grouping. */
  addBolt(bolt: Bolt | (() => Bolt), parallelismHint?: number | null): LinearDRPCInputDeclarer {
    if (Object(bolt) !== bolt || isClass(bolt) || (typeof bolt === 'function' && bolt.length > 0))
      throw new ProgramError(
        msg(
          'addBolt takes a bolt or its factory, and no id. Write addBolt(() => new MyBolt(), parallelism).',
        ),
      );
    if (this.topology) throw new ProgramError(msg('Add every bolt before you create the topology.'));
    const index = this.bolts.length;
    const make = factoryOf(bolt);
    const factory = (): IRichBolt | BaseBasicBolt => {
      const made = make();
      return isBatchBolt(made) ? new BatchBoltExecutor(make as () => IBatchBolt) : made;
    };
    this.builder.setBolt(boltId(index), factory, parallelismHint);
    const declared = this.builder.createTopology().components[index];
    this.bolts.push({ declared, make });
    return new LinearDRPCInputDeclarer(declared, index === 0 ? PREPARE_ID : boltId(index - 1));
  }

  /** The topology that serves this `LocalDRPC`. */
  createLocalTopology(drpc: ILocalDRPC): StormTopology {
    checkLocalDRPC('createLocalTopology', drpc);
    return this.createRemoteTopology();
  }

  /** The topology that serves the cluster's DRPC server. In Teacup that is the same one. */
  createRemoteTopology(): StormTopology {
    return (this.topology ??= this.build());
  }

  private build(): StormTopology {
    const { builder, bolts } = this;
    if (bolts.length === 0)
      throw new ProgramError(msg('A DRPC function needs at least one bolt. Call addBolt.'));
    const last = bolts[bolts.length - 1].declared;
    const lastBolt = richFormOf(instantiate(last)) as IRichBolt;
    const result = resultStream(lastBolt, last);
    const finishes = 'finishedId' in lastBolt;
    const doubts = doubtsAbout(
      bolts.map(({ declared }) => declared),
      finishes,
    );
    builder.setSpout(SPOUT_ID, () =>
      Object.assign(new DRPCSpout(this.functionName), { warningsAtSubmit: () => doubts }),
    );
    builder.setBolt(PREPARE_ID, () => new PrepareRequest()).noneGrouping(SPOUT_ID);
    bolts.forEach(({ declared }, index) => this.coordinate(index, declared === last && finishes));
    const [joinId, returnId] = [boltId(bolts.length), boltId(bolts.length + 1)];
    builder
      .setBolt(joinId, () => new JoinResult(PREPARE_ID))
      .fieldsGrouping(last.id, result.id, [result.fields[0]])
      .fieldsGrouping(PREPARE_ID, RETURN_STREAM, ['request']);
    builder.setBolt(returnId, () => new ReturnResults()).noneGrouping(joinId);
    return builder.createTopology();
  }

  /** If the last bolt finishes batches, only one of its tasks may finish each, or a request would have several results. */
  private coordinate(index: number, finishesInOneTask: boolean): void {
    const { declared, make } = this.bolts[index];
    const declarer = new BoltDeclarer(declared);
    const sources = new Map<string, SourceArgs>();
    if (index === 0 && declared.inputs.length === 0) declarer.noneGrouping(PREPARE_ID);
    if (index > 0) {
      // A request's args go to one task of the first bolt, so only that one reports.
      sources.set(boltId(index - 1), index === 1 ? SourceArgs.single() : SourceArgs.all());
      declarer.directGrouping(boltId(index - 1), COORDINATED_STREAM);
    }
    if (finishesInOneTask) declarer.fieldsGrouping(PREPARE_ID, ID_STREAM, ['request']);
    const idStream = finishesInOneTask ? IdStreamSpec.makeDetectSpec(PREPARE_ID, ID_STREAM) : null;
    declared.wrappers.push((bolt) => new CoordinatedBolt(bolt, sources, idStream));
    declared.location = classLocation(make() ?? {}) ?? declared.location;
  }
}

limitArguments(LinearDRPCTopologyBuilder.prototype, {
  addBolt: 2,
  createLocalTopology: 1,
  createRemoteTopology: 0,
});
