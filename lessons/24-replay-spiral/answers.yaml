wrong:
  ends each tree early, in a bolt of its own:
    fails: recovers
    from: starter
    replace:
      'const builder =': |
        class Pass extends BaseRichBolt {
          declareOutputFields(declarer) { declarer.declare(['id', 'text']); }
          execute(tuple) { this.collector.emit(tuple.getValues()); this.collector.ack(tuple); }
        }
        const builder =
      'import { Config,': 'import { BaseRichBolt, Config,'
      ".shuffleGrouping('compose');": ".shuffleGrouping('pass'); builder.setBolt('pass', () => new Pass()).shuffleGrouping('compose');"
  writes the texts itself, so that none is lost:
    fails: retried
    from: starter
    replace:
      'const builder =': |
        import { BaseBasicBolt } from 'storm';
        class Texts extends BaseBasicBolt {
          declareOutputFields(declarer) { declarer.declare(['id', 'text']); }
          execute(tuple, collector) {
            if (tuple.getSourceComponent() === 'bookings') collector.emit([tuple.getValue(0), 'Booked']);
          }
        }
        const builder =
      ".shuffleGrouping('compose');": ".shuffleGrouping('texts'); builder.setBolt('texts', () => new Texts()).shuffleGrouping('compose').shuffleGrouping('bookings');"
      'setMessageTimeoutSecs(2)': 'setMessageTimeoutSecs(120)'
  only raises the timeout a little:
    fails: once
    from: starter
    replace:
      'setMessageTimeoutSecs(2)': 'setMessageTimeoutSecs(7)'
  raises the timeout out of sight:
    fails: retried
    from: starter
    replace:
      'setMessageTimeoutSecs(2)': 'setMessageTimeoutSecs(120)'
  allows more pending than fits in the timeout:
    fails: once
    replace:
      'setMaxSpoutPending(8)': 'setMaxSpoutPending(50)'
  allows too few pending to catch up:
    fails: recovers
    replace:
      'setMaxSpoutPending(8)': 'setMaxSpoutPending(3)'
  switches the ackers off:
    fails: retried
    replace:
      'conf.setMaxSpoutPending(8);': 'conf.setNumAckers(0);'

right:
  a longer timeout, with more pending:
    replace:
      'setMessageTimeoutSecs(5)': 'setMessageTimeoutSecs(7)'
      'setMaxSpoutPending(8)': 'setMaxSpoutPending(13)'
  the fewest pending that fill the gateway:
    replace:
      'setMessageTimeoutSecs(5)': 'setMessageTimeoutSecs(3)'
      'setMaxSpoutPending(8)': 'setMaxSpoutPending(5)'
