import { defineCheck, msg, refuse, wantExecuted, wantStore } from 'teacup/goals';
import type { Run } from 'teacup/goals';

const jobsOf = (run: Run) => run.records<{ id: string; pages: number }>('jobs');

export default defineCheck({
  trials: {
    shown: { seeds: [1] },
    unseen: { hidden: 'other-office' },
  },
  goals: {
    printed(run) {
      wantExecuted(run, 'print', jobsOf(run).length);
      wantStore(
        run,
        'printed',
        jobsOf(run).map(({ id, pages }) => [id, pages]),
      );
    },
    fair(run) {
      const pagesAt = new Map(run.tasks('print').map((task) => [task, 0]));
      if (pagesAt.size < 3)
        refuse(
          msg(
            "''print'' has only {tasks, plural, one {# task} other {# tasks}}. It needs one for each printer.",
            { tasks: pagesAt.size },
          ),
          { show: 'column:bolts/tasks' },
        );
      const printers = run.hidden ? 4 : 3;
      if (pagesAt.size > printers)
        refuse(
          msg(
            "''print'' has {tasks, number} tasks, and this office has only {printers, number} printers. Keep to one task for each.",
            {
              tasks: pagesAt.size,
              printers,
            },
          ),
          { show: 'column:bolts/tasks' },
        );
      if (run.emitted('dispatch').every(({ toTasks }) => toTasks.length === 0))
        refuse(msg("''dispatch'' sent no job to any printer."), { show: 'column:bolts/transferred' });
      for (const { fields, toTasks, timeMs } of run.emitted('dispatch')) {
        for (const task of toTasks) pagesAt.set(task, (pagesAt.get(task) ?? 0) + Number(fields.pages));
        const sorted = [...pagesAt].sort(([, one], [, other]) => one - other);
        const [[behind, fewest], [ahead, most]] = [sorted[0], sorted.at(-1)!];
        if (most - fewest <= 12) continue;
        refuse(
          msg(
            'A job went to task {ahead}, and put it more than 12 pages ahead of task {behind}. Each job should go to the printer that has been sent the fewest pages.',
            { ahead, behind },
          ),
          { show: 'node:print', atMs: timeMs + 1 },
        );
      }
    },
  },
  figures: {
    starter: {
      emitted: (run) => run.bolt('dispatch').emitted,
      transferred: (run) => run.bolt('dispatch').transferred,
      first: (run) => run.tasks('print')[0],
      last: (run) => run.tasks('print')[2],
    },
  },
});
