import { cluster, store, topic, TopicSpout } from 'teacup';

// Tasks in different workers share no variables.
cluster({ config: { 'topology.workers': 3 } });

const TEAS = 'chai rooibos matcha darjeeling jasmine ceylon'.split(' ');
const below = (limit: number) => Math.floor(Math.random() * limit);

const votes = topic('votes', {
  rate: 12,
  limit: 100,
  record: () => ({
    voter: `guest-${below(50)}`,
    tea: TEAS[below(TEAS.length)],
  }),
});

export const voteSpout = () => new TopicSpout(votes, ['voter', 'tea']);

// A call takes time, so two tasks that read and then write one total lose a vote.
export const results = store<number>('results', { latencyMs: 100 });
