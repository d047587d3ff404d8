import { defineCheck, msg, preview, refuse, sentences, wantExecuted, wantStore } from 'teacup/goals';
import type { Run } from 'teacup/goals';

/** A photo that is begun later than this after its emit has been in an inbox. */
const PROMPT_MS = 50;

function shares(run: Run): number[] {
  const received = run.received('resize');
  const finished = received.filter(({ timeMs }) => timeMs + 450 <= run.timeMs);
  return run.tasks('resize').map((id) => finished.filter(({ task }) => task === id).length);
}

/** Why the tasks do not take turns, if it is one of the two usual reasons. */
function cause(run: Run) {
  const groupings = run.inputs('resize').map(({ grouping }) => grouping);
  if (groupings.includes('none'))
    return msg(
      "''resize'' still uses noneGrouping, which picks a task at random. No setting makes it take turns.",
    );
  const isLoadAware = !run.state.config['topology.disable.loadaware.messaging'];
  return (
    groupings.includes('shuffle') &&
    isLoadAware &&
    msg(
      'The shuffle grouping takes strict turns only when load-aware messaging is switched off, and it is still on.',
    )
  );
}

export default defineCheck({
  trials: {
    shown: { seeds: [1] },
    unseen: { hidden: 'other-photos' },
  },
  goals: {
    even(run) {
      const counts = shares(run);
      if (counts.length !== 4)
        refuse(
          msg("''resize'' has {tasks, plural, one {# task} other {# tasks}}. Keep it at 4.", {
            tasks: counts.length,
          }),
          { show: 'column:bolts/tasks' },
        );
      const [most, fewest] = [Math.max(...counts), Math.min(...counts)];
      if (most - fewest <= 1) return;
      refuse(
        sentences(
          msg(
            'One task resized {most, plural, one {# photo} other {# photos}}, and another only {fewest, number}.',
            { most, fewest },
          ),
          cause(run),
        ),
        { show: 'column:resize/executors/executed' },
      );
    },
    prompt(run) {
      const begunMs = new Map(run.received('resize').map(({ fields, timeMs }) => [fields.id, timeMs]));
      const waited = run
        .emitted('photos')
        .find(({ fields, timeMs }) => (begunMs.get(fields.id) ?? run.timeMs) > timeMs + PROMPT_MS);
      if (!waited) return;
      refuse(
        sentences(
          msg('The photo {photo} had to wait in an inbox, behind a photo that was still being resized.', {
            photo: preview(waited.fields.id),
          }),
          cause(run),
        ),
        { show: 'node:resize', atMs: waited.timeMs + PROMPT_MS },
      );
    },
    resized(run) {
      const photos = run.records<{ id: string }>('photos');
      wantExecuted(run, 'resize', photos.length);
      wantStore(
        run,
        'thumbnails',
        photos.map(({ id }) => [id, 'small']),
      );
    },
  },
  figures: {
    starter: {
      most: (run) => Math.max(...shares(run)),
      fewest: (run) => Math.min(...shares(run)),
    },
    solution: {
      photos: (run) => run.spout('photos').emitted,
      share: (run) => Math.min(...shares(run)),
    },
  },
});
