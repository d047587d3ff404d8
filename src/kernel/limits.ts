export const MB = 1024 * 1024;

/** Past one of these comes a quick message that names it. */
export const LIMITS = {
  sourceBytes: MB,
  /** For one data file, and for all of a program's. */
  dataFileBytes: 5 * MB,
  dataBytes: 20 * MB,
  components: 200,
  tasks: 2000,
  streams: 2000,
  /** Of a Trident topology. */
  operations: 300,
  workers: 32,
  tupleBytes: MB,
  /** All the workers' heaps together, whatever each one's own size. It bounds the real memory of a run. */
  heapsBytes: 1536 * MB,
  nodes: 64,
  coresPerNode: 256,
  slotsPerNode: 32,
  partitions: 1000,
  /** For all of a run's stores together: what they hold, and the calls that have not ended. */
  storesBytes: 512 * MB,
  storeCalls: 500_000,
  /** Of one DRPC request, which must fit in a tuple; and of all that are unanswered together. */
  drpcArgsCharacters: 250_000,
  drpcCharacters: 100_000_000,
  drpcRequests: 100_000,
  /** What components keep in ZooKeeper. */
  zooKeeperBytes: 64 * MB,
  /** The first records of a topic, whose ids are kept to tell which were written. */
  scoredRecords: 1_000_000,
  callbackRealMs: 10_000,
} as const;
