import { expect, test } from 'vitest';
import { cut, escapeHtml } from './strings';

test('a long text is cut to its limit, between whole characters', () => {
  expect(['teacup', 'teacups', 'tea🍵🍵', 'teac🍵s'].map((text) => cut(text, 6))).toEqual([
    'teacup',
    'teacu…',
    'tea🍵…',
    'teac…',
  ]);
});

test('markup stays text', () => {
  expect(escapeHtml('<a b="&">')).toBe('&#60;a b=&#34;&#38;&#34;&#62;');
});
