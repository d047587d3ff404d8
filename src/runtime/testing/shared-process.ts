/** Runs before each test file that shares its process with others. */
import { afterAll, expect } from 'vitest';
// It changes a few built-ins once, as it loads.
import '../program/evaluate';
import { SharedObjects } from '../runner/shared-objects';

const shared = new SharedObjects();

afterAll(() => {
  expect(shared.haveChanged(), 'This file changes globals. Add it to ALONE in tools/unit-tests.ts').toBe(
    false,
  );
});
