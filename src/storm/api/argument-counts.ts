/** How many arguments each method of the API takes. The collectors check their own, at less cost. */
import { limitArguments } from '../../kernel/extra-arguments';
import { Config } from './config';
import { TopologyContext } from './context';
import { WorkerTopologyContext } from './worker-context';
import { Cluster } from './scheduler';
import { BoltDeclarer, SpoutDeclarer, StormSubmitter, TopologyBuilder } from './topology-builder';

limitArguments(TopologyBuilder.prototype, { setSpout: 3, addWorkerHook: 1, createTopology: 0 });
limitArguments(StormSubmitter, { submitTopology: 3 });
limitArguments(SpoutDeclarer.prototype, {
  setNumTasks: 1,
  setMaxTaskParallelism: 1,
  setMaxSpoutPending: 1,
  setDebug: 1,
  addConfiguration: 2,
  addConfigurations: 1,
});
limitArguments(BoltDeclarer.prototype, {
  shuffleGrouping: 2,
  allGrouping: 2,
  globalGrouping: 2,
  noneGrouping: 2,
  directGrouping: 2,
  localOrShuffleGrouping: 2,
  fieldsGrouping: 3,
  partialKeyGrouping: 3,
  customGrouping: 3,
});
limitArguments(Config.prototype, {
  put: 2,
  putAll: 1,
  setNumWorkers: 1,
  setNumAckers: 1,
  setMessageTimeoutSecs: 1,
  setMaxSpoutPending: 1,
  setMaxTaskParallelism: 1,
  setStatsSampleRate: 1,
  setNumEventLoggers: 1,
  setDebug: 1,
});
limitArguments(WorkerTopologyContext.prototype, { getComponentOutputFields: 2 });
limitArguments(TopologyContext.prototype, {
  getThisOutputFields: 1,
  addTaskHook: 1,
  registerCounter: 1,
  registerGauge: 2,
  registerMeter: 1,
  registerHistogram: 1,
  registerTimer: 1,
});
limitArguments(Cluster.prototype, { assign: 3, freeSlot: 1, freeSlots: 1 });
