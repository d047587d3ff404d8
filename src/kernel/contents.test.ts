import { expect, test, vi } from 'vitest';
import { search } from './contents';
import { ProgramProxy } from './proxies';

test('a search looks behind a proxy, revoked or not, and runs none of its traps', () => {
  const [wanted, trap] = [{}, vi.fn()];
  const traps = { get: trap, ownKeys: trap, getPrototypeOf: trap };
  const { proxy, revoke } = (ProgramProxy as ProxyConstructor).revocable({ wanted }, traps);
  expect(search([{ proxy }], wanted)).toBe('found');
  revoke();
  expect(search([{ proxy }], {})).toBe('absent');
  expect(trap).not.toHaveBeenCalled();
});
