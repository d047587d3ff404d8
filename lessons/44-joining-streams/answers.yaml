wrong:
  slides the window, and books the repeats:
    fails: right
    replace:
      'if (this.booked.has(order)) return;': ''
  makes the tumbling window longer:
    fails: right
    from: starter
    replace:
      'seconds(5)': 'seconds(10)'
  waits for the whole day in one window:
    fails: prompt
    from: starter
    replace:
      'seconds(5)': 'seconds(25)'
      'new Config()': "new Config([['topology.message.timeout.secs', 60]])"
  overlaps by less than a slow payment takes:
    fails: right
    replace:
      'seconds(6)': 'seconds(4)'
  shuffles the payments:
    fails: right
    replace:
      ".fieldsGrouping('payments', ['order'])": ".shuffleGrouping('payments')"
  joins by hand, with no window:
    fails: right
    replace:
      "setBolt('join', join, 2)": "setBolt('join', () => new Pair(), 2)"
      'class Book': |
        class Pair extends BaseBasicBolt {
          private teas = new Map<number, string>();
          declareOutputFields(declarer: OutputFieldsDeclarer) { declarer.declare(['order', 'tea', 'cents']); }
          execute(tuple: Tuple, collector: BasicOutputCollector) {
            const order = tuple.getInteger(0);
            const tea = this.teas.get(order);
            if (tuple.getSourceComponent() === 'orders') this.teas.set(order, tuple.getString(1));
            else if (tea) collector.emit([order, tea, tuple.getInteger(1)]);
          }
        }
        class Book
      'type { Tuple }': 'type { BasicOutputCollector, OutputFieldsDeclarer, Tuple }'
  keeps the old window, and joins again in the last bolt:
    fails: right
    from: starter
    replace:
      "globalGrouping('join')": "globalGrouping('join').globalGrouping('orders').globalGrouping('payments')"
      'async execute(pair: Tuple) {': 'teas = new Map<number, string>(); async execute(pair: Tuple) {'
      "const tea = pair.getStringByField('tea');": |
        if (pair.getSourceComponent() === 'orders') this.teas.set(order, pair.getStringByField('tea'));
        const tea = this.teas.get(order);
        if (!tea || pair.getSourceComponent() !== 'payments') return;

right:
  slides at every tuple:
    replace:
      'Duration.seconds(6), Duration.seconds(2)': 'Duration.seconds(4)'
  takes the window in the text:
    replace:
      'Duration.seconds(6), Duration.seconds(2)': 'Duration.seconds(10), Duration.seconds(4)'
