wrong:
  marks it in a store of its own that takes no time, then adds it:
    fails: crashes
    from: starter
    replace:
      'class Add': "import { store } from 'teacup'; const seen = store('seen'); class Add"
      'await takings.increment': 'if (await seen.get(sale.getValue(0))) return; await seen.put(sale.getValue(0), true); await takings.increment'
  keeps it all in memory, and acks nothing until the crashes are over:
    fails: crashes
    from: starter
    replace:
      '{ BaseBasicBolt': '{ BaseRichBolt'
      'extends BaseBasicBolt {': 'extends BaseRichBolt { seen = new Set(); totals = {};'
      "await takings.increment(sale.getStringByField('route'), sale.getIntegerByField('pence'));": |
        const [ticket, route, pence] = sale.getValues();
        if (!this.seen.has(ticket)) this.totals[route] = (this.totals[route] ?? 0) + pence;
        this.seen.add(ticket);
        await takings.put(route, this.totals[route]);
        setTimeout(() => this.collector.ack(sale), 15_000 - Date.now());
  keeps it all in memory, and acks each ticket eight seconds late:
    fails: crashes
    from: starter
    replace:
      '{ BaseBasicBolt': '{ BaseRichBolt'
      'extends BaseBasicBolt {': 'extends BaseRichBolt { seen = new Set(); totals = {};'
      "await takings.increment(sale.getStringByField('route'), sale.getIntegerByField('pence'));": |
        const [ticket, route, pence] = sale.getValues();
        if (!this.seen.has(ticket)) this.totals[route] = (this.totals[route] ?? 0) + pence;
        this.seen.add(ticket);
        await takings.put(route, this.totals[route]);
        setTimeout(() => this.collector.ack(sale), 8000);
  remembers the tickets only in memory:
    fails: crashes
    replace:
      'async execute(': 'seen = new Set(); async execute('
      'if (await takings.get(ticket)) return;': 'if (this.seen.has(ticket)) return; this.seen.add(ticket);'
  writes the mark, and then the total:
    fails: crashes
    replace:
      'await takings.putAll([[ticket, true], [route, total + pence]]);': 'await takings.put(ticket, true); await takings.put(route, total + pence);'
  writes the total, and then the mark:
    fails: crashes
    replace:
      'await takings.putAll([[ticket, true], [route, total + pence]]);': 'await takings.put(route, total + pence); await takings.put(ticket, true);'
  adds up the file, and not the topic:
    fails: exact
    replace:
      'import { takings,': "import rows from './tickets.csv'; import { takings,"
      'total + pence': '[...new Map(rows.map((row) => [row.ticket, row])).values()].reduce((sum, row) => sum + (row.route === route ? row.pence : 0), 0)'
  lets one ticket through at a time, and slowly:
    fails: fresh
    replace:
      'const total =': 'await new Promise((done) => setTimeout(done, 400)); const total ='

right:
  keeps each route's tickets in a store of its own, and adds them up afresh:
    from: starter
    replace:
      'import { TopicSpout }': 'import { store, TopicSpout }'
      'class Add': "const ledgers = store('ledgers', { latencyMs: 30 }); class Add"
      "await takings.increment(sale.getStringByField('route'), sale.getIntegerByField('pence'));": |
        const [ticket, route, pence] = sale.getValues();
        const ledger = { ...(await ledgers.get(route)), [ticket]: pence };
        await ledgers.put(route, ledger);
        await takings.put(route, Object.values(ledger).reduce((sum, one) => sum + one));
  a stateful bolt that holds the tickets and the totals:
    from: starter
    replace:
      'import { BaseBasicBolt,': 'import { BaseStatefulBolt,'
      'import { TopicSpout }': 'import { store, StoreStateProvider, TopicSpout }'
      'class Add extends BaseBasicBolt {': |
        const saved = store('saved', { latencyMs: 30 });
        class Add extends BaseStatefulBolt {
          initState(state) { this.state = state; }
      "await takings.increment(sale.getStringByField('route'), sale.getIntegerByField('pence'));": |
        const [ticket, route, pence] = sale.getValues();
        if (!this.state.get(ticket)) {
          this.state.put(ticket, true);
          this.state.put(route, this.state.get(route, 0) + pence);
        }
        await takings.put(route, this.state.get(route));
        this.collector.ack(sale);
      'conf.setMessageTimeoutSecs(30);': 'conf.put(Config.TOPOLOGY_STATE_PROVIDER, () => new StoreStateProvider(saved));'
