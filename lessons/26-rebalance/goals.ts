import {
  defineCheck,
  msg,
  refuse,
  wantKeptUp,
  wantNoneRefused,
  wantStore,
  wantWrittenBeforeAcked,
} from 'teacup/goals';

const DEACTIVATED_AT_SECS = 8;

export default defineCheck({
  trials: { shown: { seeds: [1] }, unseen: { hidden: 'other-orders', seeds: [2, 3] } },
  goals: {
    grows(run) {
      const atFirst = run.at(0).bolt('issue').executors;
      if (atFirst > 2)
        refuse(
          msg(
            "''issue'' starts with {executors, plural, one {# executor} other {# executors}}. It should start with two, and grow later.",
            {
              executors: atFirst,
            },
          ),
          { show: 'column:bolts/executors', atMs: 1000 },
        );
      const evidence = { show: 'column:bolts/executors' } as const;
      if (!run.chosen.some(({ action }) => action.kind === 'rebalance'))
        refuse(
          msg('There is no rebalance under “Your actions”. Keep one from a run, or type one in.'),
          evidence,
        );
      const { executors, tasks } = run.bolt('issue');
      if (executors >= 6) return;
      if (tasks < 6)
        refuse(
          msg(
            "''issue'' has only {tasks, plural, one {# task} other {# tasks}}, so no rebalance can give it six executors.",
            { tasks },
          ),
          { show: 'column:bolts/tasks' },
        );
      wantNoneRefused(run);
      refuse(
        msg(
          "''issue'' ends with {executors, plural, one {# executor} other {# executors}}. The rebalance should give it at least six.",
          { executors },
        ),
        evidence,
      );
    },
    issued(run) {
      if (run.topology.status !== 'ACTIVE') {
        wantNoneRefused(run);
        refuse(
          msg('The topology is not active at the end of the run. Activate it when the rebalance is over.'),
          {
            show: 'tab:storm-ui',
          },
        );
      }
      wantKeptUp(run, 'orders');
      wantWrittenBeforeAcked(run, 'orders', 'orders', 'tickets');
      wantStore(
        run,
        'tickets',
        run.records<{ id: string | number }>('orders').map(({ id }) => [id, 'issued']),
      );
    },
    once(run) {
      const count = run.topic('orders').writtenMore;
      if (count === 0) return;
      refuse(
        msg(
          '{count, plural, one {# ticket was} other {# tickets were}} issued more than once. Let the open orders finish before the workers restart.',
          { count },
        ),
        { show: 'tab:world' },
      );
    },
  },
  figures: {
    starter: {
      open: (run) => run.emitted('orders').length - run.at(DEACTIVATED_AT_SECS).spout('orders').acked,
      drainSecs: (run) =>
        Math.max(...run.outcomes('orders').map(({ timeMs }) => timeMs)) / 1000 - DEACTIVATED_AT_SECS,
      failed: (run) => run.spout('orders').failed,
    },
  },
});
