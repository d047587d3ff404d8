wrong:
  mends only the cups:
    fails: cents
    from: starter
    replace:
      'StoreMapState.transactional': 'StoreMapState.opaque'
  keeps the takings in a transactional state:
    fails: cents
    replace:
      'opaque(takings)': 'transactional(takings)'
  keeps no txid:
    fails: cups
    replace:
      'opaque(sold)': 'nonTransactional(sold)'
  swaps the spout:
    fails: given
    replace:
      'opaque(sold)': 'transactional(sold)'
      'orderSpout())': "new TransactionalTopicSpout(log, ['tea', 'cents']))"
      'const topology =': >
        import { TransactionalTopicSpout } from 'storm/trident'; import { orders as log } from './orders';
        const topology =

right:
  uses more tasks:
    replace:
      "['cups'])": "['cups']).parallelismHint(2)"
  lets several batches be under way:
    replace:
      'new Config()': "new Config([['topology.max.spout.pending', 3]])"
