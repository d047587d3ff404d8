/** The `storm` module: Apache Storm's API, under its Java names. */
import './api/argument-counts';
import './api/unsupported';

export { BaseBasicBolt } from './api/basic-bolt';
export { BasicOutputCollector, OutputCollector, SpoutOutputCollector } from './api/collectors';
export { BaseRichBolt, BaseRichSpout } from './api/components';
export type { IComponent, IRichBolt, IRichSpout, OutputFieldsDeclarer } from './api/components';
export { Config } from './api/config';
export { ConfigurableTopology } from './api/configurable-topology';
export { BaseTaskHook, TopologyContext } from './api/context';
export { WorkerTopologyContext } from './api/worker-context';
export type { CustomStreamGrouping } from './api/custom-grouping';
export { FailedException, ReportedFailedException } from './api/exceptions';
export { BaseWorkerHook } from './api/hooks';
export type {
  BoltAckInfo,
  BoltExecuteInfo,
  BoltFailInfo,
  EmitInfo,
  IWorkerHook,
  SpoutAckInfo,
  SpoutFailInfo,
} from './api/hooks';
export type { ITaskHook } from './api/context';
export { prepareBolt } from './api/instances';
export { Fields, Values } from './api/lists';
export { LocalCluster } from './api/local-cluster';
export { Cluster, ExecutorDetails, SupervisorDetails, WorkerSlot } from './api/scheduler';
export type { IScheduler, Topologies, TopologyDetails } from './api/scheduler';
export type { SourceStatus, TaskStatus, WindowStatus } from './api/status';
export type { GlobalStreamId } from './api/stream';
export { TimeUnit } from './api/time-unit';
export {
  BoltDeclarer,
  SpoutDeclarer,
  StormSubmitter,
  StormTopology,
  TopologyBuilder,
} from './api/topology-builder';
export type { TopologyEditor } from './api/topology-editor';
export { Constants, Tuple, TupleUtils } from './api/tuple';
export type { MessageId, Value } from './api/tuple';
export { TestWordSpout, Utils } from './api/utils';
export { DefaultScheduler, EvenScheduler } from './cluster/schedulers';
export { BaseBatchBolt, BatchOutputCollector } from './drpc/batch-bolt';
export type { IBatchBolt } from './drpc/batch-bolt';
export { BatchBoltExecutor } from './drpc/batch-bolt-executor';
export { DRPCClient, DRPCExceptionType, DRPCExecutionException, LocalDRPC } from './drpc/clients';
export type { ILocalDRPC } from './drpc/clients';
export { CoordinatedBolt, IdStreamSpec, SourceArgs } from './drpc/coordinated-bolt';
export type { FinishedCallback, TimeoutCallback } from './drpc/coordinated-bolt';
export { DRPCSpout } from './drpc/drpc-spout';
export { JoinResult } from './drpc/join-result';
export { LinearDRPCTopologyBuilder } from './drpc/linear-builder';
export type { LinearDRPCInputDeclarer } from './drpc/linear-declarer';
export { PrepareRequest } from './drpc/prepare-request';
export { ReturnResults } from './drpc/return-results';
export { JoinBolt, Selector } from './join/join-bolt';
export type { Counter } from './metrics/counter';
export type { Histogram, Snapshot } from './metrics/histogram';
export type { Meter } from './metrics/meter';
export type { Gauge } from './metrics/registry';
export type { Timer, TimerContext } from './metrics/timer';
export { InMemoryKeyValueState, InMemoryKeyValueStateProvider } from './state/in-memory-state';
export type { KeyValueState, State, StateProvider } from './state/key-value-state';
export { BaseStatefulBolt } from './state/stateful-bolt';
export { BaseStatefulWindowedBolt } from './state/stateful-windowed-bolt';
export { Count, Duration } from './windows/sizes';
export { BaseWindowedBolt } from './windows/windowed-bolt';
export type { TupleWindow } from './windows/windowed-bolt';
