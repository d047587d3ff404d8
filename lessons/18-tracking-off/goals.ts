import {
  defineCheck,
  msg,
  refuse,
  sumOf,
  wantKeptUp,
  wantReceived,
  wantStore,
  wantWrittenBeforeAcked,
} from 'teacup/goals';
import type { Run } from 'teacup/goals';

const CRASH_RUN_SECONDS = 16;

const ridesOf = (run: Run) => run.records<{ id: string; pence: number }>('rides');

/** The messages that ackers got from these components. */
function ackerMessages(run: Run, ...from: string[]) {
  const inputs = run.executors('__acker').flatMap((executor) => executor.inputs);
  return sumOf(inputs, ({ component, executed }) => (from.includes(component) ? executed : 0));
}

const allAckerMessages = (run: Run) => ackerMessages(run, 'pings', 'map', 'rides', 'bill', 'ticker');

export default defineCheck({
  trials: {
    shown: { seeds: [1] },
    unseen: { hidden: 'rush-hour', seeds: [2, 3] },
    crash: { hidden: 'rush-hour', actions: ['2.5 stop worker:1'], seconds: CRASH_RUN_SECONDS, seeds: [1, 2] },
  },
  goals: {
    pings: {
      on: ['shown', 'unseen'],
      judge(run) {
        if (ackerMessages(run, 'pings', 'map') > 0)
          refuse(
            msg(
              "Storm still tracks the positions: ''pings'' hears an ack for each tuple that has a message id.",
            ),
            {
              show: 'column:spouts/acked',
            },
          );
        const positions = run.records<string>('pings').map((position) => [position]);
        wantReceived(run, 'map', positions);
      },
    },
    ticker: {
      on: ['shown', 'unseen'],
      judge(run) {
        if (ackerMessages(run, 'ticker') > 0)
          refuse(
            msg(
              "The fares are still part of the rides’ trees, so ''ticker'' sends the acker a message for each one.",
            ),
            {
              show: 'tab:tuples',
            },
          );
        const fares = ridesOf(run).map(({ pence }) => [pence]);
        wantReceived(run, 'ticker', fares);
      },
    },
    billed(run) {
      wantStore(
        run,
        'bills',
        ridesOf(run).map(({ id, pence }) => [id, pence]),
      );
      wantKeptUp(run, 'rides');
      // A crash may happen to miss the moment at which a ride is acked and not yet billed.
      if (run.timeMs === CRASH_RUN_SECONDS * 1000) wantWrittenBeforeAcked(run, 'rides', 'rides', 'bills');
    },
  },
  figures: {
    starter: {
      tuples: (run) => sumOf(['map', 'bill', 'ticker'], (bolt) => run.received(bolt).length),
      messages: allAckerMessages,
      trees: (run) => run.spout('pings').acked + run.spout('rides').acked,
    },
    solution: { left: allAckerMessages },
  },
});
