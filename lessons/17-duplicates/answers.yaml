wrong:
  marks it in a store of its own that takes no time, then adds it:
    fails: crash
    from: starter
    replace:
      'class Total': "import { store } from 'teacup'; const seen = store('seen'); class Total"
      'await accounts.increment': 'if (await seen.get(gift)) return; await seen.put(gift, true); await accounts.increment'
  keeps it all in memory, and acks only after the crash:
    fails: crash
    from: starter
    replace:
      '{ BaseBasicBolt': '{ BaseRichBolt'
      'extends BaseBasicBolt {': 'extends BaseRichBolt { seen = new Set(); totals = {};'
      'await accounts.increment(fund, pounds);': |
        if (!this.seen.has(gift)) this.totals[fund] = (this.totals[fund] ?? 0) + pounds;
        this.seen.add(gift);
        await accounts.put(fund, this.totals[fund]);
        setTimeout(() => this.collector.ack(tuple), 3000 - Date.now());
  remembers gifts in a worker that the crash misses:
    fails: crash
    from: starter
    replace:
      'async execute(': 'seen = new Set(); async execute('
      'await accounts.increment(': 'if (this.seen.has(gift)) return; this.seen.add(gift); await accounts.increment('
      'new Config()': "{ 'topology.workers': 3, 'topology.message.timeout.secs': 2 }"
  remembers gifts in memory:
    fails: crash
    from: starter
    replace:
      'async execute(': 'seen = new Set(); async execute('
      'await accounts.increment(': 'if (this.seen.has(gift)) return; this.seen.add(gift); await accounts.increment('
  marks the gift, then adds it:
    fails: crash
    from: starter
    replace:
      'await accounts.increment(': 'if (await accounts.get(gift)) return; await accounts.put(gift, true); await accounts.increment('
  adds the gift, then marks it:
    fails: crash
    from: starter
    replace:
      'await accounts.increment(fund, pounds);': 'if (await accounts.get(gift)) return; await accounts.increment(fund, pounds); await accounts.put(gift, true);'
  switches replay off:
    fails: thanked
    from: starter
    replace:
      'new Config()': "{ 'topology.acker.executors': 0 }"

right:
  keeps the gifts by id, and works the total out from them:
    from: starter
    replace:
      'await accounts.increment(fund, pounds);': |
        const all = { ...(await accounts.get(`gifts to ${fund}`)), [gift]: pounds };
        await accounts.put(`gifts to ${fund}`, all);
        await accounts.put(fund, Object.values(all).reduce((sum, each) => sum + each));
