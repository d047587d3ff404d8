import { expect, test, vi } from 'vitest';
import { openSandbox } from '../../runtime/sandbox/sandbox';
import { prepareExport } from './prepare-export';

vi.mock('../../runtime/sandbox/sandbox', () => ({ openSandbox: vi.fn() }));
vi.mock('../../real-storm/export/survey-worker.ts?iife', () => ({ default: '' }));

test('a dialog that was closed while the exporter loaded starts no sandbox, which nothing would end', async () => {
  await expect(prepareExport({}, AbortSignal.abort('closed'))).rejects.toBe('closed');
  expect(openSandbox).not.toHaveBeenCalled();
});
