import { topic } from 'teacup';

/** 120 kB of picture. */
const picture = '#'.repeat(120_000);

export const scans = topic('scans', {
  rate: 0,
  backlog: 380,
  record: (i) => ({ id: `page-${i}`, image: picture }),
});
