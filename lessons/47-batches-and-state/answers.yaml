wrong:
  marks it in a store of its own that takes no time, then adds it:
    fails: crashed
    from: starter
    replace:
      'const topology': "import { store } from 'teacup'; const seen = store('seen'); const topology"
      'await sold.increment': 'if (await seen.get(order.getValue(0))) return; await seen.put(order.getValue(0), true); await sold.increment'
  keeps no txid:
    fails: crashed
    replace:
      'StoreMapState.transactional': 'StoreMapState.nonTransactional'
  removes the card reader:
    fails: given
    from: starter
    replace:
      '.filter(new CardReader())': ''
  remembers the orders in memory:
    fails: crashed
    from: starter
    replace:
      'const topology =': 'const seen = new Set(); const topology ='
      'await sold': 'if (seen.has(order.getValue(0))) return; seen.add(order.getValue(0)); await sold'
  makes batches so rare that no crash meets one:
    fails: crashed
    replace:
      'StoreMapState.transactional': 'StoreMapState.nonTransactional'
      'new Config()': "new Config([['topology.trident.batch.emit.interval.millis', 3000]])"
  moves the state away from the crash:
    fails: crashed
    replace:
      'StoreMapState.transactional': 'StoreMapState.nonTransactional'
      'new Config()': "new Config([['topology.workers', 3]])"

right:
  uses an opaque state:
    replace:
      'StoreMapState.transactional': 'StoreMapState.opaque'
  uses more tasks:
    replace:
      "['cups'])": "['cups']).parallelismHint(2)"
