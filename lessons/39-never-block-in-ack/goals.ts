import { defineCheck, msg, refuse, wantKeptUp, wantStore } from 'teacup/goals';
import type { Run } from 'teacup/goals';

interface Sale {
  id: number;
  soldMs: number;
}

/** The mail recovers in the end, so a ticket that is missing then is lost, and not merely late. */
const SLOW_SPELL = ['4 latency mail 500', '15 latency mail 5'];
/** Longer than an answer could wait, if it guessed when a ticket had gone. */
const STALL = ['4 latency mail 4000', '15 latency mail 5'];

function firstWriteMs(run: Run, store: string, key: string | number) {
  return run.writes(store).find((write) => write.key === key)?.timeMs ?? Infinity;
}

export default defineCheck({
  trials: {
    shown: { seeds: [1] },
    busier: { hidden: 'other-show', seeds: [2, 3] },
    crash: { hidden: 'other-show', actions: [...SLOW_SPELL, '8.2 stop worker:1'], seconds: 40, seeds: [1] },
    laterCrash: {
      hidden: 'other-show',
      actions: [...STALL, '11.6 stop worker:1'],
      seconds: 40,
      seeds: [2],
    },
  },
  goals: {
    seats: {
      on: ['shown', 'busier'],
      judge(run) {
        for (const { id, soldMs } of run.records<Sale>('sales')) {
          if (firstWriteMs(run, 'seats', `seat-${id}`) - soldMs > 1000)
            refuse(msg('A second after sale {id}, its seat had still not been reserved.', { id }), {
              show: 'tab:world',
              atMs: soldMs + 1000,
            });
        }
      },
    },
    tickets: {
      on: ['shown', 'busier'],
      judge(run) {
        for (const { id, soldMs } of run.records<Sale>('sales')) {
          const sentMs = firstWriteMs(run, 'mail', id);
          if (sentMs < firstWriteMs(run, 'seats', `seat-${id}`))
            refuse(msg('The ticket for sale {id} was sent before its seat was reserved.', { id }), {
              show: 'tab:world',
              atMs: sentMs + 1,
            });
          if (sentMs - soldMs > 5000)
            refuse(msg('Five seconds after sale {id}, its ticket had still not been sent.', { id }), {
              show: 'tab:world',
              atMs: soldMs + 5000,
            });
        }
        wantKeptUp(run, 'sales');
      },
    },
    crash: {
      on: ['crash', 'laterCrash'],
      judge(run) {
        wantStore(
          run,
          'mail',
          run.records<Sale>('sales').map(({ id }) => [id, 'Your ticket for Twelfth Night']),
        );
      },
    },
  },
  figures: {
    starter: {
      capacity: (run) => run.bolt('reserve').capacity,
      latency: (run) => run.spout('sales').completeLatency,
      failed: (run) => run.spout('sales').failed,
      lag: (run) => run.topic('sales').lag,
    },
  },
});
