import { cluster, topic } from 'teacup';

// Each batch has several orders for one tea.
cluster({ config: { 'topology.trident.batch.emit.interval.millis': 500 } });

const TEAS = ['mint', 'chai', 'rooibos'];

export const orders = topic('orders', {
  rate: 20,
  limit: 110,
  record: () => ({
    tea: TEAS[Math.floor(Math.random() * 3)],
    cups: Math.ceil(Math.random() * 4),
    price: 10 * Math.ceil(Math.random() * 40),
    paid: Math.random() < 0.8,
  }),
});
