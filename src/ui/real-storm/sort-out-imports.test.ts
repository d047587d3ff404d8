import { expect, test } from 'vitest';
import { recording } from '../../real-storm/testing/recording';
import { sortOutImports } from './sort-out-imports';

const PAGE = JSON.stringify(recording('word-count')());
const CONFIGURATION = JSON.stringify(JSON.parse(PAGE).configuration);
const ROWS = '[{ "boltId": "save", "className": "first" }]';
const LOGGED = '{"className":"com.example.bolts.Save","message":"It failed."}';

test.each([
  [{ page: PAGE, 'empty.json': '', 'a.teacup.json': '{"format":"teacup-program"}' }, ['page', 'empty.json']],
  [{ 'main.ts': '', 'rows.json': ROWS, 'page.json': PAGE }, ['page.json']],
  [{ 'rows.json': '[{ "className": "first" }]', 'log.jsonl': '{"error":"none"}' }, []],
  [{ 'main.ts': '', 'cut.json': CONFIGURATION.slice(0, -9) }, ['cut.json']],
  [{ 'cluster.json': CONFIGURATION }, ['cluster.json']],
  [{ 'log.jsonl': LOGGED, 'log.json': `[${LOGGED}]`, 'line.json': LOGGED }, []],
  [{ 'parts.csv': 'id,note\n1,"Sent:\nbolts: 4"', 'rows.json': ROWS }, []],
  [{ 'crawl.json': '{"pages":["<html><p>Tea"]}' }, []],
  [{ 'flux.json': '{"spouts":[{"id":"a","className":"A"}]}' }, ['flux.json']],
  [{ 'login.json': '<!DOCTYPE html>' }, ['login.json']],
  [{ 'a.yaml': 'name: ${name}', 'a.properties': 'name=a' }, ['a.yaml', 'a.properties']],
  [{ 'a.flux': 'name: a', 'b.txt': 'spouts: []', 'rides.csv': 'a,b' }, ['a.flux', 'b.txt']],
])('Open tells imports from programs and data: %#', async (texts, names) => {
  const { imports } = await sortOutImports(
    Object.entries(texts).map(([name, text]) => new File([text], name)),
  );
  expect(imports.map(({ name }) => name)).toEqual(names);
});
