import { defineCheck, msg, refuse, sumOf, wantStore, wantWrittenBy } from 'teacup/goals';
import type { Run } from 'teacup/goals';

const PROMPT_SECS = 5;

/** The payments that have an order, with its tea. */
function sales(run: Run): { order: number; tea: string; cents: number }[] {
  const orders = run.records<{ order: number; tea: string }>('orders');
  return run
    .records<{ order: number; cents: number }>('payments')
    .flatMap((payment) =>
      orders.filter(({ order }) => order === payment.order).map(({ tea }) => ({ ...payment, tea })),
    );
}

/** A join by hand would have to keep every unpaid order for ever. */
function wantJoinedInWindows(run: Run): void {
  if (!run.isReadyMade('join', 'JoinBolt'))
    refuse(msg("''join'' must stay a JoinBolt, so that it forgets old orders. Change its window instead."), {
      show: 'node:join',
    });
  const paired = new Set(run.emitted('join').flatMap(({ values }) => values));
  const missed = sales(run).find(({ order }) => !paired.has(order));
  if (missed)
    refuse(
      msg(
        "''join'' never emitted order {order}. The order and its payment must be in the same window, at the same task.",
        { order: missed.order },
      ),
      { show: 'node:join' },
    );
}

export default defineCheck({
  trials: { shown: { seeds: [1] }, unseen: { hidden: 'slow-payers', seeds: [2] } },
  goals: {
    right(run) {
      wantJoinedInWindows(run);
      const due = new Map<string, number>();
      for (const { tea, cents } of sales(run)) due.set(tea, (due.get(tea) ?? 0) + cents);
      wantStore(run, 'takings', due);
      wantWrittenBy(run, 'takings', 'join');
    },
    prompt(run) {
      const all = sales(run);
      for (let seconds = PROMPT_SECS; seconds < run.moments.length; seconds++) {
        const paid = run.at(seconds - PROMPT_SECS).topic('payments').produced;
        const orders = run
          .records<{ order: number }>('payments')
          .slice(0, paid)
          .map(({ order }) => order);
        const due = sumOf(all, ({ order, cents }) => (orders.includes(order) ? cents : 0));
        const booked = sumOf(run.store<number>('takings', seconds).values(), (cents) => cents);
        if (booked < due)
          refuse(
            msg(
              'At {seconds, number} s, the takings add up to {booked, number} cents. But {due, number} cents had been paid 5 s before that.',
              { seconds, booked, due },
            ),
            { show: booked > 0 ? 'store:takings' : 'tab:world', atMs: seconds * 1000 },
          );
      }
    },
  },
  figures: {
    starter: { orders: (run) => run.records('orders').length, booked: (run) => run.writes('takings').length },
  },
});
