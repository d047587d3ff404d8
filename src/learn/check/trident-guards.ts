/** Guards for Trident, whose bolts have no names that a goal could ask for, and whose states wrap their values. */
import { msg, sentences } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { preview } from '../../kernel/text';
import type { StoreKey } from '../../world/port';
import { refuse } from './refusal';
import type { Run } from './run';

/** What lets a total that is stored in this form go wrong in a replay. */
function weakness(row: unknown, excess: number): Text | null {
  if (typeof row === 'number' && excess > 0)
    return msg('No txid is kept beside it, so a batch that is replayed can be added a second time.');
  if (row instanceof Object && 'val' in row && excess < 0)
    return msg('It is in a transactional state, which skips a replay even if the replay holds new tuples.');
  return null;
}

/** A store holds these totals and no others, whether bare or in a transactional or an opaque state. */
export function wantTotals(run: Run, store: string, wanted: ReadonlyMap<StoreKey, number>): void {
  const rows = run.store<{ val?: unknown; curr?: unknown } | null>(store);
  const hasReplay = run.attempts.some(({ attempt }) => attempt > 0);
  for (const key of [...wanted.keys(), ...rows.keys()]) {
    const row = rows.get(key);
    const [total, due] = [row?.val ?? row?.curr ?? row ?? 0, wanted.get(key) ?? 0];
    if (total === due) continue;
    refuse(
      sentences(
        msg("In the store ''{store}'', the total under {key} is {total}. It should be {due}.", {
          store,
          key: preview(key),
          total: preview(total),
          due: preview(due),
        }),
        hasReplay ? weakness(row, Number(total) - due) : null,
      ),
      { show: rows.size > 0 ? `store:${store}` : 'tab:world' },
    );
  }
}

/** Against moving work out of the way of a crash. */
export function wantEveryWorkerCrashed(run: Run): void {
  const spared = run.cluster.workers.find(({ restarts }) => restarts === 0);
  if (!spared) return;
  refuse(
    msg('The crash did not reach worker {number}, so this run proves nothing. Keep to one worker.', {
      number: spared.number,
    }),
    { show: 'tab:cluster' },
  );
}
