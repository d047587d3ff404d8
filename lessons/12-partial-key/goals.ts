import {
  defineCheck,
  msg,
  preview,
  refuse,
  tally,
  wantExecuted,
  wantStore,
  wantWorkKept,
} from 'teacup/goals';
import type { Run } from 'teacup/goals';

const songsOf = (run: Run) => run.records<{ song: string }>('plays').map(({ song }) => song);

export default defineCheck({
  trials: {
    shown: { seeds: [1] },
    unseen: { hidden: 'other-hit' },
  },
  goals: {
    keepsUp(run) {
      wantExecuted(run, 'count', songsOf(run).length);
      wantWorkKept(run, 'count', 200);
    },
    narrow(run) {
      if (run.tasks('count').length <= 2)
        refuse(msg("With so few tasks of ''count'', no song could reach a third one. Keep it at 6 tasks."), {
          show: 'column:bolts/tasks',
        });
      const received = run.received('count');
      for (const song of new Set(songsOf(run))) {
        // An answer may have added something to the song's name, to spread it.
        const plays = received.filter(({ values }) => JSON.stringify(values).includes(song));
        const tasks = new Set(plays.map(({ task }) => task)).size;
        if (tasks <= 2) continue;
        refuse(
          msg(
            "The plays of {song} went to {tasks, plural, one {# task} other {# tasks}} of ''count''. They may go to two at most.",
            { song: preview(song), tasks },
          ),
          { show: 'column:count/executors/executed' },
        );
      }
    },
    totals: (run) => wantStore(run, 'chart', tally(songsOf(run))),
  },
  figures: {
    starter: {
      capacity: (run) => run.bolt('count').capacity,
      behind: (run) => songsOf(run).length - run.bolt('count').executed,
    },
    solution: { hit: (run) => run.store<number>('chart').get('Thunder')! },
  },
});
