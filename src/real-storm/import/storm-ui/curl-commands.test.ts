import { expect, test } from 'vitest';
import { curlCommands } from './curl-commands';

test.each([
  ['', 'http://localhost:8080/api/v1/topology/TOPOLOGY_ID'],
  [' shop-1-17 ', 'http://localhost:8080/api/v1/topology/shop-1-17'],
  ['nimbus:8744', 'http://nimbus:8744/api/v1/topology/TOPOLOGY_ID'],
  [
    'https://me:secret@ui.test/storm/topology.html?id=shop-1-17',
    'https://ui.test/storm/api/v1/topology/shop-1-17',
  ],
  [
    'http://ui.test/component.html?id=save&topology_id=my%20shop-1',
    'http://ui.test/api/v1/topology/my%20shop-1',
  ],
  ['http://ui.test/api/v1/topology/shop-1/visualization', 'http://ui.test/api/v1/topology/shop-1'],
  ['http://ui.test/$a/topology.html?id="`b`%0A', 'http://ui.test/%24a/api/v1/topology/%22%60b%60%0A'],
])('the commands for "%s" ask %s', (typed, address) => {
  expect(curlCommands(typed)).toBe(
    `curl -o topology.json "${address}?window=600"\ncurl -o visualization.json "${address}/visualization"`,
  );
});
