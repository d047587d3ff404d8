wrong:
  leaves the total in a field, and never acks:
    fails: all
    replace:
      "const all = this.cups.get('all', 0) + 1;": 'const all = ++this.all;'
      'private cups!: Cups;': 'private cups!: Cups; private all = 0;'
      'this.collector.ack(order);': ''
  sets the provider, and leaves the total in a field:
    fails: all
    replace:
      "const all = this.cups.get('all', 0) + 1;": 'const all = ++this.all;'
      'private cups!: Cups;': 'private cups!: Cups; private all = 0;'
  keeps the default provider:
    fails: teas
    replace:
      'conf.put(Config.TOPOLOGY_STATE_PROVIDER, () => new StoreStateProvider(saved));': ''
  pads the counts:
    fails: teas
    from: starter
    replace:
      '[tea, cups, this.all]': '[tea, cups + 100, this.all + 100]'
  moves the bolt away from the crash:
    fails: teas
    from: starter
    replace:
      'const conf = new Config();': 'const conf = new Config(); conf.setNumWorkers(4);'

right:
  adds the total up again from the state:
    replace:
      "const all = this.cups.get('all', 0) + 1;": 'const all = [...this.cups].reduce((sum, [, n]) => sum + n, 0);'
      "this.cups.put('all', all);": ''
  takes a checkpoint every second:
    replace:
      '4000': '1000'
