import {
  defineCheck,
  msg,
  refuse,
  timeSpan,
  wantKeptUp,
  wantNoCrash,
  wantStore,
  wantWrittenBeforeAcked,
} from 'teacup/goals';
import type { Run } from 'teacup/goals';

/** A minute, less the time that a call may take. */
const LEAST_GAP_MS = 59_000;

const readingsOf = (run: Run) => run.records<{ id: string; grams: number }>('readings');

function allSaved(run: Run) {
  wantNoCrash(run);
  wantStore(
    run,
    'database',
    readingsOf(run).map(({ id, grams }) => [id, grams]),
  );
}

export default defineCheck({
  trials: {
    shown: { seeds: [1] },
    unseen: { hidden: 'other-hive', seeds: [2] },
    crash: { hidden: 'other-hive', actions: ['25 stop worker:1'], seconds: 95, seeds: [3] },
  },
  goals: {
    saved: { on: ['shown', 'unseen'], judge: allSaved },
    minutely(run) {
      const callsMs = [...new Set(run.writes('database').map(({ timeMs }) => timeMs))];
      for (const [index, timeMs] of callsMs.slice(1).entries()) {
        const gapMs = timeMs - callsMs[index];
        if (gapMs >= LEAST_GAP_MS) continue;
        refuse(
          msg('The database was called only {gap} after the call before. It may be called once a minute.', {
            gap: timeSpan(gapMs),
          }),
          { show: 'tab:world', atMs: timeMs + 1 },
        );
      }
    },
    calm: {
      on: ['shown', 'unseen'],
      judge(run) {
        const failure = run.outcomes('scale').find(({ acked }) => !acked);
        if (failure)
          refuse(
            msg(
              "''{id}'' failed {wait} after it was emitted. Each reading has to be acked before its timeout.",
              {
                id: readingsOf(run)[failure.messageId].id,
                wait: timeSpan(failure.latencyMs),
              },
            ),
            { show: 'tab:tuples', atMs: failure.timeMs + 1 },
          );
        wantKeptUp(run, 'readings');
      },
    },
    crash: {
      on: ['crash'],
      judge(run) {
        allSaved(run);
        // With more workers, the crash may miss the one that holds the batch.
        wantWrittenBeforeAcked(run, 'scale', 'readings', 'database');
      },
    },
  },
  figures: {
    starter: {
      readings: (run) => run.topic('readings').produced,
      stranded: (run) => run.topic('readings').lost!,
    },
  },
});
