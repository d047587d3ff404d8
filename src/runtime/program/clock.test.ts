import { afterEach, expect, test, vi } from 'vitest';
import { pinToUtc, ProgramDate } from './clock';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['2024-03-01', '2024-03-01T00:00'],
  ['2024-03-01T10:30', '2024-03-01T10:30'],
  ['2024-03-01 10:30:00', '2024-03-01T10:30'],
  ['March 1, 2024', '2024-03-01T00:00'],
  ['3/1/2024 10:30 PM', '2024-03-01T22:30'],
  ['3/1/2024 10:30 PM +0200', '2024-03-01T20:30'],
  ['2024-03-01T10:30:00.000Z', '2024-03-01T10:30'],
  ['2024-03-01T10:30:00+02:00', '2024-03-01T08:30'],
  ['Fri, 01 Mar 2024 10:30:00 GMT+0200', '2024-03-01T08:30'],
  ['Fri, 01 Mar 2024 10:30:00 -0500', '2024-03-01T15:30'],
])('%s is the same moment in any time zone', (text, moment) => {
  vi.stubEnv('TZ', 'Asia/Kolkata');
  const time = Date.parse(`${moment}Z`);
  expect([ProgramDate.parse(text), new (ProgramDate as any)(text).getTime()]).toEqual([time, time]);
});

test('a date and a time are written in UTC', () => {
  vi.stubEnv('TZ', 'Asia/Kolkata');
  pinToUtc();
  const date = new Date('2024-03-01T22:30Z');
  expect([date.toDateString(), date.toTimeString()]).toEqual(['Fri Mar 01 2024', '22:30:00 GMT+0000']);
  expect(date.toLocaleTimeString([], { timeZone: undefined, hour12: false })).toBe('22:30:00');
});
