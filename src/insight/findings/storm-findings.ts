import type { Symptom } from '../../kernel/reporter';
import type { StormState, WorkerReport } from '../../storm/feed';
import type { Finding, FindingKind } from '../finding';
import type { Outages } from '../traces/outages';
import type { BatchLog } from '../trident/batch-log';
import { tridentRules } from '../trident/rules';
import { backlogsOf } from './accounts/backlogs';
import { taskAwaitsBatches } from './accounts/batches';
import { TreeAccount } from './accounts/trees';
import { Evidence } from './evidence';
import { SHORT_SECS } from './executor-history';
import { FindingList } from './finding-list';
import { hides } from './hiding';
import { crashLoop, slips, spoiltTrees } from './rules/code';
import { alwaysFails, failIgnored, lostUnanchored, poisonTuple } from './rules/failures';
import { neverAcked, stalls } from './rules/held';
import { load } from './rules/load';
import { deadlock, idleTasks, rebalanceCapped } from './rules/placement';
import { openRequests, results } from './rules/requests';
import type { Rule } from './rules/rule';
import { blockedSpout, noMessageId, pendingOvershoot } from './rules/spouts';
import { checkpointsStalled, countedTwice, stateLost } from './rules/state';
import { slowTrees } from './rules/timeouts';
import { eventTime } from './rules/windows';

/** These take a few steady seconds to see. */
const OF_LOAD: FindingKind[] = [
  'bottleneck',
  'skew',
  'idle-tasks',
  'pending-too-low',
  'too-few-partitions',
  'rate-capped',
];

function plainRules(): Rule[] {
  return [
    slips,
    spoiltTrees,
    crashLoop(),
    noMessageId,
    blockedSpout,
    pendingOvershoot,
    failIgnored,
    lostUnanchored,
    poisonTuple(),
    alwaysFails(),
    eventTime,
    openRequests,
    results,
    stateLost(),
    countedTwice,
    checkpointsStalled(),
    stalls,
    neverAcked,
    deadlock,
    idleTasks(),
    load,
    slowTrees(),
    rebalanceCapped,
  ];
}

/** Brings the two accounts up to date once a second, and asks each rule what it sees. */
export class StormFindings {
  private readonly evidence = new Evidence();
  private readonly trees: TreeAccount;
  private readonly list = new FindingList();
  private readonly rules: Rule[];

  /** Trident does the anchoring, acking and replaying itself, so its topologies have other things that go wrong. */
  constructor(outages: Outages, batches: BatchLog | null) {
    this.rules = batches
      ? [slips, crashLoop(), failIgnored, rebalanceCapped, openRequests, ...tridentRules(batches, outages)]
      : plainRules();
    this.trees = new TreeAccount(outages);
  }

  /** Reports come whenever someone looks, so this only gathers. */
  receive(report: WorkerReport): void {
    this.evidence.receive(report);
    this.trees.receive(report);
  }

  sample(state: StormState, symptoms: Symptom[]): void {
    const { evidence, trees, list } = this;
    evidence.symptoms.add(symptoms);
    evidence.update(state);
    trees.update(
      state.timeMs,
      (task) => evidence.componentOfTask(task)?.id,
      (task) => taskAwaitsBatches(evidence, task),
    );
    const accounts = { backlogs: backlogsOf(evidence), trees: trees.answers };
    const seen = this.rules.flatMap((rule) => [...rule(evidence, accounts)]);
    const active = list.all().filter((finding) => finding.active);
    list.advance(state.timeMs);
    for (const diagnosis of seen)
      if (![...seen, ...active].some((cause) => hides(cause, diagnosis, evidence.shape))) list.see(diagnosis);
    // A pause mends nothing.
    for (const { kind, component } of active)
      if (state.cluster.status !== 'ACTIVE' || (OF_LOAD.includes(kind) && evidence.steadySecs <= SHORT_SECS))
        list.sustain(kind, component);
    list.clearUnseen();
  }

  all(): Finding[] {
    return this.list.all();
  }
}
