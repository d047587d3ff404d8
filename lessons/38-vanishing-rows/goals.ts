import {
  defineCheck,
  msg,
  refuse,
  wantKeptUp,
  wantNoneLost,
  wantStore,
  wantWrittenBeforeAcked,
} from 'teacup/goals';
import type { Run } from 'teacup/goals';

interface Reading {
  id: number;
  litres: number;
}

/** Both sets of readings end at about 18 s. */
const CALM_SECONDS = 25;

function everyRow(run: Run) {
  wantStore(
    run,
    'usage',
    run.records<Reading>('readings').map(({ id, litres }) => [id, litres]),
  );
}

export default defineCheck({
  trials: {
    shown: { seconds: 50, seeds: [1] },
    crashes: {
      hidden: 'other-readings',
      actions: ['3.2 stop worker:1', '14.1 stop worker:1'],
      seconds: 60,
      seeds: [2, 3],
    },
    calm: { hidden: 'other-readings', actions: [], seconds: CALM_SECONDS, seeds: [1, 2] },
  },
  goals: {
    kept: {
      on: ['shown', 'crashes'],
      judge(run) {
        wantNoneLost(run, 'readings');
        everyRow(run);
        // A few crashes cannot hit every gap between an ack and its write.
        wantWrittenBeforeAcked(run, 'readings', 'readings', 'usage');
      },
    },
    keepsUp: {
      on: ['calm'],
      judge(run) {
        wantKeptUp(run, 'readings');
        everyRow(run);
      },
    },
    batched: {
      on: ['calm'],
      judge(run) {
        const inserts = new Set(run.writes('usage').map(({ timeMs }) => timeMs));
        if (inserts.size <= CALM_SECONDS) return;
        refuse(
          msg(
            "The table got more than one insert a second. ''save'' should still collect the readings, and insert many at once.",
          ),
          { show: 'tab:world' },
        );
      },
    },
  },
  figures: {
    starter: {
      failed: (run) => run.spout('readings').failed,
      latency: (run) => run.spout('readings').completeLatency,
      lag: (run) => run.topic('readings').lag,
      produced: (run) => run.topic('readings').produced,
      rows: (run) => run.store('usage').size,
    },
  },
});
