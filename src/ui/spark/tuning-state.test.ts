import { expect, test } from 'vitest';
import { TuningState } from './tuning-state.svelte';

test('a value beside the code gives way to the one that is written into it, until Undo', () => {
  const params = {
    'spark:cores': 2,
    'setting:spark.master': 'local[2]',
    'setting:spark.streaming.backpressure.enabled': true,
    'spark:batchInterval': 500,
    'connections:db': 4,
    own: 1,
  };
  const program: any = {
    files: { 'main.ts': 'before' },
    setup: { params },
    edit: (file, text) => (program.files = { [file]: text }),
    changeSetup: (change) => Object.assign(program.setup, change),
  };
  const tuning = new TuningState(program, 0);
  tuning.apply({
    files: { 'main.ts': 'after' },
    done: [
      { kind: 'cores', value: 6, settings: { 'spark.master': 'local[6]' } },
      { kind: 'no-backpressure' },
    ],
    left: [{ kind: 'connections', store: 'db', value: 8 }],
  });
  expect(program.setup.params).toEqual({ 'spark:batchInterval': 500, 'connections:db': 4, own: 1 });
  tuning.undo();
  expect([program.files, program.setup.params]).toEqual([{ 'main.ts': 'before' }, params]);
});
