/** What the build knows of the paths that every tuple takes. None of it changes what the engine does. */

export interface HotPath {
  className: string;
  /** Each becomes one large method, with what it calls written into it. */
  methods: string[];
  /** The classes of receivers that have a meaning of their own on this path. */
  receivers?: Record<string, string>;
}

/** `turn` names the methods by which a host has an executor make its calls. */
function pathsFrom(...turn: string[]): HotPath[] {
  return [
    {
      className: 'BoltExecutor',
      methods: [...turn, 'emit'],
      receivers: {
        observer: 'BoltObserver',
        instance: 'BasicBoltExecutor',
        output: 'BoltTaskOutput',
        executor: 'BoltExecutor',
      },
    },
    { className: 'SpoutExecutor', methods: [...turn, 'emit'], receivers: { observer: 'SpoutObserver' } },
    { className: 'AckerExecutor', methods: turn, receivers: { observer: 'AckerObserver' } },
    { className: 'Link', methods: ['offer'] },
    { className: 'Worker', methods: ['receive'] },
  ];
}

export const LIVE_PATHS = pathsFrom('turn', 'loop');

export const SIMULATED_PATHS: HotPath[] = [
  ...pathsFrom('step'),
  { className: 'SimulatedHost', methods: ['wake', 'at'], receivers: { loop: 'EventLoop' } },
  { className: 'EventLoop', methods: ['fire'] },
];

/** The class that a variable or a field of this name usually holds. */
export const RECEIVERS: Record<string, string> = {
  clock: 'SimulatedHost',
  destination: 'Inbox',
  destinations: 'Inbox',
  heap: 'Heap',
  inbox: 'Inbox',
  inputs: 'InputCounters',
  ledger: 'Ledger',
  machine: 'Machine',
  outbox: 'Outbox',
  pending: 'RotatingMap',
  roots: 'RootMaker',
  route: 'Route',
  routes: 'Routes',
  trees: 'RotatingMap',
  soon: 'TimerLine',
  turns: 'TurnLine',
};

/** Methods that run for few tuples. V8 would inline them too, since it decides early, while most tuples are traced. */
export const SELDOM: Record<string, string[]> = {
  AckerObserver: ['tellOf'],
  BatchWriter: ['reserve'],
  BoltObserver: ['lookAtEmit', 'tellOfStart', 'tellOfAck', 'tellOfEnd'],
  CallLoop: ['makeQueuedCall'],
  Cores: ['steal'],
  ExecutorObserver: ['tellOfEmit', 'tellOfAckMessage'],
  Heap: ['sample', 'weigh'],
  Latest: ['renew'],
  Link: ['flush'],
  MutationWatch: ['check'],
  Outbox: ['retry', 'keep'],
  Random: ['drawAhead'],
  RootTable: ['replaceAll', 'entries'],
  Route: ['refuseArity', 'refuseSize', 'direct'],
  SpoutObserver: ['beginTrace', 'traceSent'],
  TurnLine: ['grow'],
  Tracer: ['sent', 'mayBegin', 'mayAdopt', 'ended'],
};

/** Fields that start at 0 and go on to hold fractions. */
export const FRACTIONAL_FIELD = /Ms$|^(callSquares|bytesUntilWeighing|earnedSteps)$/;
