import { topic } from 'teacup';

/** 100 kB of picture. */
const picture = '#'.repeat(100_000);

export const scans = topic('scans', {
  rate: 40,
  limit: 400,
  record: (i) => ({ id: i, image: picture }),
});
