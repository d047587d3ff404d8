import {
  defineCheck,
  msg,
  refuse,
  timeSpan,
  wantKeptUp,
  wantNoCrash,
  wantStore,
  wantTracked,
  wantWrittenBeforeAcked,
} from 'teacup/goals';
import type { Run } from 'teacup/goals';

const HEAP_BYTES = 16 * 1024 * 1024;

const scansOf = (run: Run) => run.records<{ id: string | number; image: string }>('scans');

function slowestTree(run: Run) {
  return run
    .outcomes('scans')
    .reduce((slowest, tree) => (tree.latencyMs > slowest.latencyMs ? tree : slowest));
}

export default defineCheck({
  trials: { shown: { seeds: [1] }, unseen: { hidden: 'all-at-once', seeds: [2, 3] } },
  goals: {
    survives(run) {
      wantNoCrash(run);
      const over = run.moments.find(({ state }) =>
        state.workers.some(({ report }) => report.heapBytes > HEAP_BYTES),
      );
      if (!over) return;
      refuse(
        msg(
          'A worker used more than 16 MB of heap. A bigger heap only makes room for a bigger pile of scans.',
        ),
        {
          show: 'tab:cluster',
          atMs: over.timeMs,
        },
      );
    },
    prompt(run) {
      wantTracked(run, 'scans');
      const { latencyMs, timeMs } = slowestTree(run);
      if (Math.round(latencyMs) > 3000)
        refuse(
          msg(
            "A scan took {time} from emit to ack. Too many scans were waiting in the inboxes of ''shelve''.",
            {
              time: timeSpan(latencyMs),
            },
          ),
          { show: 'tab:tuples', atMs: timeMs + 1 },
        );
      wantWrittenBeforeAcked(run, 'scans', 'scans', 'vault');
    },
    // A record keeps only the start of a long string, and then its length.
    shelved(run) {
      wantKeptUp(run, 'scans');
      wantStore(
        run,
        'vault',
        scansOf(run).map(({ id, image }) => [id, Number(image.split('…')[1])]),
      );
    },
  },
  figures: {
    starter: {
      diesAt: (run) => run.state.errors[0].timeMs / 1000,
    },
    'relies on backpressure alone': { waits: (run) => slowestTree(run).latencyMs / 1000 },
  },
});
